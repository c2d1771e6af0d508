package rps

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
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
		{Name: "Machine", View: machine, Slots: []contract.Slot{machine.game, machine.workshop}},
		{Name: "Strategies", View: strategies, Slots: []contract.Slot{strategies.game}},
		{Name: "Champion", View: champion, Slots: []contract.Slot{champion.game}},
		{Name: "Friend", View: friend, Slots: []contract.Slot{friend.game}},
		lessons.Tab(),
	}}
}
