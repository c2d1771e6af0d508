package kinds

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"quartet/assets"
	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The terms that a mission has besides the sandbox's.
const (
	missionTerm  = "mission" // its ID
	briefingTerm = "briefing"
	parTerm      = "par"
	dayTerm      = "day"
)

// The most stars and the best score, under each mission's ID. No run has more than 52 volleys of four.
var (
	BestStars = library.Award{Prefix: "mines/stars/", Most: 3}
	BestScore = library.Award{Prefix: "mines/score/", Most: 4 * mines.MaxDepth * mines.MinePoints}
)

// Mission is a plan for one of the game's own fields. A link to it opens in the sandbox, where it earns nothing.
var Mission = &kind.Format[Plan]{
	ID:      "mission",
	Private: true,
	Awards:  []library.Award{BestStars, BestScore},
	Read:    readMission,
	Write:   writeMission,
	Shared:  sandboxLink,
	First:   func() Plan { return ForMission(missions.Sample()) },
	Blank:   func(p Plan) bool { return p.Untouched || p.Script == "" },
	Size:    Plan.size,
}

// ForMission returns a mission as it is before any work on it.
func ForMission(mission missions.Mission) Plan {
	p := newPlan(mission.Field)
	p.Mission, p.Title = mission, mission.Title
	if p.IsSample() {
		p.Script, p.Untouched = assets.SampleScript, true
	}
	return p
}

// IsSample reports whether the plan is for the sample mission.
func (p Plan) IsSample() bool { return p.Mission.ID == missions.SampleID }

// MissionEntry returns the ID, in Your games, of the script that the plan's mission opens with. It is empty
// if there is no mission, and for the sample: each edit of that is an entry of its own, so it stays as it ships.
func (p Plan) MissionEntry() string {
	if p.Mission.ID == "" || p.IsSample() {
		return ""
	}
	return "mission/" + p.Mission.ID
}

func writeMission(p Plan) timeline.Record {
	record := writeSandbox(p)
	record.Terms[missionTerm] = p.Mission.ID
	record.Terms[briefingTerm] = p.Mission.Briefing
	record.Terms[parTerm] = strconv.Itoa(p.Mission.Par)
	record.Terms[dayTerm] = string(p.Mission.Day)
	return withoutEmptyTerms(record)
}

func readMission(_ context.Context, record timeline.Record) (Plan, error) {
	mission, err := missionIn(upgradeMission(record))
	p := readScript(record)
	p.Mission, p.Title, p.Field = mission, mission.Title, mission.Field
	return p, err
}

// missionIn takes a generated field from the record, so that it outlasts any change to the generator.
func missionIn(record timeline.Record) (missions.Mission, error) {
	terms := record.Terms
	id := terms[missionTerm]
	if id == missions.SampleID {
		return missions.Sample(), nil
	}
	if place := missions.Place(id); place >= 0 {
		return missions.Designed()[place], nil
	}
	par, err := strconv.Atoi(terms[parTerm])
	if err != nil || id == "" {
		return missions.Mission{}, fmt.Errorf("there is no mission %s", textfile.Quote(id))
	}
	mission := missions.Mission{ID: id, Title: cmp.Or(record.Title, id), Briefing: terms[briefingTerm], Par: par}
	if day, isDate := daily.Parse(terms[dayTerm]); isDate {
		mission.Day = day
		mission.Briefing = missions.BriefingOf(day) // an older save's speaks of today
	}
	mission.Field, err = mines.ParseOneLine(terms[fieldTerm])
	return mission, err
}

// upgradeMission is for older saves, which left some terms to be read from a mission's name. It is the only
// code that does so. Format 1 has no field for a patrol, and format 2 at first had no day.
func upgradeMission(record timeline.Record) timeline.Record {
	name := record.Terms[missionTerm]
	var number uint64
	if _, err := fmt.Sscanf(name, "Patrol %d", &number); err == nil && record.Terms[fieldTerm] == "" {
		return writeMission(ForMission(missions.Generate(number)))
	}
	if date, isDaily := strings.CutPrefix(name, "Challenge of "); isDaily && record.Terms[dayTerm] == "" {
		record.Terms = maps.Clone(record.Terms)
		record.Terms[dayTerm] = date
	}
	return record
}
