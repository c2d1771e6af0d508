package teach

import (
	"quartet/engine/room/results"
	"quartet/engine/text/wording"
	"quartet/scenes/app/classes"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var pastKind = &session.WorkKind[results.Results]{Format: results.Kind, Title: "Live class", Preview: func(kept results.Results) contract.Preview {
	return contract.Preview{
		Players: wording.Count(kept.Class.Size, "student"), Result: wording.Count(len(kept.Rounds), "round"),
		Picture: func(p graph.Pen) { drawClass(p, 1) }, Purposes: []contract.Purpose{contract.Look},
	}
}}

// pastTab shows a class that was kept.
type pastTab struct {
	kept *session.Editor[results.Results]
	// screen is nil if the class has no rounds, or its activity is not known.
	screen *classes.Past
}

func newPastTab(env contract.Env, games []contract.Game) *pastTab {
	s := &pastTab{kept: session.NewEditor(env, "teach/past", results.Kind)}
	s.kept.OnChange = func(bool) {
		s.screen = nil
		kept := s.kept.Now()
		for _, game := range games {
			if game.Activity.ID == kept.Class.Activity && len(kept.Rounds) > 0 {
				s.screen = classes.NewPast(env, game.Activity, kept)
			}
		}
	}
	s.kept.Restore()
	return s
}

func (s *pastTab) empty() bool { return !s.kept.Loading() && len(s.kept.Now().Rounds) == 0 }

func (s *pastTab) Tick(seconds float64) {
	if s.screen != nil {
		s.screen.Tick(seconds)
	}
}

func (s *pastTab) Build(n *graph.Node) {
	if s.screen == nil {
		n.Block("This class is from a newer Quartet.", n.Bounds, ui.Body.Centred())
		return
	}
	s.screen.Build(n)
}
