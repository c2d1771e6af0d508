package boxes

import (
	"context"

	"quartet/engine/boxes/draft"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/app/session"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/task"
)

// draftTab is Boxes with the tokens face up.
type draftTab struct {
	env     contract.Env
	game    *session.Game[draft.Game, int]
	picker  *table.Picker
	journey *learn.Tab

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
