package scenetest

import (
	"fmt"
	"regexp"
	"testing"

	"quartet/engine/challenge"
	"quartet/scenes/app/contract"
)

var sentenceEnd = regexp.MustCompile(`[.!?]( |$)`)

// PlayLessons takes a new player through all of a game's lessons, of which there must be so many. For each step,
// play tries the wrong answers and then gives a right one.
func PlayLessons(t *testing.T, game contract.Game, least int, play func(p *Player, step challenge.Challenge)) {
	lessons, p := game.Course.Lessons(), Start(t, game)
	if len(lessons) < least {
		t.Errorf("there are only %d lessons", len(lessons))
	}
	p.Tap(game.Title + ": lesson 1")
	for number, lesson := range lessons {
		if number > 0 { // the journey has led on to a puzzle or a rival
			p.App.Follow("#scene=" + game.ID + "&learn=" + lesson.ID)
		}
		for i, step := range lesson.Steps {
			if len(sentenceEnd.FindAllString(step.Say, -1)) > 2 || step.Do == "" || step.Right == "" {
				t.Errorf("%s, step %d, is not two sentences, a task and an answer", lesson.ID, i+1)
			}
			p.Wait(0.4)
			p.Expect(fmt.Sprintf("Lesson %d of %d", number+1, len(lessons)), step.Say, step.Do)
			play(p, step)
			p.Await(step.Right)
			p.Wait(0.1)
			p.App.Stage().Blur()
			p.Press("Enter")
		}
	}
	p.Restart()
	p.Expect(fmt.Sprintf("%d of %[1]d lessons done", len(lessons)))
	if p.Has(game.Title+": lesson 1") || len(p.App.Library().Cards()) > 0 {
		t.Errorf("lesson 1 is still offered, or Your games holds %v", p.App.Library().Cards())
	}
}

// ExpectWrong waits for an answer to be called wrong, with some words, and tries again.
func (p *Player) ExpectWrong(words ...string) {
	p.T.Helper()
	p.Until("a verdict", func() bool { return p.Has("Try again") || p.Sees("Right") || p.Sees("Lesson done") || p.Sees("Solved") })
	p.Expect(append(words, "Not that one")...)
	p.Tap("Try again")
}
