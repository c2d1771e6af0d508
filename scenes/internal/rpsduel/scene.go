package rpsduel

import "quartet/scenes/internal/ui"

// scene joins the tabs.
type scene struct {
	ui.Tabs
	machine    *machineTab
	strategies *strategyTab
	champion   *championTab
	friend     *friendTab
}

func newScene(env ui.Env) *scene {
	s := &scene{machine: newMachineTab(env), strategies: newStrategyTab(env), champion: newChampionTab(env), friend: newFriendTab(env)}
	s.All = []ui.Tab{{Name: "Machine", Scene: s.machine}, {Name: "Strategies", Scene: s.strategies}, {Name: "Champion", Scene: s.champion}, {Name: "Friend", Scene: s.friend}}
	s.machine.restore()
	s.strategies.restore()
	s.champion.restore()
	s.friend.restore()
	return s
}
