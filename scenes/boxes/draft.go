package boxes

import (
	"context"
	"slices"

	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// draftTab is Boxes with the tokens face up.
type draftTab struct {
	env    contract.Env
	game   *session.Game[draft.Game, int]
	picker *table.Picker

	hint    *draft.Option
	hinting task.Task
	// review is set while the picks of the line are being reviewed.
	review *draftReview
}

func newDraftTab(env contract.Env) *draftTab {
	s := &draftTab{env: env, picker: table.NewPicker(env), game: session.NewGame(env, "boxes/draft", draftKind)}
	s.game.OnChange = func(change session.Change) {
		s.hint = nil
		s.hinting.Cancel()
		s.keepReview(change)
		s.picker.Moved(change.By)
	}
	s.game.OnAdopt = func(purpose contract.Purpose) {
		if purpose == contract.Review {
			s.openReview()
		}
	}
	s.game.Restore()
	return s
}

func (s *draftTab) Tick(float64) { s.picker.Tick(s.game.State()) }

func (s *draftTab) askHint() {
	game := s.game.State()
	s.hinting.Start(s.env.Stage(), func(context.Context) func() {
		option := game.Best()
		return func() { s.hint = &option }
	})
}

func (s *draftTab) deal(tokens int, seed uint64, seats [2]timeline.Seat) {
	s.game.Prepare(func(ctx context.Context) (timeline.Record, error) { return kinds.Deal(ctx, tokens, seed, seats) })
}

// dealAgain keeps the players, and as nearly as it can the number of tokens.
func (s *draftTab) dealAgain() {
	s.deal(graph.Clamp(len(s.game.State().Deal())/2*2, 6, 10), s.env.Seed(), s.game.Setup().Seats)
}

func (s *draftTab) setUp() {
	seats, seed := s.game.Setup().Seats, int(s.env.Seed())
	sizes := []int{6, 8, 10}
	size := max(0, slices.Index(sizes, len(s.game.State().Deal())))
	options, titles := []timeline.Seat{timeline.Person}, []string{"Person"}
	for _, level := range draft.Levels() {
		options, titles = append(options, level.Seat()), append(titles, level.String())
	}
	s.env.Show(&ui.Dialog{
		Title: "New draft", Width: 440,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			for side, name := range kinds.UsualNames {
				n.Label(name, r.CutTop(20, 6), ui.Caption.In(ui.SideColour(side)))
				ui.Choice{ID: name, Prefix: name + ": ", Options: titles, Chosen: slices.Index(options, seats[side]), OnChoose: func(i int) { seats[side] = options[i] }}.
					Build(n, r.CutTop(ui.Target, 12))
			}
			ui.Choice{ID: "size", Options: []string{"6 tokens", "8 tokens", "10 tokens"}, Chosen: size, OnChoose: func(i int) { size = i }}.Build(n, r.CutTop(ui.Target, 12))
			ui.Stepper{Label: "Deal number", Value: seed, Max: 999_999, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, r.CutTop(ui.Target, 0))
			return r.Y - n.Bounds.Y
		},
		Actions: ui.Submit(s.env, "Deal", func() { s.deal(sizes[size], uint64(seed), seats) }),
	})
}
