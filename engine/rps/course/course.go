// Package course holds the lessons and puzzles of Rock paper scissors, and their judges.
package course

import (
	"context"
	"fmt"
	"sync"

	"quartet/assets"
	"quartet/engine/challenge"
	"quartet/engine/library/daily"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/kinds"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
)

const game = "rps"

// RPS is all that the game sets.
var RPS = &challenge.Course{
	Game:    game,
	Lessons: challenge.ReadLessons[Goal](game, assets.RPSLessons),
	Puzzles: sync.OnceValue(readPuzzles),
	Daily: func(_ context.Context, day daily.Day, level daily.Level) (challenge.Unit, error) {
		return challenge.NewDaily(game, day, level, crack(machine.Puzzle(day.Seed(), level))), nil
	},
}

func readPuzzles() (units []challenge.Unit) {
	type puzzle struct{ Title, Machine string }
	for i, written := range challenge.Decode[[]puzzle](assets.MachinePuzzles) {
		m, _ := machine.Parse(written.Machine) // a test has cracked it
		unit := challenge.NewPuzzle(game, challenge.PuzzleID(i), written.Title, crack(m))
		unit.About = fmt.Sprintf("%s. Par is %d rounds.", wording.Count(len(m.States), "state"), m.Par())
		units = append(units, unit)
	}
	return units
}

func crack(m machine.Machine) challenge.Challenge {
	size := wording.Count(len(m.States), "state")
	if len(m.States) > 1 {
		size += ", and your hand may decide which comes next"
	}
	setup := timeline.Setup{
		Terms: timeline.Terms{duel.MachineTerm: machine.Format(m)},
		Seats: [2]timeline.Seat{timeline.Person, duel.Machine},
	}
	return challenge.Challenge{
		Words: challenge.Words{
			Say: fmt.Sprintf("This machine has %s. Crack it within %d rounds for three stars, or %d for two.", size, m.Par(), 2*m.Par()),
			Do:  "Probe it, then win ten rounds running.",
		},
		Start: timeline.Record{Label: timeline.Label{Kind: kinds.Machine.ID}, Setup: setup},
		Goal:  Goal{Ask: AskCrack, Wins: machine.CrackingRun},
	}
}

// Goal is what a challenge of Rock paper scissors asks for.
type Goal struct {
	Ask Ask
	// Wins is how many rounds in a row must be won.
	Wins int
	// Hand is the letter of the one that the question is about.
	Hand string
	// Side is whose mix is set: 0 for the player's own, and 1 for the CPU's.
	Side int
	// Against is the other side's mix. Without it, that side plays its best reply.
	Against *Twelfths
	// Styles are the ways of playing to choose among.
	Styles []Style
}

// Ask is a kind of question.
type Ask string

// The first two begin a Winning, the next three a Tracing, and the last two a Mixing and a Sparring.
const (
	AskWin    Ask = "win"    // win some rounds, with no slip
	AskCrack  Ask = "crack"  // win some rounds running, against a covered machine
	AskNext   Ask = "next"   // which state does the Hand lead to?
	AskAgain  Ask = "again"  // which state comes twice first, if the Hand is repeated?
	AskRepeat Ask = "repeat" // which hand does best, if it is repeated?
	AskMix    Ask = "mix"    // set the best mix against the other's, or one that leaves it no best reply
	AskStyle  Ask = "style"  // which style holds the champion to a draw?
)

// Begin implements challenge.Goal.
func (g Goal) Begin(start timeline.Record, work string) (challenge.Attempt, error) {
	match, err := load(context.Background(), start)
	if err != nil {
		return nil, err
	}
	switch g.Ask {
	case AskWin, AskCrack:
		return beginWinning(g, start, match, work), nil
	case AskNext, AskAgain, AskRepeat:
		return beginTracing(g, match, work)
	case AskMix:
		return beginMixing(g, match.State().Lab.Table, work), nil
	case AskStyle:
		return beginSparring(g, work), nil
	}
	return nil, fmt.Errorf("there is no question %q", g.Ask)
}

// load returns a match with a computer of its own. A computer learns from each round, so an attempt
// plays only on a match that it has just loaded, and that no earlier attempt holds.
func load(ctx context.Context, record timeline.Record) (kinds.Game, error) {
	for _, book := range []*kinds.Rulebook{kinds.Machine, kinds.Strategies, kinds.Champion} {
		if book.ID == record.Kind {
			return book.Load(ctx, record, nil)
		}
	}
	return kinds.Game{}, fmt.Errorf("%q is not a match against a computer", record.Kind)
}
