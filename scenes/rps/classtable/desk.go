package classtable

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/room"
	"quartet/engine/rps/census"
	"quartet/engine/rps/nash"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
	"quartet/sounds"
)

// desk is a round on a student's phone.
type desk struct {
	env   contract.Env
	pupil contract.Pupil
	// game is from the student's side, which has the rows.
	game       nash.Game
	role       string
	revealed   bool
	revealedAt float64
}

func newDesk(env contract.Env, pupil contract.Pupil) contract.Desk {
	group, seat := pupil.Group()
	d := &desk{env: env, pupil: pupil, game: gameOf(pupil.Class().Present.Terms), revealed: group.Over, revealedAt: graph.Never}
	if !d.game.Symmetric() {
		d.role = roles[seat]
	}
	if seat == 1 {
		d.game = d.game.Swapped()
	}
	return d
}

func (d *desk) Tick(float64) {}

func (d *desk) Show() {
	group, _ := d.pupil.Group()
	if group.Over && !d.revealed {
		d.revealedAt = d.env.Stage().Now()
		d.env.Play(sounds.Page)
	}
	d.revealed = group.Over
}

// places returns the student's own, and their partner's.
func (d *desk) places() [2]room.Place {
	group, seat := d.pupil.Group()
	return [2]room.Place{group.Places[seat], group.Places[1-seat]}
}

func (d *desk) partner() string {
	id := d.places()[1].Student
	if id == 0 {
		return "the computer"
	}
	student := d.pupil.Class().Student(id)
	return student.Name + ui.Either(student.Computer, " (a computer)", "")
}

// choice returns the latest, even if it is still on its way.
func (d *desk) choice() (move int, made bool) {
	texts := append([]string{d.places()[0].Move}, d.pupil.Unsent()...)
	return census.MoveOf(texts[len(texts)-1], len(d.game.Moves[0]))
}

func (d *desk) isChosen(move int) bool {
	chosen, made := d.choice()
	return made && chosen == move
}

func (d *desk) choose(move int) {
	if !d.isChosen(move) {
		d.env.Play(sounds.Snap)
		d.pupil.Move(strconv.Itoa(move))
	}
}

// prompt says what has been chosen, and whether that can be changed.
func (d *desk) prompt() (string, graph.Colour) {
	move, made := d.choice()
	switch {
	case !made && d.pupil.MayMove():
		return "Choose a card. Your partner cannot see it.", ui.Ink
	case !made:
		return "You have not chosen.", ui.Ink
	case len(d.pupil.Unsent()) > 0:
		return "Sending " + d.game.Called(0, move) + "…", art.Amber.Light
	case d.pupil.MayMove():
		return "You chose " + d.game.Called(0, move) + ". You can still change it.", art.Good.Light
	}
	return "You chose " + d.game.Called(0, move) + ".", art.Good.Light
}

// outcomes says what a move of the student's leads to, against each of the partner's.
func (d *desk) outcomes(move int) (lines []string) {
	for other := range d.game.Moves[1] {
		utilities := d.game.Utilities(move, other)
		lines = append(lines, fmt.Sprintf("Against %s: you %s, they %s", d.game.Called(1, other), arena.Short(utilities[0]), arena.Short(utilities[1])))
	}
	return lines
}

