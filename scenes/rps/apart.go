package rps

import (
	"fmt"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/rps"
	"quartet/engine/rps/kinds"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
	"quartet/sounds"
)

// friendClocks are short, since a hand takes a moment to choose.
var friendClocks = []room.Clock{{Seconds: 30, Increment: 3}, {Seconds: 60, Increment: 5}, {Seconds: 300, Increment: 10}}

func invite(env contract.Env, rounds int) {
	env.Invite(contract.Proposal{
		Kind: kinds.Friend.ID, Terms: kinds.FriendMatch(rounds).Terms, Clocks: friendClocks,
		About: "A match of " + wording.Count(rounds, "round") + ". You both choose at once, unseen.",
	})
}

// friendBoard is a match between two devices. It is a contract.Board.
type friendBoard struct {
	env   contract.Env
	room  contract.Table
	arena *arena.Arena
}

func newFriendBoard(env contract.Env, room contract.Table) contract.Board {
	return &friendBoard{env: env, room: room, arena: arena.New(env)}
}

func (b *friendBoard) game() kinds.Game { return b.room.Game().(kinds.Game) }

func (b *friendBoard) Show(by int) {
	side := b.room.Side()
	b.arena.Opposing = [2]bool{side == 1, side == 0}
	if by == 1 {
		b.arena.Step(b.game())
	} else {
		b.arena.Show(b.game(), b.game().Len())
	}
}

func (b *friendBoard) Tick(float64)     { b.arena.Tick() }
func (b *friendBoard) Settled() bool    { return !b.arena.Pumping() }
func (b *friendBoard) Tension() float64 { return tensionOf(b.arena.Seen()) }
func (b *friendBoard) Summary() string {
	return arena.RoundsWon(b.game().State().Tally, b.room.Names())
}

// players speaks to this device's seat, which may be either.
func (b *friendBoard) players() kind.Players {
	players := kind.Players{Names: b.room.Names()}
	if side := b.room.Side(); side != timeline.Watcher {
		players.Names[side], players.You[side] = "You", true
	}
	return players
}

// held returns this seat's hand while it waits for the other's, or nil.
func (b *friendBoard) held() *arena.Held {
	move, err := rps.ParseMove(b.room.Mine())
	if err != nil || b.arena.Pumping() || b.over() {
		return nil
	}
	return &arena.Held{Side: b.room.Side(), Move: move}
}

// over reports whether the match has ended, and its last round has been seen.
func (b *friendBoard) over() bool { return b.game().ResultOf(0).Over && b.Settled() }

// choosing is false while the hands pump, so that a second press does not choose for the next round.
func (b *friendBoard) choosing() bool {
	return b.room.MayMove() && b.room.Mine() == "" && !b.arena.Pumping()
}

func (b *friendBoard) choose(move rps.Move) {
	b.env.Play(sounds.Tap)
	b.room.Move(move.Letter())
}

func (b *friendBoard) isChosen(move rps.Move) bool {
	if b.arena.Pumping() {
		return b.game().Move(b.game().Len() - 1)[b.room.Side()] == move
	}
	return b.room.Mine() == move.Letter()
}

func (b *friendBoard) Layout(n *graph.Node) (layout.Screen, []ui.Button) {
	view := arena.View{
		Arena: b.arena, Players: b.players(), Seats: b.game().Setup().Seats,
		Choosing: b.choosing(), Held: b.held(), Standing: b.game().ResultOf(0),
	}
	hands := layout.Fill(0, func(n *graph.Node, r graph.Rect) { view.Build(n, r) })
	readiness, cards := centred(0, 18, b.buildReadiness), centred(0, cardsHeight(n), b.buildCards)
	screen := layout.Screen{Stage: hands.Build}
	switch {
	case ui.FormOf(n) == ui.Short && b.hasCards(): // the hands need the whole height
		screen.Aside = layout.Column(readiness, cards.Growing(1))
	case !b.over():
		screen.Stage = layout.Column(hands, readiness, layout.If(b.hasCards(), cards)).Build
	}
	return screen, []ui.Button{b.arena.HistoryButton(nil)}
}

func (b *friendBoard) hasCards() bool { return b.room.Side() != timeline.Watcher && !b.over() }

func (b *friendBoard) buildCards(n *graph.Node, r graph.Rect) {
	arena.Cards{Keyed: true, Side: b.room.Side(), Disabled: !b.choosing(), OnChoose: b.choose, Chosen: b.isChosen}.Build(n, r)
}

// buildReadiness says whose hands are in for the round to come.
func (b *friendBoard) buildReadiness(n *graph.Node, r graph.Rect) {
	if b.arena.Pumping() || b.over() {
		return
	}
	players := b.players()
	for side, half := range r.Columns(2, ui.Gap) {
		name, style := players.Names[side], ui.Caption.In(art.Side(side).Light)
		style.Align = float64(side)
		text := name + ui.Either(players.You[side], " are choosing", " is choosing")
		if b.hasChosen(side) {
			text, style.Colour = name+ui.Either(players.You[side], " have chosen", " has chosen"), ui.Good
			announce(n, fmt.Sprint("side ", side), fmt.Sprintf("%s for round %d.", text, b.game().Len()+1))
		}
		n.Label(text, half, style)
	}
}

func (b *friendBoard) hasChosen(side int) bool {
	if side == b.room.Side() {
		return b.room.Mine() != ""
	}
	return !b.room.Awaits(side)
}
