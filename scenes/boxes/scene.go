package boxes

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
)

// scene joins the tabs.
type scene struct {
	contract.Tabs
	contract.Teacher
	draft *draftTab
}

func newScene(env contract.Env) *scene {
	classic, draft, lessons := newClassic(env), newDraftTab(env), learn.NewTab(env, course)
	draft.game.Restore()
	return &scene{draft: draft, Teacher: lessons, Tabs: contract.Tabs{
		{Name: "Classic", View: classic, Slots: []contract.Slot{classic.game}},
		{Name: "Draft", View: draft, Slots: []contract.Slot{draft.game}},
		lessons.Tab(),
	}}
}
