package scenes

import (
	"errors"
	"os"
	"testing"

	"quartet/engine/text/textfile"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func TestFilesOnTheCommandLineOpenInTheirGame(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"field": "h....\r\n", "script": "\r\n\r\nWest Gamma\r\n",
		"record": "# a remark\n0001,0010,1001\n", "broken": "0001,0001",
		"page":     "ann (Player 1) against bob (Player 2)\nResult: won, 1-0\nLines: 0001,0010\n",
		"link.url": "[InternetShortcut]\r\nURL=https://example.org/#scene=boxes\r\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for want, paths := range map[string][]string{
		"pass (3)": {"script", "field"}, "1001": {"record"}, "A game is its lines in order": {"broken"}, "bob": {"page"}, "Player A": {"link.url"},
	} {
		p := scenetest.Start(t, games.Games()...)
		if err := openFiles(p.App, paths); err != nil {
			t.Fatal(err)
		}
		p.Await(want)
	}
}

func TestARecordDroppedOnAnotherGameOpensInTriangles(t *testing.T) {
	for _, record := range []string{"0001,0010,1001", "3x3:0001,0010,1001", `{"names":["a","b"],"lines":"0001,0010,1001"}`} {
		p := scenetest.Start(t, games.Games()...)
		p.Tap("Mine clearing")
		p.App.Drop([]textfile.File{textfile.New("game.txt", record)})
		p.Await("1001")
		if title := p.App.Title(); title != "Triangles, Review – Quartet" {
			t.Errorf("%s opened in %s", record, title)
		}
	}
}

func TestBadFilesAreRefusedBeforeAWindowOpens(t *testing.T) {
	app := scenetest.Start(t, games.Games()...).App
	if err := openFiles(app, []string{"a", "b", "c"}); !errors.Is(err, ErrOptions) {
		t.Errorf("three files: %v", err)
	}
	if _, inFile := errors.AsType[*textfile.Error](openFiles(app, []string{"absent"})); !inFile {
		t.Error("a missing file is not a fault in a file")
	}
}
