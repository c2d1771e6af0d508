package kinds

import (
	"testing"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/library/save"
	"quartet/engine/mines"
	"quartet/engine/mines/missions"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

func TestAPatrolThatWasSavedWithNoFieldIsMadeAgain(t *testing.T) {
	saved := timeline.Record{Setup: timeline.Setup{Terms: timeline.Terms{"mission": "Patrol 7", "script": "gamma"}}}
	plan, err := Mission.Read(t.Context(), saved)
	want := missions.Generate(7)
	if err != nil || plan.Script != "gamma" || plan.Title != want.Title || plan.Mission.Par != want.Par || plan.Field.String() != want.Field.String() {
		t.Errorf("it opens as %+v, %v", plan, err)
	}
}

func TestAMissionsDayAndTitleAreSavedApartFromItsID(t *testing.T) {
	mission := missions.OfDay("2027-01-31", daily.Ungraded)
	mission.ID, mission.Title = "an ID", "A title"
	plan, err := Mission.Read(t.Context(), Mission.Write(ForMission(mission)))
	plan.Mission.Field = mission.Field
	if err != nil || plan.Mission != mission {
		t.Errorf("it comes back as %+v, %v", plan.Mission, err)
	}
}

func TestADaysSavedBriefingDoesNotSpeakOfToday(t *testing.T) {
	saved := Mission.Write(ForMission(missions.OfDay("2027-01-31", daily.Ungraded)))
	saved.Terms[briefingTerm] = "Any pass counts for Today's four. Par earns three stars."
	plan, err := Mission.Read(t.Context(), saved)
	if want := "Any pass counts for 31 January 2027. Par earns three stars."; err != nil || plan.Mission.Briefing != want {
		t.Errorf("the briefing is %q, %v", plan.Mission.Briefing, err)
	}
}

func TestTheSolversScriptEarnsAgainOnceItHasToBeRecalled(t *testing.T) {
	records := library.Open(new(save.Memory), nil, func(trouble string) { t.Error(trouble) })
	plan := ForMission(missions.Designed()[0])
	solvers, _ := mines.ParseScript(textfile.File{Text: "gamma"})
	plan.NoteShown(records, "2027-01-31", solvers)
	plan.Script = "Gamma\n"
	for day, want := range map[daily.Day]timeline.Origin{"2027-01-31": timeline.Solver, "2027-02-01": timeline.Solver, "2027-02-02": timeline.Own} {
		if got := plan.Author(records, day); got != want {
			t.Errorf("on %s its author is %q", day, got)
		}
	}
}
