package mines

import (
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
)

const missionsID, sandboxID, raceID, homeworkID contract.TabID = "Missions", "Sandbox", "Race", "Homework"

// Scene joins the missions, the lessons, the sandbox, races and homework.
type Scene struct {
	contract.Tabs
	contract.Teacher
	missions *missionTab
	sandbox  *sandbox
}

func newScene(env contract.Env) *Scene {
	s := &Scene{missions: newMissionTab(env)}
	homework := newHomeworkTab(env, s.TakeFiles)
	s.sandbox = newSandbox(env, s.missionField, homework.set)
	form := &raceForm{env: env, chosen: 1}
	races := newRaceTab(env, func() { s.sandbox.WhenReady(func() { form.show(s.sandbox.Now().Field) }) })
	learning := learn.NewTab(env, lessons)
	learning.OnDaily = s.missions.openDaily
	learning.OnMission, s.missions.onwards = s.missions.meet, learning.Onwards
	s.missions.onLearn = func() { learning.Teach("") }
	s.Teacher = learning
	s.Tabs = contract.Tabs{
		{ID: missionsID, Title: "Missions", View: s.missions, Slots: []contract.Slot{s.missions.Editor}},
		learning.Tab(),
		{ID: sandboxID, Title: "Sandbox", View: s.sandbox, Slots: []contract.Slot{s.sandbox.Editor}},
		{ID: homeworkID, Title: "Homework", View: homework, Slots: []contract.Slot{homework.Editor}, Hidden: homework.empty},
		{ID: raceID, Title: "Race", View: races, Slots: []contract.Slot{races.Game}},
	}
	return s
}

// missionField is what a script runs on that comes to an empty sandbox alone.
func (s *Scene) missionField() *mines.Field {
	if s.missions.Loading() {
		return missions.Sample().Field
	}
	return s.missions.Now().Field
}

// TakeFiles opens dropped files in the sandbox.
func (s *Scene) TakeFiles(files []textfile.File) bool {
	s.sandbox.env.Turn(sandboxID)
	s.sandbox.take(files)
	return true
}

// OpenPaths plays a field and a script from the disk, and refuses any fault in them. A path may be empty.
func (s *Scene) OpenPaths(fieldPath, scriptPath string) error {
	delivery, err := kinds.OpenPaths(fieldPath, scriptPath)
	if err != nil {
		return err
	}
	s.sandbox.env.Turn(sandboxID)
	s.sandbox.deliver(delivery)
	return nil
}
