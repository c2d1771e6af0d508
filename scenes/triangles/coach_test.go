package triangles

import (
	"testing"

	"quartet/scenes/dev/scenetest"
)

// In countedGame, Ann's line 9 leaves her to open the first long chain. In lostOpening she errs only in the opening.
const (
	annAndStrong = "#game=triangles&name1=Ann&seats=person,strong&moves="
	countedGame  = "0001,1112,0203,3122,2233,3031,0102,1020,1323,0010,1001,1122,1222,2021,1021,0213,0313,2232,3233,3132,1102,0212,1213,0111,2213,2223,1011,2333,1121,2122,2131,2031,2030"
	lostOpening  = "0010,2122,2011,3223,0212,3031,1223,0111,3132,2333,3233,0313,1121,1122,2021,0011,0001,1020,1011,0203,0213,1323,1213,3021,2131,2132,2232,2223,1222,2030,1112,1102,0102"
)

func openTheMoment(p *scenetest.Player, link string) {
	p.App.Follow(link)
	p.Until("the review", func() bool { return p.Has("Key moment") })
	p.ExpectTidy()
	p.Tap("Key moment")
}

func TestTheCoachCountsTheTurnsAndStepsThroughThem(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		openTheMoment(p, annAndStrong+countedGame)
		p.Await("Line 9, in red, turned a tie into a loss: with best play 6–12, not 9–9. After 1 safe line and 5 short gifts, Ann must open a long chain of 3.")
		saved := p.Saved()
		p.Tap("Show me")
		p.Await("Ann draws a safe line.")
		p.Press("Right", "Right", "Left")
		p.Expect("Strong gives 1: no safe line is left.")
		p.Press("Right", "Right", "Right", "Right", "Right")
		p.Expect("must open a long chain of 3: nothing smaller is left.")
		p.Press("Right")
		p.Expect("With best play Strong wins")
		p.Wait(5)
		if onBoard(p).Board().Over() {
			p.T.Error("it played on after the point was made")
		}
		p.Press("Right")
		p.Expect("The better line", "Before line 9")
		for p.Has("Next") {
			p.Press("Right")
		}
		p.Expect("With best play it is a tie, 9–9.")
		p.ExpectTidy()
		p.Tap("Done")
		if p.Saved() != saved || onBoard(p).Len() != 9 {
			p.T.Errorf("Show me changed the save, or left the board at %v", onBoard(p))
		}
	})
}

func TestAnOpeningIsNotBlamedUnlessEverythingIsAskedFor(t *testing.T) {
	p := scenetest.Open(t, Game())
	openTheMoment(p, annAndStrong+lostOpening)
	p.Await("The opening alone lost this game, and Ann played the rest well. From here")
	if p.Has("Next mistake") {
		t.Error("a line of the opening is called a mistake")
	}
	p.Press("e", "Home", "n")
	p.Await("Line 1, in red, turned a win into a tie")
	p.Press("e", "End", "d")
	p.Await("From here it can be counted.")
	p.Tap("What to aim for")
	p.Await("Step 1 of")
}

func TestEveryMistakeOfAGameFitsEveryScreen(t *testing.T) {
	const everyKindOfCount = "2233,3122,1323,2011,1102,1222,1001,3021,0203,1112,0212,1122,1203,0001,0010,2232,3132,3233,1020,1011,0102,0111,1223,1213,0313,2333,2223,3031,2131,2122,1121,2021,2030"
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		openTheMoment(p, "#game=triangles&moves="+everyKindOfCount)
		p.Press("e")
		for range 12 {
			p.Press("n")
			p.ExpectTidy()
		}
	})
}

func TestALargeBoardGetsAVerdictOnItsEnding(t *testing.T) {
	const game = "5x5:2011,0414,3122,2223,4132,3444,4233,0313,3324,0102,3031,0011,1112,1424,4041,1203,1213,3343,4243,2030,2031,3233,3242,4142,1020,1011,0010,3344,4344,3334,2434,0314,0304,1314,1324,0212,0112,0203,0111,0001,2213,1323,1222,2324,2333,3223,1122,2232,3132,3141,3041,3040,2122,2131,2021,1121"
	p := scenetest.Open(t, Game())
	p.App.Follow("#position=" + game)
	p.Await("The ending is exact after line")
	p.Tap("Key moment")
	p.Await("Line 39, in red, turned a win into a loss")
	p.Expect("It gives up control.")
}
