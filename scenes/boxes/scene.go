package boxes

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
)

const classicID, draftID contract.TabID = "Classic", "Draft"

// scene joins the tabs.
type scene struct {
	contract.Tabs
	contract.Teacher
	draft *draftTab
}

func newScene(env contract.Env) *scene {
	classic, draft, learning := newClassic(env), newDraftTab(env), learn.NewTab(env, lessons)
	learning.OnRival, draft.journey = draft.meet, learning
	return &scene{draft: draft, Teacher: learning, Tabs: contract.Tabs{
		{ID: classicID, Title: "Classic", View: classic, Slots: []contract.Slot{classic.game}},
		{ID: draftID, Title: "Draft", View: draft, Slots: []contract.Slot{draft.game}},
		learning.Tab(),
	}}
}