func (d *desk) Layout(n *graph.Node) (layout.Screen, []ui.Button) {
	about := d.game.Name() + ", with " + d.partner()
	if d.role != "" {
		about += ". Your role: " + d.role
	}
	heading := layout.Text(about, ui.Caption.Sized(ui.Either(ui.FormOf(n) == ui.Wide, 20.0, 15)).In(ui.Ink).Centred())
	grid := arena.Grid{Game: d.game, Who: youAndThey}
	if moves, played := d.played(); played {
		grid.Lit = [2]int{moves[0] + 1, moves[1] + 1}
		return layout.Screen{Heading: heading, Stage: d.reveal(n, moves).Build}, []ui.Button{d.tableButton(grid)}
	}
	if move, made := d.choice(); made {
		grid.Lit[0] = move + 1
	}
	cards := arena.NamedCards{Game: d.game, Disabled: !d.pupil.MayMove(), OnChoose: d.choose, Chosen: d.isChosen}
	if rows, columns := len(d.game.Moves[0]), len(d.game.Moves[1]); rows <= 3 && columns <= 3 {
		cards.Says = d.outcomes
		return layout.Screen{Heading: heading, Stage: layout.Column(d.promptPart(), layout.Fill(0, cards.Build)).Build}, []ui.Button{d.tableButton(grid)}
	}
	words := layout.Drawer(d.env, "In words", "The table in words", 480, d.inWords)
	table := layout.Panel(layout.Fill(0, grid.Build)).Growing(1)
	if ui.FormOf(n) == ui.Short { // the table has no room beside the cards
		return layout.Screen{Heading: heading, Stage: layout.Column(d.promptPart(), layout.Fill(0, cards.Build)).Build}, []ui.Button{d.tableButton(grid), words}
	}
	return layout.Screen{Heading: heading, Stage: layout.Column(table, d.promptPart(), layout.Sized(0, 132, cards.Build)).Build}, []ui.Button{words}
}

func (d *desk) promptPart() layout.Part {
	return layout.Sized(0, 30, func(n *graph.Node, r graph.Rect) {
		words, colour := d.prompt()
		n.Child("prompt", graph.Rect{}).News = words
		n.Muted().Block(words, r, ui.Heading.In(colour).Centred())
	})
}

func (d *desk) tableButton(grid arena.Grid) ui.Button {
	return layout.Drawer(d.env, "The table", "From your side", 560, func() layout.Part { return layout.Sized(0, grid.Height()+40, grid.Build) }, "t")
}

func (d *desk) inWords() layout.Part {
	var parts []layout.Part
	for move := range d.game.Moves[0] {
		parts = append(parts,
			layout.Heading("If you choose "+d.game.Called(0, move), ui.Strong.In(ui.Amber)),
			layout.Text(strings.Join(d.outcomes(move), "\n"), ui.Body))
	}
	return layout.Column(parts...)
}

// played returns the student's move and their partner's, once those are revealed.
func (d *desk) played() (moves [2]int, revealed bool) {
	revealed = d.revealed
	for side, place := range d.places() {
		move, moved := census.MoveOf(place.Move, len(d.game.Moves[side]))
		moves[side], revealed = move, revealed && moved
	}
	return moves, revealed
}

// reveal shows both cards, and says what each player chose and earned.
func (d *desk) reveal(n *graph.Node, moves [2]int) layout.Part {
	cards := layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		unpaid := [2]bool{d.places()[0].Absent, d.places()[1].Absent}
		arena.Showdown{Game: d.game, Moves: moves, Unpaid: unpaid, Turned: n.Stage.Progress(d.revealedAt, 0.8)}.Draw(n.Muted(), r)
		n.Child("reveal", graph.Rect{}).News = d.account(0, moves) + " " + d.account(1, moves)
	})
	style := ui.Heading.Sized(ui.Either(ui.FormOf(n) == ui.Short, 17.0, 22)).Centred()
	words := layout.Panel(layout.Column(
		layout.Text(d.account(0, moves), style.In(art.Amber.Light)),
		layout.Text(d.account(1, moves), style.In(art.Blue.Light)),
	))
	return layout.Column(cards, words)
}

// account tells of the student for side 0, and of their partner for side 1.
func (d *desk) account(side int, moves [2]int) string {
	place, move := d.places()[side], d.game.Called(side, moves[side])
	who := ui.Either(side == 0, "You", wording.Capital(d.partner()))
	if place.Absent {
		return fmt.Sprintf("%s did not choose, so %s was played for %s, for no points.", who, move, ui.Either(side == 0, "you", "them"))
	}
	return fmt.Sprintf("%s chose %s and earned %s.", who, move, arena.Short(d.game.Utilities(moves[0], moves[1])[side]))
}
