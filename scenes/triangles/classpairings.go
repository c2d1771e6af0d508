package triangles

import (
	"fmt"
	"strings"

	"quartet/engine/room"
	"quartet/engine/triangles"
	"quartet/engine/triangles/classgame"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// pairing is a group, with its moves played.
type pairing struct {
	room.Group
	game triangles.Game
}

func (g pairing) wonBy(seat int) bool { return g.Over && classgame.Winner(g.game, g.Group) == seat }

// note tells a seat's result in a word or two, and whether its student missed it.
func (g pairing) note(seat int) string {
	var words []string
	_, ranOut := classgame.OutOfTime(g.Group)
	switch {
	case g.wonBy(seat):
		words = append(words, ui.Either(ranOut, "won on time", "won"))
	case g.Over && !g.wonBy(1-seat):
		words = append(words, "tied")
	}
	if _, madeFor := classgame.Drawn(g.game, g.Group, seat); g.Places[seat].Absent {
		words = append(words, ui.Either(madeFor > 0, "was away", "drew no line"))
	}
	return strings.Join(words, ", ")
}

// status says whose move it is, or how the game ended.
func (g pairing) status(seats board.Seating) string {
	if ending := classEnding(g.game, g.Group, seats.Names); g.Over && ending != "" {
		return ending
	}
	words, _ := seats.Status(g.game)
	return words
}

func (p *classProjection) buildPairings(n *graph.Node, r graph.Rect) {
	size := hallSize(r)
	title := fmt.Sprint(ui.Either(p.open, "Pairings", "Results"), " of round ", p.round)
	n.Heading().Label(title, r.CutTop(1.5*size, 4), ui.Title.Sized(1.1*size).Centred())
	order := unfinishedFirst(p.pairings)
	ui.List{ID: "pairings", Count: len(order), RowHeight: max(ui.Target+4, 2.3*size), Row: func(list *graph.Node, i int, r graph.Rect) {
		p.buildPairing(list.Child(order[i], r.Inset(0, 2)), order[i], size)
	}}.Build(n, r)
}

// unfinishedFirst orders the pairings' indexes, so that the games which a hall is waiting for stay in view.
func unfinishedFirst(pairings []pairing) []int {
	var unfinished, finished []int
	for i, game := range pairings {
		if game.Over {
			finished = append(finished, i)
		} else {
			unfinished = append(unfinished, i)
		}
	}
	return append(unfinished, finished...)
}

// buildPairing has a name at each end and the score between them. A tap shows the board.
func (p *classProjection) buildPairing(n *graph.Node, index int, size float64) {
	game := p.pairings[index]
	seats, position := classSeating(p.lecture.Class(), game.Group), game.game.Board()
	score := fmt.Sprintf("%d–%d", position.Score(triangles.First), position.Score(triangles.Second))
	n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Board ", index+1), Focusable: true, OnTap: func() {
		p.page = boardPage
		p.choose(index)
	}}
	n.Description = fmt.Sprintf("%s %s %s. %s", seats.Names[0], score, seats.Names[1], game.status(seats))
	pen, r := ui.Face(n, 10, ui.Background), n.Bounds.Inset(6, 0)
	ends := [2]graph.Rect{r.CutLeft(r.W/2-2*size, 0), r.CutRight(r.W-4*size, 0)}
	pen.Label(score, r, ui.Title.Sized(1.1*size).In(ui.Either(game.Over, ui.Ink, ui.Amber)).Centred())
	for seat, end := range ends {
		style, cutOuter := ui.Title.Sized(0.92*size), end.CutLeft
		if seat == 1 {
			style, cutOuter = style.Right(), end.CutRight
		}
		art.Face{Who: seats.Who[seat], Side: seat}.Draw(pen, cutOuter(1.6*size, 4).At(0.5, 0.54), 0.72*size)
		if note := game.note(seat); note != "" {
			pen.Label(note, end.CutBottom(0.44*end.H, 0).Moved(graph.P(0, -2)), style.Sized(max(12, 0.68*size)).In(ui.Either(game.wonBy(seat), ui.Good, ui.Muted)))
		}
		pen.Label(seats.Names[seat], end, style.In(ui.Either(game.wonBy(seat), ui.Good, ui.Ink)))
	}
}

func (p *classProjection) buildBoard(n *graph.Node, r graph.Rect) {
	game, size := p.pairings[p.chosen], hallSize(r)
	seats := classSeating(p.lecture.Class(), game.Group)
	cards := seats.Cards(game.game, "To draw")
	if game.Over {
		lightWinner(&cards, classgame.Winner(game.game, game.Group))
	} else {
		for seat, clock := range p.clocks() {
			cards[seat].Note = strings.TrimSpace(clock + "  " + cards[seat].Note)
		}
	}
	steps := pager{noun: "board", title: fmt.Sprintf("Board %d of %d", p.chosen+1, len(p.pairings)), index: p.chosen, count: len(p.pairings), turn: p.choose}
	if ending := classEnding(game.game, game.Group, seats.Names); game.Over && ending != "" {
		steps.note = ending
	}
	const besideFrom = 1.7 // an area so much wider than it is high has the players beside the board
	if r.W > besideFrom*r.H {
		side := r.CutRight(0.48*r.W, ui.Gap)
		steps.build(n, side.CutTop(ui.Target, ui.Gap), size)
		for _, card := range cards {
			card.BuildLow(n, side.CutTop(ui.LowCardHeight, ui.Gap))
		}
	} else {
		steps.build(n, r.CutTop(ui.Target, 4), size)
		players := layout.Enlarged(max(1, size/19), layout.Sized(0, ui.LowCardHeight, func(n *graph.Node, r graph.Rect) {
			for seat, slot := range r.Columns(2, ui.Gap) {
				cards[seat].BuildLow(n, slot)
			}
		}))
		players.Build(n, r.CutBottom(players.Height(r.W), 4))
	}
	board.View{Game: game.game, Seating: seats, MovedAt: p.movedAt}.Build(n.Child(p.chosen, r), r)
}
