package scenes

import (
	"bytes"
	"os"
	"testing"

	"quartet/scenes/internal/catalogue"
	"quartet/scenes/internal/scenetest"
)

// leaveTraces changes every thing that is saved.
func leaveTraces(p *scenetest.Player) {
	p.Tap("Settings", "Name 1")
	p.Type("Team Red")
	p.Tap("Reduced motion", "Close", "Triangles")
	p.Type("000100101001")
	p.Tap("Undo", "Bots")
	fastest := p.Find("Pace").At(0.01, 0.5)
	p.Drag(fastest, fastest)
	p.App.Follow("position=5x6:4445,0011")
	p.App.Follow("field=b..../...../.....&script=west;gamma")
	p.Tap("Missions", "Start", "gamma")
	p.Await("Three stars")
	p.Tap("Next", "alpha")
	p.App.Follow("tokens=1,2.5,3")
	p.Tap("Next turn", "Draft", "New draft", "Player B: Person", "Deal")
	p.Await("picks a token")
	p.Tap("Token 2", "Token 2")
	p.App.Follow("human=0,-1,2;1,0,-1;-1,1,0")
	p.Tap("Habit", "Rock", "Champion", "Paper", "Paper", "Friend", "Rock", "Scissors", "Machine", "Rock", "Build", "Add state", "Close")
}

func expectTraces(p *scenetest.Player) {
	p.Expect("3 of 72 stars")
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
	p := scenetest.Start(t, catalogue.Games()...)
	_ = p.Update(func([]byte) ([]byte, error) { return save, nil })
	p.App = nil
	p.Restart()
	return p
}

func TestEverythingSurvivesARestart(t *testing.T) {
	p := scenetest.Start(t, catalogue.Games()...)
	leaveTraces(p)
	p.Restart()
	expectTraces(p)
}

// testdata/save-v1.json was written by the first release, and must never be edited.
func firstSave(t *testing.T) []byte {
	data, err := os.ReadFile("testdata/save-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAVersion1SaveOpensWhole(t *testing.T) { expectTraces(startWith(t, firstSave(t))) }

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
		"tokens=1,x": "not a number", "human=1,2": "3 rows", "tokens=%zz": "invalid URL escape", "<b>=1": "not one of",
	} {
		p := startWith(t, firstSave(t))
		p.App.Follow(link)
		p.Expect("That link is broken", want)
		p.App.SaveNow()
		if after, _ := p.Read(); !bytes.Equal(after, firstSave(t)) {
			t.Errorf("%s changed the save", link)
		}
	}
}

func FuzzLinks(f *testing.F) {
	f.Add("https://example.org/#field=..c&script=east+gamma")
	f.Fuzz(func(t *testing.T, link string) {
		p := scenetest.Start(t, catalogue.Games()...)
		p.App.Follow(link)
		if len(p.App.Stage().Outline().Controls) == 0 {
			t.Error("nothing can be pressed")
		}
	})
}
