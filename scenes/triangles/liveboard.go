package triangles

import (
	"quartet/engine/triangles"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// liveBoard is a board that somebody on another device plays on too: in a room, or in a class's tournament.
type liveBoard struct {
	env     contract.Env
	picker  *board.Picker
	movedAt float64
}

func newLiveBoard(env contract.Env) liveBoard {
	return liveBoard{env: env, picker: board.NewPicker(env), movedAt: graph.Never}
}

// showAtOnce is for a game that is not the last one with lines added.
func (b *liveBoard) showAtOnce() {
	b.picker.Reset()
	b.movedAt = graph.Never
}

// showLine animates and sounds a game's last line.
func (b *liveBoard) showLine(game triangles.Game) {
	b.picker.Moved()
	b.movedAt = b.env.Stage().Now()
	b.env.Sound(board.SoundOf(game))
}

// soundEnding waits for the result card.
func (b *liveBoard) soundEnding(winner, listener int) {
	b.env.Stage().After(ui.ResultDelay, func() { b.env.Play(endingSound(winner, listener)) })
}

// view sends the lines that are chosen to move, while mayMove is set.
func (b *liveBoard) view(game triangles.Game, seats board.Seating, mayMove bool, move func(string)) board.View {
	view := board.View{Game: game, Seating: seats, MovedAt: b.movedAt, OnLine: func(line triangles.Line) { move(line.String()) }}
	if mayMove {
		view.Picker = b.picker
	} else {
		view.Typist = b.picker
	}
	return view
}

// lightWinner marks who won a game that its last line did not end. The winner may be kind.Nobody.
func lightWinner(cards *[2]ui.ScoreCard, winner int) {
	for side := range cards {
		cards[side].Lit = side == winner
		cards[side].Note = ui.Either(cards[side].Lit, "Winner", "")
	}
}
