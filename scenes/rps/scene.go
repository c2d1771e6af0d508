package rps

import (
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
)

// scene joins the tabs.
type scene struct {
	contract.Tabs
	contract.Teacher
	strategies *strategyTab
}

func newScene(env contract.Env) *scene {
	machine, strategies, champion, friend := newMachineTab(env), newStrategyTab(env), newChampionTab(env), newFriendTab(env)
	lessons := learn.NewTab(env, course)
	return &scene{strategies: strategies, Teacher: lessons, Tabs: contract.Tabs{
		{ID: "Machine", Title: "Machine", View: machine, Slots: []contract.Slot{machine.game, machine.workshop}},
		{ID: "Strategies", Title: "Strategies", View: strategies, Slots: []contract.Slot{strategies.game}},
		{ID: "Champion", Title: "Champion", View: champion, Slots: []contract.Slot{champion.game}},
		{ID: "Friend", Title: "Friend", View: friend, Slots: []contract.Slot{friend.game}},
		lessons.Tab(),
	}}
}
