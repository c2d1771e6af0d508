package scenetest

import (
	"fmt"
	"testing"

	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
)

// PlayOldLessons takes a new player through all of a game's lessons, of which there must be so many. For each step,
// play tries the wrong answers and then gives a right one.
func PlayOldLessons[Task any](t *testing.T, game contract.Game, data []byte, least int, play func(p *Player, lesson string, task Task)) {
	lessons, p := learn.Decode[[]learn.Lesson[Task]](data), Start(t, game)
	if len(lessons) < least {
		t.Errorf("there are only %d lessons", len(lessons))
	}
	p.Tap(game.Title + ": lesson 1")
	for number, lesson := range lessons {
		for i, step := range lesson.Steps {
			if len(sentenceEnd.FindAllString(step.Say, -1)) > 2 || step.Do == "" || step.Right == "" {
				t.Errorf("%s, step %d, is not two sentences, a task and an answer", lesson.ID, i+1)
			}
			p.Wait(0.4)
			p.Expect(fmt.Sprintf("Lesson %d of %d", number+1, len(lessons)), step.Say, step.Do)
			play(p, lesson.ID, step.Task)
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

// Judged lets an exercise that is on no screen play its answer out.
func (p *Player) Judged(e learn.Exercise) learn.Verdict {
	p.T.Helper()
	p.Until("a verdict", func() bool {
		p.App.Stage().Advance(1)
		e.Tick(1)
		return e.Verdict().Standing != learn.Busy
	})
	return e.Verdict()
}
