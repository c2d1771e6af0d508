package rpsduel

import (
	"cmp"

	"quartet/engine/rps/champion"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// championTab is a match against the opponent that learns.
type championTab struct {
	env  ui.Env
	seed uint64
	duel *duel
}

func newChampionTab(env ui.Env) *championTab {
	s := &championTab{env: env}
	s.start(50, env.Seed())
	return s
}

func (s *championTab) start(rounds int, seed uint64) {
	s.seed, s.duel = seed, newDuel(s.env, newMatch(champion.New(ui.Seeded(seed)), rounds), [2]string{"You", "Champion"})
}

func (s *championTab) Tick(float64) { s.duel.tick() }

func (s *championTab) Build(n *graph.Node) {
	gutter := ui.Gutter(n)
	arena, choices, side := layOut(n, graph.Clamp(n.Bounds.W*0.3, 300, 400), 296)
	s.duel.buildArena(n, arena, "")
	s.duel.buildChoices(n, choices)
	ui.Row(n, side.CutBottom(ui.Target, gutter), s.duel.newMatchButton(func() {
		askRounds(s.env, s.duel.match.Length(), nil, func(rounds int) { s.start(rounds, s.env.Seed()) })
	}))
	found := cmp.Or(s.duel.why(), "Nothing yet. After each round it says what it had seen in your play.")
	n.Block(found, ui.Panel(n.Pen, side.CutTop(ui.Either(ui.Narrow(n), 112.0, 168), gutter), "The pattern that it found"), ui.Body)
	s.duel.buildHistory(n, ui.Panel(n.Pen, side, "History"), func(int) string { return "" })
}
