package minefield

import (
	"quartet/engine/mines"
	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
)

// Scene joins the missions and the sandbox.
type Scene struct {
	ui.Tabs
	missions *missionTab
	sandbox  *sandbox
}

func newScene(env ui.Env) *Scene {
	s := &Scene{missions: newMissionTab(env), sandbox: newSandbox(env)}
	s.All = []ui.Tab{{Name: "Missions", Scene: s.missions}, {Name: "Sandbox", Scene: s.sandbox}}
	s.missions.restore()
	s.sandbox.restore()
	return s
}

// toSandbox turns to the sandbox. An empty one takes the mission's field, so that a lone script has one to run on.
func (s *Scene) toSandbox() {
	if s.sandbox.field.Count() == 0 {
		s.sandbox.change(s.missions.field)
	}
	s.Turn(s.sandbox)
}

// TakeFiles opens dropped files in the sandbox.
func (s *Scene) TakeFiles(files []textfile.File) bool {
	s.toSandbox()
	s.sandbox.take(files)
	return true
}

// OpenPaths plays a field and a script from the disk, and refuses any fault in them. A path may be empty.
func (s *Scene) OpenPaths(fieldPath, scriptPath string) error {
	var files [2]*textfile.File
	for i, path := range []string{fieldPath, scriptPath} {
		if path == "" {
			continue
		}
		file, err := textfile.Open(path)
		if err == nil && i == 1 {
			_, err = mines.ParseScript(file)
		}
		if err != nil {
			return err
		}
		files[i] = &file
	}
	s.toSandbox()
	return s.sandbox.open(files[0], files[1])
}
