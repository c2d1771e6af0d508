package rps

import (
	"cmp"

	"quartet/engine/rps/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// championTab is a match against the opponent that learns.
type championTab struct{ *bout }

func newChampionTab(env contract.Env) championTab {
	s := championTab{newBout(env, championKind, func(session.Change) {})}
	s.game.Restore()
	return s
}

func (s championTab) begin(rounds int) {
	s.game.Begin(kinds.ChampionMatch(rounds, s.env.Seed()))
}

func (s championTab) Build(n *graph.Node) {
	rounds := s.seen().Length
	s.build(n, screen{
		remark: cmp.Or(s.why(), "After each round it says what it had seen in your play."), choices: s.buildChoices,
		buttons: []ui.Button{newMatchButton(func() { askRounds(s.env, rounds, nil, s.begin) }), s.arena.HistoryButton(nil)},
		again:   func() { s.begin(rounds) },
	})
}
