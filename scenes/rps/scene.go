package rps

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
)

const (
	machineID    contract.TabID = "Machine"
	strategiesID contract.TabID = "Strategies"
	championID   contract.TabID = "Champion"
	friendID     contract.TabID = "Friend"
)

// scene joins the tabs.
type scene struct {
	contract.Tabs
	contract.Teacher
	strategies *strategyTab
}

func newScene(env contract.Env) *scene {
	machine, strategies, champion, friend := newMachineTab(env), newStrategyTab(env), newChampionTab(env), newFriendTab(env)
	learning := learn.NewTab(env, lessons)
	joinJourney(learning, machine, champion)
	return &scene{strategies: strategies, Teacher: learning, Tabs: contract.Tabs{
		{ID: machineID, Title: "Machine", View: machine, Slots: []contract.Slot{machine.game, machine.workshop}},
		{ID: strategiesID, Title: "Strategies", View: strategies, Slots: []contract.Slot{strategies.game}},
		{ID: championID, Title: "Champion", View: champion, Slots: []contract.Slot{champion.game}},
		{ID: friendID, Title: "Friend", View: friend, Slots: []contract.Slot{friend.game}},
		learning.Tab(),
	}}
}
