package mines

import (
	"testing"

	"quartet/engine/mines/missions"
	"quartet/scenes/dev/scenetest"
)

func TestOnlyAKeyOrATapOnItFocusesTheScriptAfterATouch(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		expectTyping := func(want bool) {
			p.T.Helper()
			p.Wait(0.1)
			if got := p.App.Stage().Typing(); got != want {
				p.T.Fatalf("the script has the focus: %v", got)
			}
		}
		p.Tap("Choose…", "Move, then fire")
		expectTyping(false)
		p.Type("west\ngamma")
		expectTyping(true)
		p.Tap("Play")
		p.Await("Mend it")
		p.Wait(0.5)
		p.Tap("Put away")
		p.Expect("Fail: step 1")
		expectTyping(false)
		p.Tap("Plan", "Play")
		p.Await("Mend it")
		p.Wait(0.5)
		p.Tap("Mend it")
		expectTyping(false)
		p.Tap("Script")
		expectTyping(true)
	})
}

func TestEveryBriefingIsShownWhole(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		for _, mission := range missions.Designed() {
			sceneOf(p).missions.open(mission)
			p.App.Stage().Invalidate()
			p.Expect(mission.Briefing)
		}
	})
}

func TestAScriptIsSteppedThroughHintedAtAndClearedOnTheBoard(t *testing.T) {
	p := scenetest.Open(t, Game())
	openMission(p, "Choose a partner")
	const script = "# mine\nsouth\nsouth delta\neast\neast\nnorth gamma"
	p.Type(script)
	p.Expect("Step 5 of 5")
	p.Tap("Back", "Back", "Step")
	p.Expect("Step 4 of 5")
	p.Find("Planning board")
	p.Tap("Hint")
	p.Await("step 1 should be")
	p.Expect("Step 1 of 5")
	p.Tap("Clear")
	p.Expect("Step 0 of 0")
	p.Tap("Undo")
	if got := sceneOf(p).missions.Now().Script; got != script {
		t.Errorf("the script is %q", got)
	}
}
