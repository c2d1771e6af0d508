package scenes

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

// rout is a game on 3x3 that its starter wins 8–0.
var rout = strings.Split("0001,0102,0010,0212,1020,1222,2021,2122,0111,1011,0011,1112,1121,0112,1021,1122", ",")

// tournament is a teacher and two students, by seat, who are playing round 1 on 3x3.
type tournament struct {
	teacher  *scenetest.Player
	students [2]*scenetest.Player
	link     string
	game     triangles.Game
}

func startTournament(t *testing.T) *tournament {
	c := &tournament{teacher: scenetest.Start(t, games.All()...)}
	c.game, _ = triangles.NewGame(triangles.Size{Rows: 3, Cols: 3})
	c.teacher.TapWhenReady("Teach", "A Triangles tournament", "3×3", "5 min")
	c.teacher.Expect("A game has 16 lines")
	c.link = c.teacher.OpenClass("Open the class")
	c.teacher.Expect("How to play", "Each player has 5 min")
	for i := range c.students {
		c.students[i] = c.teacher.OtherDevice().Join(c.link)
		c.students[i].App.Resize(graph.P(390, 844), 1)
		c.students[i].Await("You are in")
	}
	c.teacher.TapWhenReady("Start round 1")
	for _, student := range c.students {
		student.Await("Yours")
	}
	if !c.students[0].Sees("Tap a line to draw it") {
		slices.Reverse(c.students[:])
	}
	return c
}

// play has the students type some lines, each once the last has reached them.
func (c *tournament) play(lines []string) {
	for _, text := range lines {
		mover := c.students[c.game.Board().Turn()]
		c.awaitLines(mover)
		mover.Type(text)
		line, _ := triangles.ParseLine(text)
		c.game, _ = c.game.Play(line)
	}
}

func (c *tournament) awaitLines(p *scenetest.Player) {
	p.Until(c.game.String(), func() bool { return p.Sees("Lines drawn: " + c.game.String()) })
}

func TestATournamentFromThePairingsToReview(t *testing.T) {
	c := startTournament(t)
	teacher, winner, loser := c.teacher, c.students[0], c.students[1]
	teacher.Await("Pairings of round 1")
	teacher.TapWhenReady("Board 1")
	teacher.Expect("5:00") // the clock of whoever waits
	c.play(rout[:11])
	c.awaitLines(teacher)
	winner.Expect("You go again")
	if winner.ExpectTidy(); winner.Has("Hint") {
		t.Error("a student is offered a hint")
	}

	c.play(rout[11:])
	winner.Await("You earn 1 point. Review opens after the round.")
	loser.Await("You earn no point.")
	if winner.Has("Review game") {
		t.Error("Review opens during the round")
	}
	teacher.TapWhenReady("Reveal this round")
	teacher.Await("students missed this in round 1")
	teacher.Expect("drew the red line")
	teacher.ExpectTidy()
	teacher.TapWhenReady("Results")
	teacher.Expect("Results of round 1", "8–0")

	loser.TapWhenReady("Review game")
	loser.Await("It leaves 8 triangles untaken")
	teacher.TapWhenReady("Start round 2")
	teacher.Await("Pairings of round 2")
	loser.Await("Round 2 has begun")
	loser.TapWhenReady("Back to the class")
	loser.Await("Yours")
	if cards := loser.App.Library().Cards(); len(cards) != 1 || cards[0].Origin != timeline.Apart {
		t.Errorf("Your games has %v", cards)
	}
}

func TestARoundThatIsEndedEarlyGoesByTheScoreAndIsKeptOnce(t *testing.T) {
	c := startTournament(t)
	c.play(rout[:11])
	c.awaitLines(c.students[1])
	c.teacher.EndRound("End this round")
	student := c.students[0]
	student.Await("Decided by the score as it stood. You earn 1 point.")
	cards := student.App.Library().Cards()
	if len(cards) != 1 {
		t.Fatalf("Your games has %v", cards)
	}
	student.App.Library().Remove(cards[0].ID)
	student.Restart()
	c.teacher.TapWhenReady("Reveal this round")
	student.Await("Round 1 is revealed")
	if student.Expect("You win"); len(student.App.Library().Cards()) != 0 {
		t.Error("a deleted game has come back")
	}
}

func TestAPausedRoundTakesNoLine(t *testing.T) {
	c := startTournament(t)
	c.teacher.TapWhenReady("Pause")
	c.students[0].Await("Paused")
	c.students[0].Type("2122")
	c.students[0].ExpectNot("2122")
	c.teacher.TapWhenReady("Resume")
	c.students[0].Await("Tap a line to draw it")
	c.play(rout[:1])
	c.awaitLines(c.students[1])
}
