package boxtable

import "quartet/scenes/internal/contract"

// scene joins the tabs.
type scene struct {
	contract.Tabs
	draft *draftTab
}

func newScene(env contract.Env) *scene {
	classic, draft := newClassic(env), newDraftTab(env)
	return &scene{draft: draft, Tabs: contract.Tabs{
		{Name: "Classic", View: classic, Slots: []contract.Slot{classic.game}},
		{Name: "Draft", View: draft, Slots: []contract.Slot{draft.game}},
	}}
}
