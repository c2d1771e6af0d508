package triangles

import (
	"strings"
	"testing"

	"quartet/engine/text/textfile"
)

func TestGamesAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"-": "-", "": "-", "0001, 0010\r\n1001,": "0001,0010,1001", `"5x6:4445"`: "5x6:4445", "3 × 3: -": "3x3:-", "4X4:0001": "0001",
		"0001,0001": "move 2: 0001 is drawn already", "3x3:2223": "move 1: 2223 is off the board",
		"8x8:-": "a board has 3 to 7 points a side", "big:-": `"big" is not a board's size`, "0001,1": `move 2: "1" is not four digits`,
	} {
		game, err := ParseGame(text)
		if err == nil && game.String() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, %v", text, game, err)
		}
	}
}

func FuzzParseGame(f *testing.F) {
	f.Add("5x6:0001, 0010;1001")
	f.Fuzz(func(t *testing.T, text string) {
		game, err := ParseRecord(textfile.New("f", text))
		if err != nil {
			return
		}
		if again, err := ParseGame(game.String()); err != nil || again.Board() != game.Board() {
			t.Fatalf("%v reads back as %v, %v", game, again, err)
		}
	})
}
