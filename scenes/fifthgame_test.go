package scenes

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func TestAFifthGameGetsUndoSavesLinksAndAPlaceInYourGames(t *testing.T) {
	games := append(games.Games(), nimGame()) // the one line that registers it
	p := scenetest.Start(t, games...)
	p.ExpectTidy()
	p.Tap("Nim", "Take 3", "Take 2", "Undo", "Take 1")
	p.Expect("9 sticks left, Player 1 to take")

	p.Restart()
	p.Tap("Continue: Nim")
	p.Expect("9 sticks left")

	stranger := scenetest.Start(t, games...)
	stranger.App.Stage().Paste(p.Link())
	stranger.Expect("9 sticks left")

	p.Tap("Computer")
	for _, left := range []string{"8 sticks", "4 sticks", "Computer wins"} {
		p.Tap("Take 2")
		p.Await(left)
	}
	p.OpenListed("9 sticks left, Player 1 to take · 1 variation", "Continue")
	p.Tap("Variations", "Variation 1")
	p.Expect("8 sticks left")
}

func TestTheFifthGameSurvivesTheMonkey(t *testing.T) { scenetest.Monkey(t, nimGame()) }

func TestTheGuideShowsTheFifthGameAsItIs(t *testing.T) {
	source, sourceErr := os.ReadFile("nim_test.go")
	guide, guideErr := os.ReadFile("../docs/adding-a-game.md")
	if sourceErr != nil || guideErr != nil {
		t.Fatal(sourceErr, guideErr)
	}
	if lines := strings.Count(string(source), "\n"); lines >= 200 {
		t.Errorf("it has %d lines", lines)
	}
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(guide), -1)
	if len(blocks) != 4 {
		t.Errorf("the guide has %d steps of code", len(blocks))
	}
	for _, block := range blocks {
		if !strings.Contains(string(source), block[1]) {
			t.Errorf("this is not in nim_test.go:\n%s", block[1])
		}
	}
}
