package triangles

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// The shelf has the worst few mistakes from each of the latest games.
const gamesSearched, mistakesPerGame = 10, 3

// ownPrefix and a position are the ID of a puzzle made from a mistake, which so outlasts its game.
const ownPrefix = "own-"

// ownMistakes turns the player's mistakes in Your games into puzzles.
type ownMistakes struct {
	env       contract.Env
	searching task.Task
	// found holds what was found in each game, at some revision of it.
	found       map[gameVersion][]learn.Unit
	units       []learn.Unit
	changesSeen int
}

type gameVersion struct {
	id       string
	revision int
}

func mistakesShelf(env contract.Env) learn.Shelf {
	m := &ownMistakes{env: env, found: map[gameVersion][]learn.Unit{}, changesSeen: -1}
	return learn.Shelf{
		Title: "Your mistakes", Noun: "Puzzle", Solved: "put right",
		Units: func() []learn.Unit { return m.units }, About: m.about, Tick: m.tick, Find: findOwn,
	}
}

func (m *ownMistakes) about() string {
	switch {
	case m.searching.Running() || m.changesSeen < 0:
		return "Looking through your games…"
	case len(m.units) == 0:
		return "None yet. Play a game on a board of up to 4×4, and your worst mistakes come back here as puzzles."
	}
	return fmt.Sprintf("These are the worst of your last %d games.", gamesSearched)
}

// tick searches one game at a time, and lists what it has so far.
func (m *ownMistakes) tick() {
	games := m.env.Library()
	if m.searching.Running() || m.changesSeen == games.Changes() {
		return
	}
	cards := slices.DeleteFunc(games.Cards(), func(card library.Card) bool { return card.Kind != gameKind.ID || card.Origin != timeline.Own })
	m.units, m.changesSeen = nil, games.Changes()
	m.env.Stage().Invalidate()
	for _, card := range cards[:min(len(cards), gamesSearched)] {
		version := gameVersion{card.ID, games.Revision(card.ID)}
		units, searched := m.found[version]
		if !searched && !m.searching.Running() {
			m.searching.Start(m.env.Stage(), func(ctx context.Context) func() {
				units := mistakesIn(ctx, games, card)
				return func() { m.found[version], m.changesSeen = units, -1 }
			})
		}
		for _, unit := range units {
			if !slices.ContainsFunc(m.units, func(other learn.Unit) bool { return other.ID == unit.ID }) {
				m.units = append(m.units, unit)
			}
		}
	}
}

// mistakesIn finds nothing in a game that cannot be opened; Your games says why.
func mistakesIn(ctx context.Context, games *library.Library, card library.Card) (units []learn.Unit) {
	record, _ := games.Game(card.ID)
	line, err := timeline.Load(ctx, match.Rules{}, record, nil)
	if err != nil || !solver.Solved(line.State().Board().Size()) {
		return nil
	}
	game := line.At(line.End(line.Main()))
	margins, err := review.Margins(ctx, new(solver.Solver), game.Game)
	if err != nil {
		return nil
	}
	lost := func(index int) int { return max(margins[index]-margins[index+1], margins[index+1]-margins[index]) / 2 }
	var indexes []int
	for index, move := range slices.Backward(game.Moves()) { // of equals, the later is easier to learn from
		if lost(index) > 0 && line.Setup().Seats[game.Side(move.Player)] == timeline.Person {
			indexes = append(indexes, index)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return lost(b) - lost(a) })
	for _, index := range indexes[:min(len(indexes), mistakesPerGame)] {
		unit := ownPuzzle(game.Until(index))
		unit.About = fmt.Sprintf("It gave away %s, on %s.", wording.Count(lost(index), "triangle"), card.Date.Local().Format("2 Jan at 15:04"))
		units = append(units, unit)
	}
	return units
}

func findOwn(id string) (learn.Unit, bool) {
	position, isOwn := strings.CutPrefix(id, ownPrefix)
	game, err := triangles.ParseGame(position)
	if !isOwn || err != nil || game.Board().Over() || !solver.Solved(game.Board().Size()) {
		return learn.Unit{}, false
	}
	return ownPuzzle(game), true
}

func ownPuzzle(before triangles.Game) learn.Unit {
	// From the opening, making the point would take the whole game.
	const opening = 9
	task := problem{Position: before.String(), Until: ui.Either(before.Len() < opening, untilTurn, untilPoint)}
	words := learn.Words{
		Say: "This is from one of your games, and you are amber. The line that was drawn here gave triangles away.",
		Do:  "Draw a better line.", Right: "That gives nothing away against best play.",
	}
	return learn.Unit{ID: ownPrefix + task.Position, Title: fmt.Sprintf("Line %d again", before.Len()+1), Steps: []learn.Step{{Words: words, Start: task.Start}}, Picture: task.Picture}
}
