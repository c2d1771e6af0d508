package scenes

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

// leaveTraces changes every thing that is saved.
func leaveTraces(p *scenetest.Player) {
	p.Tap("Settings", "Name 1")
	p.Type("Team Red\n")
	p.Tap("Reduced motion", "Close", "Triangles")
	p.Type("000100102223u1001")
	p.Tap("Undo", "Bots")
	p.Wait(0.5) // for the tab to slide into place
	fastest := p.Find("Pace").At(0.01, 0.5)
	p.Drag(fastest, fastest)
	p.App.Follow("position=5x6:4445,0011")
	p.App.Follow("field=b..../...../.....&script=west;gamma")
	p.Tap("Missions", "Start", "gamma")
	p.Await("Three stars")
	p.Tap("Next", "alpha")
	p.App.Follow("tokens=1,2.5,3")
	p.Tap("Next turn", "Draft")
	p.Settle()
	p.Tap("New draft", "Player B: Person", "Deal")
	p.Await("picks a token")
	p.Tap("Token 2", "Token 2")
	p.App.Follow("human=0,-1,2;1,0,-1;-1,1,0")
	p.Tap("Opponent", "Habit", "Rock", "Champion", "Paper", "Paper", "Friend", "Rock", "I have it", "Scissors", "Machine", "Rock", "Build", "Add state", "Close")
}

func expectTraces(p *scenetest.Player) {
	p.Expect("3 of 144 stars")
	p.Tap("Continue: Rock paper scissors")
	p.Expect("Round 2 of 10")
	p.Tap("Build", "State 1", "Close", "Strategies")
	p.Expect("5/12", "Round 2")
	p.Tap("Champion")
	p.Expect("Round 3 of 50")
	p.Tap("Friend")
	p.Expect("Team Red wins the round")
	p.Tap("Menu", "Boxes")
	p.Expect("Player B picks a token")
	p.Tap("Classic")
	p.Expect("Turn 1 of 3", "2.5")
	p.Tap("Menu", "Mine clearing")
	p.Expect("2. Three in a row", "1 alpha")
	p.Tap("Sandbox")
	p.Expect("5×3, 1 mine", "1 west 2 gamma")
	p.Tap("Menu", "Triangles")
	p.Expect("4445")
	p.Tap("Bots")
	p.Expect("Pause 0.0 s")
	p.Tap("Play", "Redo")
	p.Expect("Triangle! Team Red goes again")
	if !p.App.ReducedMotion {
		p.T.Error("a setting was lost")
	}
}

func startWith(t *testing.T, save []byte) *scenetest.Player {
	p := scenetest.Start(t, games.Games()...)
	_ = p.Update(func([]byte) ([]byte, error) { return save, nil })
	p.App = nil
	p.Restart()
	return p
}

func TestEverythingSurvivesARestart(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	leaveTraces(p)
	p.Restart()
	if *writeFixture != "" {
		_ = os.WriteFile(*writeFixture, []byte(p.Saved()), 0o644)
	}
	expectTraces(p)
}

var writeFixture = flag.String("fixture", "", "write a save with something in every part to this `file`, for a new format")

// fixture returns a save that a release wrote. These must never be edited.
func fixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../engine/library/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func firstSave(t *testing.T) []byte { return fixture(t, "save-v1.json") }

func TestAVersion1SaveOpensWhole(t *testing.T) {
	p := startWith(t, firstSave(t))
	p.Restart() // so that it has been written in the new form, too
	expectTraces(p)
	p.OpenListed("First shot", "Continue")
	p.Expect("1. First shot", "1 gamma")
}

func TestAVersion2SaveOpensWhole(t *testing.T) {
	p := startWith(t, fixture(t, "save-v2.json"))
	expectTraces(p)
	p.OpenListed("1 variation", "Review")
	p.Tap("Variations")
	p.Expect("Variation 1", "Main line")
}

func TestEveryVersion1ScriptIsKept(t *testing.T) {
	scripts := `"mines/script/Sample mission": "east", "mines/script/Patrol 7": "west", "mines/tab"`
	p := startWith(t, bytes.Replace(firstSave(t), []byte(`"mines/tab"`), []byte(scripts), 1))
	p.OpenListed("Patrol 7", "Continue")
	p.Expect("uncharted water", "1 west")
	p.OpenListed("Sample mission", "Continue")
	p.Expect("1 east")
}

func TestImpossibleRecordsAreSetAsideAndCostNothingElse(t *testing.T) {
	for _, record := range []string{
		`"triangles/score/perfect": 999`, `"triangles/score/perfect": "12"`, `"mines/stars/Diamond": 70`, `"boxes/margin/Perfect": 99999`, `"rps/net/champion": -100001`,
	} {
		p := startWith(t, bytes.Replace(firstSave(t), []byte(`"records": {`), []byte(`"records": {`+record+","), 1))
		p.Expect("has a damaged part")
		p.Tap("OK")
		p.ExpectNot("Best:")
		expectTraces(p)
	}
}

func TestOneDamagedSettingCostsNoOther(t *testing.T) {
	p := startWith(t, bytes.Replace(firstSave(t), []byte(`"volume": 0.8`), []byte(`"volume": "loud"`), 1))
	p.Expect("settings/volume")
	p.Tap("OK")
	expectTraces(p)
}

func TestADamagedPartIsReportedAndTheRestOpens(t *testing.T) {
	p := startWith(t, bytes.Replace(firstSave(t), []byte("0001,0010,1001"), []byte("0001,0001"), 1))
	p.Tap("Triangles")
	p.Expect("has a damaged part", "kept aside")
	p.Tap("OK")
	p.Expect("4445")
}

func TestABrokenLinkLeavesTheSavesAlone(t *testing.T) {
	for link, want := range map[string]string{
		"scene=chess": "no scene", "position=0001,0001": "is drawn already", "field=..&script=gamma": "is even", "field=a&script=gama": "gama",
		"tokens=1,x": "not a number", "human=1,2": "at least 2 moves", "tokens=%zz": "invalid URL escape", "<b>=1": "names no game",
		"game=chess": "no game", "game=mission&script=gamma": "no game", "game=triangles&seats=me,you": "no player", "game=triangles&at=x": "not a whole number",
		"game=classic": "needs one list", "game=draft&deal=1,2&moves=1,1": "not on the table", "game=champion": "second seat", "game=workshop&machine=0;x": "State 0",
	} {
		p := startWith(t, firstSave(t))
		before := p.Saved()
		p.App.Follow(link)
		if p.Expect("That link is broken", want); p.Saved() != before {
			t.Errorf("%s changed the save", link)
		}
	}
}

func FuzzLinks(f *testing.F) {
	f.Add("https://example.org/#field=..c&script=east+gamma")
	f.Fuzz(func(t *testing.T, link string) {
		p := scenetest.Start(t, games.Games()...)
		p.App.Follow(link)
		if len(p.App.Stage().Outline().Controls) == 0 {
			t.Error("nothing can be pressed")
		}
	})
}
