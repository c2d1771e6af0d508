package minefield

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/save"
	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
)

const (
	missionKey = "mines/mission"
	sandboxKey = "mines/sandbox"
	// These are followed by a mission's name.
	scriptKey = "mines/script/"
	starsKey  = "mines/stars/"
	scoreKey  = "mines/score/"
)

// savedMission holds the whole mission, so that a patrol outlasts any change to the generator.
type savedMission struct {
	Name     string `json:"name"`
	Briefing string `json:"briefing"`
	Field    string `json:"field"`
	Par      int    `json:"par"`
}

type savedSandbox struct {
	Field      string `json:"field"`
	Script     string `json:"script"`
	FieldName  string `json:"fieldName"`
	ScriptName string `json:"scriptName"`
	Painting   bool   `json:"painting"`
}

func (s *missionTab) Save() {
	s.env.Saves().Set(missionKey, savedMission{s.current.Name, s.current.Briefing, s.current.Field.String(), s.current.Par})
	// The solver's script does not displace the player's own.
	if script := s.buffer.String(); s.buffer.Version() > 0 && (script != s.given || script == "") {
		s.env.Saves().Set(scriptKey+s.current.Name, script)
	}
}

func (s *missionTab) restore() {
	restored := ui.Restore(s.env, missionKey, func(saved savedMission) error {
		field, err := mines.ParseField(textfile.New("field", saved.Field))
		if err == nil {
			s.open(missions.Mission{Name: saved.Name, Briefing: saved.Briefing, Field: field, Par: saved.Par})
		}
		return err
	})
	if !restored {
		s.open(s.sample())
	}
	if s.current.Name == sampleName {
		s.play()
	}
}

func (s *sandbox) Save() {
	if s.saved != (savedAs{s.field, s.buffer.Version(), s.painting}) { // a large field is slow to write out
		s.saved = savedAs{s.field, s.buffer.Version(), s.painting}
		s.env.Saves().Set(sandboxKey, savedSandbox{s.field.String(), s.buffer.String(), s.fieldName, s.scriptName, s.painting})
	}
}

// savedAs tells whether the sandbox has changed.
type savedAs struct {
	field    *mines.Field
	version  int
	painting bool
}

func (s *sandbox) restore() {
	ui.Restore(s.env, sandboxKey, func(saved savedSandbox) error {
		field, err := mines.ParseField(textfile.New("field", saved.Field))
		if err == nil {
			s.load(field, saved.Script)
			s.fieldName, s.scriptName, s.painting = saved.FieldName, saved.ScriptName, saved.Painting
		}
		return err
	})
}

func starsOf(saves *save.Store, mission missions.Mission) int {
	stars, _ := saves.Record(starsKey + mission.Name)
	return stars
}

var designedMissions = sync.OnceValue(missions.All)

func record(saves *save.Store) string {
	stars := 0
	for _, mission := range designedMissions() {
		stars += starsOf(saves, mission)
	}
	return ui.Either(stars == 0, "", fmt.Sprintf("%d of %d stars", stars, 3*len(designedMissions())))
}

// link opens a field, with a slash between rows, and a script, with a semicolon between steps.
func link(values map[string]string) (func(ui.Scene), error) {
	fieldText, hasField := values["field"]
	scriptText, hasScript := values["script"]
	if !hasField && !hasScript {
		return nil, nil
	}
	field, script := textfile.New("field", strings.ReplaceAll(fieldText, "/", "\n")), textfile.New("script", strings.ReplaceAll(scriptText, ";", "\n"))
	_, fieldErr := mines.ParseField(field)
	_, scriptErr := mines.ParseScript(script)
	return func(opened ui.Scene) {
		s := opened.(*Scene)
		s.Turn(s.sandbox)
		_ = s.sandbox.open(&field, ui.Either(hasScript, &script, nil)) // the field has been read once already
	}, errors.Join(fieldErr, scriptErr)
}
