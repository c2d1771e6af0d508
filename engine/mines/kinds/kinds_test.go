package kinds

import (
	"testing"

	"quartet/engine/mines/missions"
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
	mission := missions.OfDay("2027-01-31")
	mission.ID, mission.Title = "an ID", "A title"
	plan, err := Mission.Read(t.Context(), Mission.Write(ForMission(mission)))
	plan.Mission.Field = mission.Field
	if err != nil || plan.Mission != mission {
		t.Errorf("it comes back as %+v, %v", plan.Mission, err)
	}
}

func TestADaysSavedBriefingDoesNotSpeakOfToday(t *testing.T) {
	saved := Mission.Write(ForMission(missions.OfDay("2027-01-31")))
	saved.Terms[briefingTerm] = "Any pass counts for Today's four. Par earns three stars."
	plan, err := Mission.Read(t.Context(), saved)
	if want := "Any pass counts for 31 January 2027. Par earns three stars."; err != nil || plan.Mission.Briefing != want {
		t.Errorf("the briefing is %q, %v", plan.Mission.Briefing, err)
	}
}
