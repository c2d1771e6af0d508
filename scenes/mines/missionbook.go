package mines

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"quartet/assets"
	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/ui"
)

// The sample mission is the Diamond, with a script that leaves room to do better.
const sampleName, diamondName = "Sample mission", "Diamond"

var designedMissions = sync.OnceValue(missions.All)

// indexOf returns -1 for the sample and for patrols.
func indexOf(name string) int {
	return slices.IndexFunc(designedMissions(), func(m missions.Mission) bool { return m.Name == name })
}

func sampleMission() missions.Mission {
	sample := designedMissions()[indexOf(diamondName)]
	sample.Name, sample.Briefing = sampleName, "Watch a script clear four mines. Then write your own."
	return sample
}

// firstSheet returns a mission as it is before any work on it, and the ID under which that work is kept.
// The sample has none, so each edit of it is a sheet of its own and the sample stays as it ships.
func firstSheet(mission missions.Mission) (id string, first sheet) {
	first = sheet{Mission: mission, fieldName: usualFieldName, scriptName: usualScriptName}
	if mission.Name == sampleName {
		first.script, first.untouched = assets.SampleScript, true
		return "", first
	}
	return "mission/" + mission.Name, first
}

// missionOf takes a patrol's field from the save where that has one, so that it outlasts any change to the generator.
func missionOf(terms timeline.Terms) (missions.Mission, error) {
	name := terms[missionTerm]
	var seed uint64
	switch _, notPatrol := fmt.Sscanf(name, "Patrol %d", &seed); {
	case name == sampleName:
		return sampleMission(), nil
	case indexOf(name) >= 0:
		return designedMissions()[indexOf(name)], nil
	case terms[fieldTerm] == "" && notPatrol == nil:
		return missions.Generate(seed), nil
	}
	par, err := strconv.Atoi(terms[parTerm])
	if err != nil || name == "" {
		return missions.Mission{}, fmt.Errorf("there is no mission %s", textfile.Quote(name))
	}
	field, err := fieldOf(terms)
	return missions.Mission{Name: name, Briefing: terms[briefingTerm], Field: field, Par: par}, err
}

var missionFormat = &session.WorkKind[sheet]{
	Title:   "Mine clearing: Missions",
	Preview: sheet.preview,
	Format: &kind.Format[sheet]{
		ID: "mission", Private: true,
		Read: func(_ context.Context, record timeline.Record) (s sheet, err error) {
			s = scriptOf(record)
			s.Mission, err = missionOf(record.Terms)
			return s, err
		},
		Write: sheet.record, Shared: sheet.link, Size: sheet.size,
		First:  func() sheet { _, sample := firstSheet(sampleMission()); return sample },
		Blank:  func(s sheet) bool { return s.untouched || s.script == "" },
		Awards: []library.Award{bestStars, bestScore},
	},
}

// The most stars and the best score, for each mission. No run has more than 52 volleys of four.
var (
	bestStars = library.Award{Prefix: "mines/stars/", Most: 3}
	bestScore = library.Award{Prefix: "mines/score/", Most: 4 * mines.MaxDepth * mines.MinePoints}
)

func starsOf(records *library.Library, mission missions.Mission) int {
	stars, _ := bestStars.Best(records, mission.Name)
	return stars
}

func progress(records *library.Library) (words string, share float64) {
	stars := 0
	for _, mission := range designedMissions() {
		stars += starsOf(records, mission)
	}
	all := 3 * len(designedMissions())
	return ui.Either(stars == 0, "", fmt.Sprintf("%d of %d stars", stars, all)), float64(stars) / float64(all)
}
