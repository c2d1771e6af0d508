package boxtable

import "quartet/scenes/internal/ui"

// scene joins the tabs.
type scene struct {
	ui.Tabs
	classic *classic
	draft   *draftTab
}

func newScene(env ui.Env) *scene {
	s := &scene{classic: newClassic(env), draft: newDraftTab(env)}
	s.All = []ui.Tab{{Name: "Classic", Scene: s.classic}, {Name: "Draft", Scene: s.draft}}
	s.classic.restore()
	s.draft.restore()
	return s
}
