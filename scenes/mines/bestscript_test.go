package mines

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"quartet/engine/library"
	"quartet/engine/mines/missions"
	"quartet/engine/mines/solver"
	"quartet/engine/timeline"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/ui"
)

// solversScript waits for the solver's script, and returns it.
func solversScript(p *scenetest.Player, b *workbench) string {
	p.T.Helper()
	p.Await("The solver's best script")
	return b.best.transport.Script.String()
}

func sceneOf(p *scenetest.Player) *Scene { return p.App.Open("mines").(*Scene) }

func TestTheBestScriptIsNoPartOfThePlayersWork(t *testing.T) {
	for name, begin := range map[string]func(*scenetest.Player){
		"painted": func(p *scenetest.Player) { p.Tap("Sandbox", "Field", "Fly it", "north", "alpha", "Best script") },
		"mission": func(p *scenetest.Player) { p.Tap("Start", "north", "alpha", "Best script", "Show it") },
		"file": func(p *scenetest.Player) {
			drop(p, "..c", "north alpha\n")
			p.Tap("Best script")
		},
		"link": func(p *scenetest.Player) {
			p.App.Follow("#field=..c&script=north+alpha")
			p.Tap("Best script")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := scenetest.Open(t, Game())
			begin(p)
			p.Await("scores pass (5)")
			p.Expect("1 north alpha")
			if link := p.App.Shared().Link(); strings.TrimSpace(link.Terms["script"]) != "north alpha" {
				t.Errorf("the link is %s", link.Fragment())
			}
			p.Restart()
			p.Tap("Mine clearing")
			p.Expect("1 north alpha", "Best script")
			if cards := p.App.Library().Cards(); len(cards) > 1 {
				t.Errorf("Your games has %v", cards)
			}
		})
	}
}

func TestTheBestScriptIsSteppedThroughBesideThePlayers(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.App.Follow("#field=..N../...../W...E/...../..S..&script=alpha")
		p.Tap("Best script")
		steps := strings.Count(solversScript(p, sceneOf(p).sandbox.workbench), "\n")
		p.Press("Home", "Right")
		p.Wait(1.5)
		p.Expect(fmt.Sprint("Step 1 of ", steps), "1 alpha")
		p.ExpectTidy()
		p.Tap("Yours")
		p.Await("Fail:")
		p.Tap("The solver's")
		p.Expect(fmt.Sprint(" of ", steps))
		p.Tap("Hide best")
		p.Expect("Step 1 of 1")
		p.ExpectNot("solver's")
	})
}

func TestEditsAndUndoReachOnlyThePlayersScript(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Start", "north", "Best script", "Show it")
	tab := sceneOf(p).missions
	solvers := solversScript(p, tab.workbench)
	p.Wait(3)
	p.Tap("Script")
	p.Press("Ctrl+A", "Ctrl+X")
	if p.Clipboard != "north" {
		t.Errorf("it cut %q", p.Clipboard)
	}
	p.Tap("Undo")
	if tab.Now().Script != "north" || tab.best.transport.Script.String() != solvers {
		t.Errorf("the scripts are %q and %q", tab.Now().Script, tab.best.transport.Script)
	}
	expectStars(p, 0)
}

func TestAnotherFieldPutsTheBestScriptAway(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "..c", "west\n")
	p.Tap("Best script")
	p.Await("scores pass (5)")
	drop(p, "a.b.c")
	p.Expect("1 west", "Best script")
	p.Tap("Paint")
	p.Expect("5×1, 3 mines")
}

func TestACopyOfTheSolversScriptEarnsNothingButAnotherDoes(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Start", "Best script", "Show it")
	solvers := strings.TrimSpace(solversScript(p, sceneOf(p).missions.workbench))
	p.Restart()
	p.Tap("Mine clearing")
	for _, attempt := range []struct {
		script, says string
		stars        int
	}{
		{" " + strings.ToUpper(solvers), "A copy of the solver's script earns no stars", 0},
		{"\n" + solvers, "A copy of the solver's script earns no stars", 0},
		{ui.Either(solvers == "gamma", "delta", "gamma"), "Three stars", 3},
		{solvers, "A copy of the solver's script earns no stars", 3},
	} {
		p.Tap("Script")
		p.Press("Ctrl+A")
		p.Type(attempt.script)
		p.Press("Ctrl+Enter")
		p.Await(attempt.says)
		expectStars(p, attempt.stars)
	}
}

func TestAScriptWrittenBeforeTheSolversWasSeenStillEarns(t *testing.T) {
	best, _ := solver.Solve(t.Context(), missions.Designed()[0].Field)
	p := scenetest.Open(t, Game())
	p.Tap("Start")
	p.Type(strings.TrimSpace(best.Script.String()))
	p.Tap("Best script", "Show it")
	p.Await("scores pass (5)")
	expectStars(p, 0)
	p.Tap("Yours")
	p.Await("Three stars")
}

// solversRecord is the solver's script as the release saved it, in place of the player's record of an ID.
func solversRecord(own timeline.Record, id string) timeline.Record {
	own.Origin, own.Terms = timeline.Solver, maps.Clone(own.Terms)
	own.Terms["script"], own.Terms["own"] = "gamma\n", id
	return own
}

func TestTheSolversScriptsInAnOlderSaveOpenAndLeadToThePlayers(t *testing.T) {
	for _, edited := range []bool{false, true} {
		p := scenetest.Open(t, Game())
		p.Tap("Start", "north", "Sandbox", "Field", "Fly it", "west")
		p.App.SaveNow()
		games := p.App.Library()
		for _, slot := range []string{"mines/mission", "mines/sandbox"} {
			mark, _ := games.Bookmark(slot)
			own, _ := games.Game(mark.ID)
			solvers := solversRecord(own, mark.ID)
			if edited {
				games.Put(slot, solvers, [2]string{}, true)
				games.SetBookmark(slot, library.Bookmark{ID: slot})
			} else {
				solvers.Terms["untouched"] = "yes"
				games.SetBookmark(slot, library.Bookmark{Unplayed: &solvers})
			}
		}
		p.Restart()
		p.Tap("Mine clearing", "Missions")
		if !edited { // the solver can give it again, so the tabs go back to the player's
			p.Expect("1 north")
			p.Tap("Sandbox")
			p.Expect("1 west")
			continue
		}
		p.Tap("Script")
		p.Press("Ctrl+A", "Ctrl+X")
		p.App.Stage().Paste(p.Clipboard)
		p.Await("earns no stars: the solver wrote this script")
		expectStars(p, 0)
		p.Tap("My script")
		p.Expect("1 north")
		p.Tap("Sandbox")
		p.Expect("1 gamma", "Your own are in Your games")
		p.OpenListed("my.field", "Continue")
		p.Expect("1 west")
	}
}
