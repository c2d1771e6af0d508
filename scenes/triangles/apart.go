package triangles

import (
	"fmt"

	"quartet/engine/room"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// clocks are those on offer for a game on two devices.
var clocks = []room.Clock{{Seconds: 60, Increment: 2}, {Seconds: 180, Increment: 3}, {Seconds: 600, Increment: 5}}

func invite(env contract.Env, size triangles.Size) {
	empty, _ := triangles.NewGame(size) // the set-up keeps it in bounds
	env.Invite(contract.Proposal{
		Kind: kinds.Triangles.ID, Terms: match.RecordOf(match.State{Game: empty}).Terms, Clocks: clocks,
		About: fmt.Sprintf("Triangles on %d×%d points, against a friend on another device. You draw first.", size.Rows, size.Cols),
	})
}

// roomBoard is a game against someone on another device. It implements contract.Board.
type roomBoard struct {
	liveBoard
	table contract.Table
}

func newRoomBoard(env contract.Env, table contract.Table) contract.Board {
	return &roomBoard{liveBoard: newLiveBoard(env), table: table}
}

func (b *roomBoard) state() match.State { return b.table.Game().(kinds.Game).State() }

func (b *roomBoard) seating() board.Seating {
	return board.Seating{Names: b.table.Names(), Swapped: b.state().Swapped}
}

func (b *roomBoard) Show(by int) {
	if by == 0 {
		b.showAtOnce()
		return
	}
	b.showLine(b.state().Game)
	if b.state().Board().Over() {
		b.soundEnding(b.table.Game().ResultOf(0).Leader, b.table.Side())
	}
}

func (*roomBoard) Tick(float64)  {}
func (*roomBoard) Settled() bool { return true }

// Tension implements contract.Tense.
func (b *roomBoard) Tension() float64 { return tensionAt(b.state().Board()) }

func (b *roomBoard) Summary() string {
	position := b.state().Board()
	first, second := position.Score(triangles.First), position.Score(triangles.Second)
	return fmt.Sprintf("It ended %d–%d.", max(first, second), min(first, second))
}

func (b *roomBoard) Layout(n *graph.Node) (layout.Screen, []ui.Button) {
	game, seats := b.state().Game, b.seating()
	view := b.view(game, seats, b.table.MayMove(), b.table.Move)
	cards := seats.Cards(game, ui.Either(b.table.MayMove(), "Your line", "Thinking…"))
	words, colour := seats.Status(game)
	if result := b.table.Game().ResultOf(0); result.Conceded != "" {
		words = ""
		lightWinner(&cards, result.Leader)
	}
	if b.table.Side() == timeline.Watcher {
		view.Typist = nil
	}
	if b.table.MayMove() && !b.table.Game().HasMoved(b.table.Side()) {
		words = "Tap a line to draw it"
	}
	lines := layout.Drawer(b.env, "Lines", "The lines so far", 400, func() layout.Part {
		return layout.Rows(n.Stage, moveList{record: b.state().Game, shown: b.state().Len(), Seating: b.seating()}.list())
	}, "l")
	lines.Disabled = game.Len() == 0
	return layout.Screen{Seats: &cards, Heading: view.Banner(words, colour), Stage: view.Build}, []ui.Button{lines}
}
