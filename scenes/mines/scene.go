package mines

import (
	"cmp"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
)

// Scene joins the missions, the lessons, the sandbox and homework.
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
	lessons := learn.NewTab(env, course)
	s.Teacher, lessons.OnDaily = lessons, s.missions.openDaily
	s.Tabs = contract.Tabs{
		{ID: "Missions", Title: "Missions", View: s.missions, Slots: []contract.Slot{s.missions.Editor}},
		lessons.Tab(),
		{ID: "Sandbox", Title: "Sandbox", View: s.sandbox, Slots: []contract.Slot{s.sandbox.Editor}},
		{ID: homeworkTabName, Title: homeworkTabName, View: homework, Slots: []contract.Slot{homework.Editor}, Hidden: homework.empty},
	}
	return s
}

// missionField is what a script runs on that comes to an empty sandbox alone.
func (s *Scene) missionField() *mines.Field {
	if _, loading := s.missions.Loading(); loading {
		return sampleMission().Field
	}
	return s.missions.Now().Field
}

// TakeFiles opens dropped files in the sandbox.
func (s *Scene) TakeFiles(files []textfile.File) bool {
	s.sandbox.env.Turn("Sandbox")
	s.sandbox.take(files)
	return true
}

// OpenPaths plays a field and a script from the disk, and refuses any fault in them. A path may be empty.
func (s *Scene) OpenPaths(fieldPath, scriptPath string) error {
	var d delivery
	read := func(path string, add func(textfile.File) error) error {
		if path == "" {
			return nil
		}
		file, err := textfile.Open(path)
		if err != nil {
			return err
		}
		return add(file)
	}
	addSoundScript := func(file textfile.File) error {
		if _, err := mines.ParseScript(file); err != nil {
			return err
		}
		return d.addScript(file)
	}
	if err := cmp.Or(read(fieldPath, d.addField), read(scriptPath, addSoundScript)); err != nil {
		return err
	}
	s.sandbox.env.Turn("Sandbox")
	s.sandbox.deliver(d)
	return nil
}
