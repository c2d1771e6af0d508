package rpsduel

import (
	"strings"

	"quartet/engine/rps"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

var friendKeys = [2]string{"asd", "jkl"}

// friendTab is a match between two people. Nothing on the screen tells a choice until both are in.
type friendTab struct {
	env    ui.Env
	duel   *duel
	chosen [2]*rps.Move
}

func newFriendTab(env ui.Env) *friendTab {
	s := &friendTab{env: env}
	s.start(5)
	return s
}

func (s *friendTab) start(rounds int) {
	s.duel, s.chosen = newDuel(s.env, newMatch(nil, rounds), [2]string{}), [2]*rps.Move{}
}

func (s *friendTab) choose(side int, move rps.Move) {
	s.env.Play(sounds.Tap)
	if s.chosen[side] = &move; s.chosen[1-side] != nil {
		s.duel.begin(func() (rps.Round, error) { return s.duel.match.Settle(*s.chosen[0], *s.chosen[1]) })
		s.chosen = [2]*rps.Move{}
	}
}

func (s *friendTab) Tick(float64) { s.duel.tick() }

func (s *friendTab) Build(n *graph.Node) {
	s.duel.names = [2]string{s.env.PlayerName(0, "Player 1"), s.env.PlayerName(1, "Player 2")}
	gutter, over := ui.Gutter(n), s.duel.match.Over()
	arena, choices, side := layOut(n, graph.Clamp(n.Bounds.W*0.3, 300, 400), 296)
	next := ui.Either(s.chosen[0] == nil, 0, 1)
	s.duel.buildArena(n, arena, ui.Either(s.duel.revealed == 0 || next == 1, s.duel.names[next]+" may tap a card while the other looks away", ""))
	// The cards are new for each choice, so that no highlight betrays the last.
	cards := n.Child([2]int{len(s.duel.match.Rounds()), next}, choices)
	buildCards(cards, choices, "", over, func(move rps.Move) { s.choose(next, move); n.Stage.Withdraw() }, func(rps.Move) bool { return false })
	n.OnShortcut = func(key graph.Key) bool {
		for side, keys := range friendKeys {
			if i := strings.Index(keys, string(key)); i >= 0 && len(key) == 1 && !over {
				s.choose(side, rps.Move(i))
				return true
			}
		}
		return false
	}

	ui.Row(n, side.CutBottom(ui.Target, gutter), s.duel.newMatchButton(func() { askRounds(s.env, s.duel.match.Length(), nil, s.start) }))
	for i, r := range ui.Panel(n.Pen, side.CutTop(136, gutter), "Keys for rock, paper, scissors").Grid(1, 2, 0) {
		ui.Mark(n.Pen, r.CutLeft(14, ui.Gap).Centre(), 7, i)
		n.Label(s.duel.names[i], r.CutLeft(72, 0), ui.Strong)
		for _, key := range strings.ToUpper(friendKeys[i]) {
			ui.KeyCap(n.Pen, r.CutLeft(28, 0).At(0, 0.5), string(key))
		}
		if !over {
			n.Label(ui.Either(s.chosen[i] == nil, "Choosing…", "Ready"), r, ui.Caption.In(ui.Either(s.chosen[i] == nil, ui.Muted, ui.Good)).Right())
		}
	}
	s.duel.buildHistory(n, ui.Panel(n.Pen, side, "History"), func(int) string { return "" })
}
