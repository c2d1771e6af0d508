package rpsduel

import (
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

var friendKeys = [2]string{"asd", "jkl"}

// friendTab is a match between two people. Nothing on the screen tells a choice until both are in.
type friendTab struct {
	*bout
	chosen [2]*rps.Move
	// handingOver is set from one player's tap until the other says that they have the screen.
	handingOver bool
}

func newFriendTab(env contract.Env) *friendTab {
	s := &friendTab{}
	s.bout = newBout(env, friendBook, func(session.Change) { s.chosen, s.handingOver = [2]*rps.Move{}, false })
	s.game.Restore()
	return s
}

// choosing is false while the hands pump, so that a second press does not choose for the next round.
func (s *friendTab) choosing() bool { return !s.pumping && !s.replays() }

func (s *friendTab) choose(side int, move rps.Move) {
	s.env.Play(sounds.Tap)
	if s.chosen[side] = &move; s.chosen[1-side] != nil {
		_ = s.game.Play(duel.Hands{*s.chosen[0], *s.chosen[1]}) // nobody can choose once it is over
	}
}

func (s *friendTab) press(key graph.Key) bool {
	for side, keys := range friendKeys {
		if i := strings.Index(keys, string(key)); i >= 0 && len(key) == 1 && s.choosing() {
			s.choose(side, rps.Move(i))
			return true
		}
	}
	return false
}

func (s *friendTab) setUp() {
	askRounds(s.env, s.seen().Length, nil, func(rounds int) { s.game.Begin(friendMatch(rounds)) })
}

func (s *friendTab) Build(n *graph.Node) {
	gutter, names := ui.Gutter(n), s.game.Names()
	arena, choices, side := layOut(n, graph.Clamp(n.Bounds.W*0.3, 300, 400), 296)
	next := ui.Either(s.chosen[0] == nil, 0, 1)
	remark := names[next] + " may tap a card while the other looks away"
	s.buildArena(n, arena, ui.Either(s.choosing() && !s.handingOver && (s.seen().Rounds == 0 || next == 1), remark, ""))
	n.OnShortcut = s.press
	switch {
	case s.replays():
		s.buildReplay(n, choices, "")
	case s.handingOver:
		s.buildHandOver(n, choices, next)
	default:
		// The cards are new for each choice, so that no highlight betrays the last.
		cards := n.Child([2]int{s.game.Shown(), next}, choices)
		buildCards(cards, choices, "", !s.choosing(), func(move rps.Move) {
			s.handingOver = true // a whole round clears it
			s.choose(next, move)
			n.Stage.Withdraw()
		}, func(rps.Move) bool { return false })
	}

	ui.Row(n, side.CutBottom(ui.Target, gutter), ui.UndoButton(s.game), ui.RedoButton(s.game), s.newMatchButton(s.setUp))
	for i, r := range ui.Panel(n.Pen, side.CutTop(136, gutter), "Keys for rock, paper, scissors").Grid(1, 2, 0) {
		ui.Mark(n.Pen, r.CutLeft(14, ui.Gap).Centre(), 7, i)
		n.Label(names[i], r.CutLeft(72, 0), ui.Strong)
		for _, key := range strings.ToUpper(friendKeys[i]) {
			ui.KeyCap(n.Pen, r.CutLeft(28, 0).At(0, 0.5), string(key))
		}
		if s.choosing() {
			n.Label(ui.Either(s.chosen[i] == nil, "Choosing…", "Ready"), r, ui.Caption.In(ui.Either(s.chosen[i] == nil, ui.Muted, ui.Good)).Right())
		}
	}
	s.buildHistory(n, ui.Panel(n.Pen, side, "History"), func(int) string { return "" })
}

// buildHandOver hides the cards until the next player has the screen.
func (s *friendTab) buildHandOver(parent *graph.Node, panel graph.Rect, next int) {
	n, names := parent.Child("hand-over", panel), s.game.Names()
	n.Fill(panel, ui.Corner, ui.Surface)
	r := graph.Around(panel.Centre(), min(panel.W-2*ui.Pad, 520), ui.Target)
	ui.Button{Label: "I have it", Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() { s.handingOver = false }}.Build(n, r.CutRight(112, ui.Pad))
	n.Block(names[1-next]+" has chosen. Pass the screen to "+names[next]+".", r, ui.Strong)
}
