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
