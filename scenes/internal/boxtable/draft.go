package boxtable

import (
	"context"

	"quartet/engine/boxes/draft"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// seat is who picks for a side: 0 is a person, and the rest are the levels.
type seat int

const person seat = 0

var seatTitles = []string{"Person", draft.Random.String(), draft.Greedy.String(), draft.Perfect.String()}

// draftTab is Boxes with the tokens face up.
type draftTab struct {
	env   ui.Env
	seats [2]seat
	seed  uint64
	game  draft.Game // with no tokens while they are being dealt
	work  ui.Task

	toss
	// aimed is the token whose effect is shown, or -1. A finger aims with one tap and picks with a second.
	aimed int
	hint  *draft.Option
}

func newDraftTab(env ui.Env) *draftTab {
	return &draftTab{env: env, seats: [2]seat{person, seat(draft.Greedy) + 1}, toss: newToss(env), aimed: -1}
}

func (s *draftTab) deal(tokens int, seed uint64) {
	s.seed = seed
	s.show(draft.Game{})
	s.work.Start(s.env, func(ctx context.Context) func() {
		game, _ := draft.Deal(ctx, tokens, seed) // it fails only when the answer is dropped
		return func() { s.show(game) }
	})
}

func (s *draftTab) show(game draft.Game) {
	s.game, s.aimed, s.hint, s.toss = game, -1, nil, newToss(s.env)
	s.work.Cancel()
}

func (s *draftTab) mover() seat { return s.seats[len(s.game.Picks())%2] }

func (s *draftTab) pick(index int) {
	if s.flying {
		s.land(false, s.game.Table())
	}
	s.game, _ = s.game.Pick(index) // only tokens on the table are offered
	s.aimed, s.hint = -1, nil
	s.work.Cancel()
	s.throw()
}

// undoTo returns the last earlier turn of a person, or -1.
func (s *draftTab) undoTo() int {
	picks := len(s.game.Picks()) - 1
	for picks >= 0 && s.seats[picks%2] != person {
		picks--
	}
	return picks
}

func (s *draftTab) undo() {
	s.show(s.game.Until(s.undoTo()))
	s.env.Play(sounds.Rewind)
}

// consult asks a level for its pick.
func (s *draftTab) consult(level draft.Level, then func(draft.Option)) {
	game, chance := s.game, ui.Seeded(s.seed+uint64(len(s.game.Picks()))<<32)
	s.work.Start(s.env, func(context.Context) func() {
		option := level.Choose(game.Options(), chance)
		return func() { then(option) }
	})
}

func (s *draftTab) Tick(float64) {
	switch {
	case s.game.Deal() == nil && !s.work.Running():
		s.deal(8, s.env.Seed())
	case s.due():
		s.land(s.game.Over(), s.game.Table())
		s.noteRecord()
	case !s.game.Over() && s.mover() != person && s.rested() && !s.work.Running():
		s.consult(draft.Level(s.mover()-1), func(option draft.Option) { s.pick(option.Index) })
	}
}

func (s *draftTab) setUp() {
	seats, size, seed := s.seats, max(0, len(s.game.Deal())-6)/2, int(s.env.Seed())
	s.env.Show(&ui.Dialog{
		Title: "New draft", Width: 440,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			for side, name := range [2]string{"Player A", "Player B"} {
				n.Label(name, r.CutTop(20, 6), ui.Caption.In(ui.SideColour(side)))
				ui.Choice{ID: name, Prefix: name + ": ", Options: seatTitles, Chosen: int(seats[side]), OnChoose: func(i int) { seats[side] = seat(i) }}.Build(n, r.CutTop(ui.Target, 12))
			}
			ui.Choice{ID: "size", Options: []string{"6 tokens", "8 tokens", "10 tokens"}, Chosen: size, OnChoose: func(i int) { size = i }}.Build(n, r.CutTop(ui.Target, 12))
			ui.Stepper{Label: "Deal number", Value: seed, Max: 999_999, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, r.CutTop(ui.Target, 0))
			return r.Y - n.Bounds.Y
		},
		Actions: func() []ui.Button {
			return []ui.Button{{Label: "Deal", Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() {
				s.env.Dismiss()
				s.seats = seats
				s.deal(6+2*size, uint64(seed))
			}}}
		},
	})
}
