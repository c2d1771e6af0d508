package rps

import (
	"testing"

	"quartet/engine/rps/nash"
	"quartet/engine/text/textfile"
	"quartet/scenes/dev/scenetest"
)

const entryGame = `NFG 1 R "Entry" { "A" "B" } { { "Enter" "Stay out" } { "Fight" "Share" "Sell" } } -1 -1 0 4 1 2 0 4 3 0 0 1`

func tableOf(p *scenetest.Player) nash.Game { return p.App.Open("rps").(*scene).strategies.lab().Game }

func TestEachClassicIsPlayedAndComesBackFromItsLink(t *testing.T) {
	for _, classic := range nash.Classics() {
		p := scenetest.Open(t, Game())
		p.Tap("Strategies", "Other tables", classic.Title, classic.Moves[0][1])
		p.Await("Random played")
		p.Tap("Opponent")
		if p.Has("Habit") != classic.HasHands() || p.Has("Counter-habit") != classic.HasHands() {
			t.Errorf("%s offers the habits wrongly", classic.Title)
		}
		other := scenetest.Open(t, Game())
		other.App.Follow(p.Link())
		if got := tableOf(other); !got.SameAs(classic.Game) || got.Title != classic.Title {
			t.Errorf("%s comes back as %v", classic.Title, got)
		}
	}
}

func TestAnotherTableLeavesTheMatchToGoBackTo(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Opponent", "Habit", "Rock", "Table", "Other tables", "Chicken", "Swerve")
	p.Await("Random played")
	p.Tap("Undo")
	if lab := p.App.Open("rps").(*scene).strategies; !lab.lab().Standard() || lab.seen().Rounds != 1 {
		t.Errorf("Undo leads to %d rounds of %v", lab.seen().Rounds, lab.lab().Game)
	}
}

func TestADroppedGambitFileOpensAndABrokenOneChangesNothing(t *testing.T) {
	p := scenetest.Start(t, Game())
	p.App.Drop([]textfile.File{textfile.New("entry.nfg", entryGame)})
	p.Expect("Stay out", "Equilibrium 1 of")
	p.App.Drop([]textfile.File{textfile.New("cut.nfg", entryGame[:len(entryGame)-4])})
	p.Expect("cut.nfg", "5 of the 6 cells")
	p.Restart()
	if game := tableOf(p); game.Title != "Entry" || game.Human.String() != "-1,1,3;0,0,0" || game.CPU.String() != "-1,2,0;4,4,1" {
		t.Errorf("the table is %v", game)
	}
}

func TestTheEditorKeepsItsDraftAndRefusesOneNameForTwoMoves(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Other tables", "Stag hunt", "Other tables", "Edit this table", "Name of row 2")
	p.Type("Stag\n")
	p.Tap("Use this table")
	p.Expect("as another is")
	p.Tap("Name of row 2")
	p.Type("Rabbit\n")
	p.Press("Escape")
	p.Tap("Edit this table", "For the row player: row 2, column 1")
	p.Type("5\n")
	p.Tap("Use this table")
	game := tableOf(p)
	if game.Title != "Stag hunt, changed" || game.Moves[1][1] != "Rabbit" || game.CPU.String() != "4,5;0,3" {
		t.Errorf("the table is %v", game)
	}
}

func TestAPastedTableIsUsedOnlyOnceItCanBeRead(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Strategies", "Other tables", "Paste a table", "The row player's utilities")
	p.Type("1,2;3")
	p.Tap("Use this table")
	p.Expect("row 2 needs as many numbers as row 1")
	p.Tap("The row player's utilities")
	p.Press("End")
	p.Type(",4")
	p.Tap("Use this table")
	if game := tableOf(p); game.Human.String() != "1,2;3,4" || !game.ZeroSum() {
		t.Errorf("the table is %v", game)
	}
}
