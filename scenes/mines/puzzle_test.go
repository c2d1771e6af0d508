package mines

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"quartet/engine/library/daily"
	"quartet/engine/mines/solver"
	"quartet/scenes/dev/scenetest"
)

func openMission(p *scenetest.Player, name string) {
	p.Tap("Choose…")
	p.ExpectTidy()
	p.Tap(name)
}

func TestMendingAScriptEarnsThreeStars(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		openMission(p, "Move, then fire")
		p.Type("west\ngama")
		p.Expect(`Line 2: unknown word "gama"; did you mean "gamma"?`)
		p.ExpectTidy()
		p.Press("Left", "m", "Ctrl+Enter")
		p.Await("step 1 sank to the mine marked * (1 west)")
		p.Press("Home", "Backspace", " ", "Ctrl+Enter")
		p.Await("Three stars: 3 points")
		p.ExpectTidy()
		p.Tap("Next")
		p.Expect("9. Fire, then move")
		openMission(p, "Move, then fire")
		p.Expect("west gamma")
	})
}

func TestFlyingWritesTheScript(t *testing.T) {
	p := scenetest.Open(t, Game())
	openMission(p, "Fire, then move")
	p.Press("Escape", "f", "g", "Left", "Escape")
	p.Wait(1.5)
	if p.Sees("Fail") {
		t.Error("an unfinished flight is called a failure")
	}
	p.Tap("west", "gamma")
	p.Await("Three stars")
	p.Expect("1 gamma west 2 west gamma")
}

func TestTheViewFollowsTheCaret(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Script")
	p.Press("Ctrl+Home", "Down")
	p.Tap("Show the slice")
	p.Expect("Step 2 of 8", "Slice, 5×7")
	b := p.App.Open("mines").(*Scene).missions.workbench
	if targets := b.moment().Targets; len(targets) != 3 || targets[0].Y != -2 {
		t.Errorf("the footprint is %v", targets)
	}
}

func TestHintsAndTheBestScript(t *testing.T) {
	p := scenetest.Open(t, Game())
	openMission(p, "Hold your fire")
	p.Tap("Hint")
	p.Await("for step 1, write east gamma")
	p.Tap("gamma", "gamma", "Hint")
	p.Await("for par, step 1 should be east gamma")
	p.Tap("Best script", "Show it")
	p.Await("pass (23)")
	if p.Sees("Three stars") || p.Has("Next") {
		t.Error("the solver's script earned stars")
	}
	p.Expect("1 gamma 2 gamma")
	p.Tap("Choose…", "Endless patrols", "Fly the patrol")
	p.Await("uncharted water")
}

func TestPaintingSavingAndOpening(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Folder = p.T.TempDir()
		p.Tap("Sandbox", "Field")
		p.Await("Par 5")
		p.Tap("Fewer Height", "Width")
		p.Type("8\n")
		p.Expect("9×5, 1 mine")
		p.ExpectTidy()

		path := filepath.Join(p.Folder, "my.script.out")
		if err := os.WriteFile(path, []byte("precious"), 0o644); err != nil {
			p.T.Fatal(err)
		}
		p.Tap("Fly it", "delta", "Save", "The report")
		p.ExpectTidy()
		p.Tap("Save", "Cancel")
		if kept, _ := os.ReadFile(path); string(kept) != "precious" {
			p.T.Fatal("the file was replaced without leave")
		}
		p.Tap("Save", "Replace")
		p.Await("Saved my.script.out")
		if saved, _ := os.ReadFile(path); !strings.HasSuffix(string(saved), "pass (5)\n") {
			p.T.Fatalf("saved %q", saved)
		}
		p.Tap("Erase", "Paint", "Clear", "Open", "my.script.out", "Open")
		p.Await("pass (5)")
	})
}

func TestATypedNameGetsTheEndingThatItLacks(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Folder = t.TempDir()
	p.App.Follow("#field=.../..e/...&script=alpha")
	for typed, saved := range map[string]string{"first": "first.out", "second.txt": "second.txt"} {
		p.Tap("Save", "The report")
		p.Type(typed + "\n")
		p.Await("Saved " + saved)
		if _, err := os.Stat(filepath.Join(p.Folder, saved)); err != nil {
			t.Error(err)
		}
	}
}

func TestADaysMissionBelongsToItsDate(t *testing.T) {
	p := scenetest.Open(t, Game())
	now := time.Date(2027, 1, 31, 23, 59, 0, 0, time.UTC)
	clock := func() time.Time { return now }
	p.App.Clock = clock
	sceneOf(p).Challenge(p.App.Today())
	p.Await("Any pass counts for 31 January 2027")

	now = now.Add(2 * time.Minute)
	p.Restart()
	p.App.Clock = clock
	p.Tap("Mine clearing")
	p.Expect("Not today's field: a pass counts for 31 January 2027")
	best, _ := solver.Solve(t.Context(), sceneOf(p).missions.Now().Field)
	p.Tap("Script")
	p.Type(best.Script.String())
	p.Await("It counts for 31 January 2027")
	if records := p.App.Library(); daily.Stars(records, "2027-01-31", "mines") != 3 || daily.Stars(records, "2027-02-01", "mines") != 0 {
		t.Error("the stars went to another day")
	}
}
