package boxes

import (
	"cmp"
	"fmt"
	"strconv"

	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// draftClocks allow for five picks each at the most.
var draftClocks = []room.Clock{{Seconds: 60, Increment: 5}, {Seconds: 180, Increment: 10}, {Seconds: 600, Increment: 30}}

// invite offers a draft to another device. The host deals, so that neither player has seen the tokens.
func (s *draftTab) invite(size dealSize) {
	tokens := cmp.Or(size.tokens, 6) // a small deal is a win for whoever starts
	s.env.Invite(contract.Proposal{
		Kind: kinds.Draft.ID, Terms: timeline.Terms{kinds.CountTerm: strconv.Itoa(tokens)}, Clocks: draftClocks,
		About: fmt.Sprintf("A new draft of %d tokens from 1 to 25. You pick first.", tokens),
	})
}

// draftBoard is a draft between two devices. It is a contract.Board.
type draftBoard struct {
	env    contract.Env
	room   contract.Table
	picker *table.Picker
}

func newDraftBoard(env contract.Env, room contract.Table) contract.Board {
	return &draftBoard{env: env, room: room, picker: table.NewPicker(env)}
}

func (b *draftBoard) game() draft.Game { return b.room.Game().(kind.Game[draft.Game, int]).State() }

func (b *draftBoard) Show(by int) {
	side := b.room.Side()
	b.picker.Opposing = [2]bool{side == 1, side == 0}
	b.picker.Moved(by)
}

func (b *draftBoard) Tick(float64)     { b.picker.Tick(b.game()) }
func (b *draftBoard) Settled() bool    { return !b.picker.Flying() }
func (b *draftBoard) Tension() float64 { return tensionOf(b.game()) }
func (b *draftBoard) Summary() string  { return scoresOf(b.game(), b.room.Names()) }

func (b *draftBoard) view() table.Draft {
	view := table.Draft{
		Picker: b.picker, Game: b.game(), Players: kind.Players{Names: b.room.Names()},
		Standing: b.room.Game().ResultOf(0), Arrows: true,
	}
	if b.room.MayMove() {
		view.OnPick = func(index int) { b.room.Move(draft.Rules{}.Format(index)) }
		view.Note = "Pick a token for the lightest box."
	}
	return view
}

func (b *draftBoard) Layout(*graph.Node) (layout.Screen, []ui.Button) {
	return b.view().Screen(), []ui.Button{turnsButton(b.env, b.view)}
}
