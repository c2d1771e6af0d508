package rpsduel

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// strategyTab is an endless match against game-theory strategies. Any change of its terms starts it afresh.
type strategyTab struct {
	env     ui.Env
	ticked  [4]bool
	onlyOne bool
	editor  tableEditor

	seed  uint64
	mixer *opponents.Mixer
	duel  *duel
	// unmasked is set once the one strategy has been guessed or given away.
	unmasked bool
	page     int

	// What the rounds up to counted add up to, by side.
	counted int
	scores  [2]*big.Rat
	played  [2][3]int64
}

func newStrategyTab(env ui.Env) *strategyTab {
	s := &strategyTab{env: env, ticked: [4]bool{opponents.Random: true}}
	s.editor.env, s.editor.onChange = env, s.changeTerms
	s.editor.load(nash.Standard())
	return s
}

func (s *strategyTab) strategies() []opponents.Strategy {
	return slices.DeleteFunc(opponents.Strategies(), func(one opponents.Strategy) bool { return !s.ticked[one] })
}

func (s *strategyTab) restart() { s.start(s.env.Seed()) }

func (s *strategyTab) changeTerms() {
	if s.counted > 0 {
		s.env.Notify("The terms have changed, so a new match begins.")
	}
	s.restart()
}

func (s *strategyTab) start(seed uint64) {
	s.seed, s.mixer = seed, opponents.NewMixer(s.strategies(), s.onlyOne, s.editor.table, ui.Seeded(seed))
	s.duel = newDuel(s.env, newMatch(s.mixer, rps.MaxRounds), [2]string{"You", "CPU"})
	s.unmasked, s.counted, s.scores, s.played = false, 0, [2]*big.Rat{{}, {}}, [2][3]int64{}
}

func (s *strategyTab) masked() bool { return s.onlyOne && !s.unmasked && len(s.strategies()) > 1 }

func (s *strategyTab) utilities(round rps.Round) [2]*big.Rat {
	return [2]*big.Rat{s.editor.table.Human[round.Human][round.CPU], s.editor.table.CPU[round.Human][round.CPU]}
}

func (s *strategyTab) Tick(float64) { s.duel.tick() }

func (s *strategyTab) Build(n *graph.Node) {
	for _, round := range s.duel.rounds()[s.counted:] {
		for side, utility := range s.utilities(round) {
			s.scores[side].Add(s.scores[side], utility)
			s.played[side][[2]rps.Move{round.Human, round.CPU}[side]]++
		}
		s.counted++
	}
	s.duel.scores = &[2]string{short(s.scores[0]), short(s.scores[1])}

	pages := []func(*graph.Node, graph.Rect){s.editor.build, s.buildOpponent, s.buildMixes, s.buildRounds}
	allFit := n.Bounds.W >= 1160 && n.Bounds.H >= 620
	arena, choices, side := layOut(n, ui.Either(allFit, 744.0, 376), 360)
	s.duel.buildArena(n, arena, ui.Either(s.masked() && s.counted > 0, "One strategy is playing. Can you tell which?", s.duel.why()))
	s.duel.buildChoices(n, choices)
	if allFit {
		for i, r := range side.Grid(2, 2, ui.Gap) {
			r.W += ui.Either(i%2 == 0, 40.0, -40)
			pages[i](n.Child(i, r), r.Moved(graph.P(float64(i%2)*40, 0)))
		}
		return
	}
	ui.Choice{ID: "pages", Options: []string{"Table", "Opponent", "Mixes", "Rounds"}, Chosen: s.page, Bare: true, OnChoose: func(i int) { s.page = i }}.
		Build(n, side.CutTop(ui.Target, 0))
	pages[s.page](n.Child(s.page, side), side)
}

func (s *strategyTab) buildOpponent(n *graph.Node, panel graph.Rect) {
	r := ui.Panel(n.Pen, panel, "Each round the CPU draws one of")
	row := func() graph.Rect { return r.CutTop(ui.Target, 0).Inset(-ui.Gap, 0) }
	for _, strategy := range opponents.Strategies() {
		line := row()
		ui.Checkbox{Label: strategy.String(), On: s.ticked[strategy], OnChange: func(on bool) { s.ticked[strategy] = on; s.changeTerms() }}.Build(n, line)
		line.CutLeft(148, 0)
		n.Label([...]string{"a third each", "its Nash mix", "stays on a win", "beats a habit"}[strategy], line.Inset(ui.Gap, 0), ui.Note.Right())
	}
	ui.Checkbox{Label: "Only one, for the whole match", On: s.onlyOne, OnChange: func(on bool) { s.onlyOne = on; s.changeTerms() }}.Build(n, row())
	ui.Row(n, r.CutTop(ui.Target, 0).Moved(graph.P(0, 2)),
		ui.Button{Label: "Guess it", Look: ui.Primary, Keys: ui.Keys("g"), Disabled: !s.masked(), OnTap: s.guess},
		ui.Button{Label: "New match", Keys: ui.Keys("n"), OnTap: s.restart},
	)
}

func (s *strategyTab) guess() {
	unmask := func(title string) {
		s.unmasked = true
		s.env.Dismiss()
		s.env.Notify(fmt.Sprintf("%sIt is %v.", title, s.mixer.Drawn()))
	}
	s.env.Show(&ui.Dialog{Title: "Which is playing?", Width: 360, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		for _, strategy := range s.strategies() {
			right := strategy == s.mixer.Drawn()
			ui.Button{Label: strategy.String(), OnTap: func() {
				s.env.Play(ui.Either(right, sounds.Victory, sounds.Defeat))
				unmask(ui.Either(right, "Right! ", "No. "))
			}}.Build(n, r.CutTop(ui.Target, ui.Gap))
		}
		ui.Button{Label: "Just tell me", Look: ui.Quiet, OnTap: func() { unmask("") }}.Build(n, r.CutTop(ui.Target, 0))
		return r.Y - n.Bounds.Y
	}})
}

func (s *strategyTab) buildRounds(n *graph.Node, panel graph.Rect) {
	s.duel.buildHistory(n, ui.Panel(n.Pen, panel, "Rounds, with each side's utility"), func(i int) string {
		utilities := s.utilities(s.duel.rounds()[i])
		return short(utilities[0]) + ", " + short(utilities[1])
	})
}

// short writes a number exactly if that is brief, and otherwise to four figures.
func short(x *big.Rat) string {
	text := x.RatString()
	if approximate, _ := x.Float64(); len(text) > 7 {
		text = fmt.Sprintf("≈%.4g", approximate)
	}
	return strings.Replace(text, "-", "−", 1)
}
