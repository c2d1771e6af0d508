package triangles

import (
	"fmt"
	"hash/crc32"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/classgame"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// classDesk is a student's game in one round of a tournament. It implements contract.Desk.
type classDesk struct {
	liveBoard
	pupil contract.Pupil
	group room.Group
	seat  int
	// game has the student's lines that are still on their way.
	game  triangles.Game
	shown bool
	// endedAt is when the game ended, if that was on this screen.
	endedAt float64
	clocks  [2]clockFace
}

func newClassDesk(env contract.Env, pupil contract.Pupil) contract.Desk {
	return &classDesk{liveBoard: newLiveBoard(env), pupil: pupil, endedAt: graph.Never}
}

func (d *classDesk) Show() {
	group, seat := d.pupil.Group()
	if !isPair(*group) {
		return
	}
	before, wasOver := d.game, d.group.Over
	d.group, d.seat = *group, seat
	d.game = d.withUnsent(classgame.Replay(d.pupil.Class().Present.Terms, group.Moves))
	switch {
	case !d.shown || d.game.Len() < before.Len():
		d.showAtOnce()
	case d.game.Len() > before.Len():
		d.showLine(d.game)
	}
	if d.shown && group.Over && !wasOver {
		d.endedAt = d.env.Stage().Now()
		d.soundEnding(d.winner(), seat)
	}
	d.shown = true
	d.keepIfOver()
	d.Tick(0)
}

// withUnsent draws the student's lines ahead of the host, for as long as the turn is theirs.
func (d *classDesk) withUnsent(game triangles.Game) triangles.Game {
	for _, move := range d.pupil.Unsent() {
		line, err := triangles.ParseLine(move)
		if err != nil || d.group.Over || !d.hasTurn(game) {
			break
		}
		game, _ = game.Play(line) // the host is about to say why, if it is refused
	}
	return game
}

func (d *classDesk) hasTurn(game triangles.Game) bool {
	return !game.Board().Over() && int(game.Board().Turn()) == d.seat
}

func (d *classDesk) winner() int { return classgame.Winner(d.game, d.group) }

// keepIfOver puts a finished game in Your games, unless the student drew no line in it.
// The draft remembers its ID, so that a game that they delete does not come back.
func (d *classDesk) keepIfOver() {
	if own, _ := classgame.Drawn(d.game, d.group, d.seat); !d.group.Over || own == 0 || d.pupil.Draft() != "" {
		return
	}
	record := match.RecordOf(match.State{Game: d.game})
	record.Kind, record.Origin, record.Seats = kinds.Triangles.ID, timeline.Apart, [2]timeline.Seat{timeline.Person, timeline.Person}
	for seat, name := range classSeating(d.pupil.Class(), d.group).Names {
		record.Names[seat] = timeline.Caption(name, timeline.LongestName+4) // as many as a link keeps
	}
	if seat, ranOut := classgame.OutOfTime(d.group); ranOut {
		record.Terms[kind.ConcededTerm] = kind.OutOfTime.By(seat)
	}
	var persons [2]string
	persons[d.seat] = record.Names[d.seat]
	// The ID is the same in every window, so that two keep the game once.
	id := fmt.Sprintf("tournament-%08x", crc32.ChecksumIEEE(fmt.Append(nil, d.pupil.Class().Round, d.seat, record.Names, record.Moves)))
	d.env.Library().Put(id, record, persons, false)
	d.pupil.SetDraft(id)
}

func (d *classDesk) Layout(*graph.Node) (layout.Screen, []ui.Button) {
	seats := classSeating(d.pupil.Class(), d.group)
	seats.Names[d.seat] = "You"
	mayMove := d.pupil.MayMove() && d.hasTurn(d.game)
	view := d.view(d.game, seats, mayMove, d.pupil.Move)
	cards := seats.Cards(d.game, ui.Either(d.hasTurn(d.game), "Your line", "Thinking…"))
	screen := layout.Screen{Seats: &cards, Stage: view.Build}
	if !d.group.Over {
		screen.Heading = layout.Column(view.Banner(d.status(seats)), d.clockRow(), layout.Text(d.madeFor(), ui.Strong.In(ui.Amber).Centred()))
		return screen, nil
	}
	lightWinner(&cards, d.winner())
	screen.Heading = view.Banner(d.verdict(seats), ui.Ink)
	screen.Result = new(d.result(seats, cards))
	const roomForNames = 390 // the players' cards stand over the result, in a column as wide as what goes with it
	screen.WithResult, screen.ActionsWithResult = blank(roomForNames), blank(0)
	return screen, []ui.Button{d.reviewButton()}
}

// blank is a part with nothing in it, which a screen does not take for one that was left out.
func blank(width float64) layout.Part {
	return layout.Sized(width, 0, func(*graph.Node, graph.Rect) {})
}

// status says whose move it is.
func (d *classDesk) status(seats board.Seating) (string, graph.Colour) {
	own, _ := classgame.Drawn(d.game, d.group, d.seat)
	switch {
	case !d.pupil.MayMove():
		return "Paused", ui.Ink
	case d.game.Board().Over():
		return "The last line is on its way", ui.Ink
	case !d.hasTurn(d.game):
		return seats.Status(d.game)
	case own == 0:
		return "Tap a line to draw it", ui.SideColour(d.seat)
	case int(d.game.Moves()[d.game.Len()-1].Player) == d.seat:
		return "Triangle! You go again", ui.SideColour(d.seat)
	}
	return "Your move", ui.SideColour(d.seat)
}

// madeFor owns up to the lines that the student did not draw.
func (d *classDesk) madeFor() string {
	if _, count := classgame.Drawn(d.game, d.group, d.seat); count > 0 {
		return "The computer drew " + wording.Count(count, "line") + " for you while you were away."
	}
	return ""
}

func (d *classDesk) verdict(seats board.Seating) string {
	switch d.winner() {
	case kind.Nobody:
		return "A tie"
	case d.seat:
		return "You win"
	}
	return seats.Names[1-d.seat] + " wins"
}

func (d *classDesk) result(seats board.Seating, cards [2]ui.ScoreCard) ui.Result {
	card, place := ui.Verdict(cards, d.winner()), d.group.Places[d.seat]
	card.Title, card.Since, card.Next = d.verdict(seats), d.endedAt, d.reviewButton()
	card.Cheers = results.Points(place.Points) == 1
	var sentences []string
	if ending := classEnding(d.game, d.group, seats.Names); ending != "" {
		sentences = append(sentences, ending+".")
	}
	if words := d.madeFor(); words != "" {
		sentences = append(sentences, words)
	}
	sentences = append(sentences, d.earnings())
	switch own, _ := classgame.Drawn(d.game, d.group, d.seat); {
	case own == 0:
		sentences = append(sentences, "You drew no line to review.")
	case !d.isKept():
	case d.pupil.Class().Open():
		sentences = append(sentences, "Review opens after the round.")
	default:
		sentences = append(sentences, "The game is in Your games.")
	}
	card.Detail = strings.Join(sentences, " ")
	return card
}

func (d *classDesk) earnings() string {
	switch points := results.Points(d.group.Places[d.seat].Points); {
	case points == 1:
		return "You earn 1 point."
	case points > 0:
		return "You earn half a point."
	case d.winner() != 1-d.seat:
		return "Only a game that you mostly played yourself earns points."
	}
	return "You earn no point."
}

func (d *classDesk) isKept() bool { return d.env.Library().Has(d.pupil.Draft()) }

func (d *classDesk) reviewButton() ui.Button {
	return ui.Button{Label: "Review game", Disabled: d.pupil.Class().Open() || !d.isKept(), OnTap: func() {
		d.env.Reopen(d.pupil.Draft(), contract.Review)
	}}
}
