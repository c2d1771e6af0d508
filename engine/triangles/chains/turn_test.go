package chains

import (
	"testing"

	"quartet/engine/triangles"
)

func TestLastTurnTellsWhatAPlayerTookMissedAndOpened(t *testing.T) {
	// Both players take all that is offered, and offer as little as they can.
	game, err := triangles.ParseGame("1020,0213,2233,3122,1001,2030,0102,1112,1323,0010,0001,2031,3031,1122,1222,0203,0313," +
		"2232,3132,3233,0212,1102,0111,1213,1011,2011,2213,2223,2333,2122,1121,2131,2021")
	if err != nil {
		t.Fatal(err)
	}
	longOnes := 0
	for lines := 1; lines <= game.Len(); lines++ {
		turn, last := LastTurn(game.Until(lines)), game.Moves()[lines-1]
		if len(last.Closed) > 0 && lines < game.Len() {
			continue
		}
		if turn.Missed || turn.Needless || turn.Taken != len(turn.Handed.Triangles) {
			t.Errorf("line %d ends the turn %+v", lines, turn)
		}
		if turn.Opened.Long() {
			longOnes++
		}
	}
	if longOnes == 0 {
		t.Error("no long chain was opened")
	}

	careless, _ := triangles.ParseGame("0001,0010,2223")
	if turn := LastTurn(careless.Until(2)); !turn.Needless || len(turn.Opened.Triangles) != 1 {
		t.Errorf("a gift with safe lines left is %+v", turn)
	}
	if turn := LastTurn(careless); !turn.Missed || turn.Taken != 0 {
		t.Errorf("a triangle left is %+v", turn)
	}
}
