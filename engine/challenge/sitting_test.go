package challenge_test

import (
	"context"
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

// spelling asks for a word, a letter at a time. It is its own Goal and Attempt.
type spelling struct{ word, typed string }

func (s spelling) Begin(_ timeline.Record, work string) (challenge.Attempt, error) {
	return spelling{s.word, work}, nil
}

func (s spelling) Answer(_ context.Context, letter string) (challenge.Attempt, error) {
	return spelling{s.word, s.typed + letter}, nil
}

func (s spelling) Verdict() challenge.Verdict {
	switch {
	case s.typed == s.word:
		return challenge.Verdict{Standing: challenge.Right}
	case !strings.HasPrefix(s.word, s.typed):
		return challenge.Wrongf("not %s", s.typed)
	}
	return challenge.Verdict{}
}

func (s spelling) Hint(context.Context, int) (challenge.Hint, error) {
	return challenge.Hint{Text: "Try this.", Answer: s.word[len(s.typed):][:1]}, nil
}

func (s spelling) Accepted() int { return len(s.Work()) }

func (s spelling) Work() string {
	if s.Verdict().Standing == challenge.Wrong {
		return s.typed[:len(s.typed)-1]
	}
	return s.typed
}

func newLibrary(t *testing.T) *library.Library {
	return library.Open(new(save.Memory), nil, func(message string) { t.Error(message) })
}

var cat = challenge.Challenge{Goal: spelling{word: "cat"}}

// play types letters, and asks for a hint at each question mark. Each verdict is noted twice, as a screen does.
func play(t *testing.T, s *challenge.Sitting, letters string) {
	for _, letter := range letters {
		attempt := s.Attempt()
		s.Note(attempt, attempt.Verdict())
		if letter == '?' {
			hint, _ := attempt.Hint(t.Context(), 0)
			s.TakeHint(attempt, hint)
			continue
		}
		attempt, _ = attempt.Answer(t.Context(), string(letter))
		s.Note(attempt, attempt.Verdict())
		if s.Note(attempt, attempt.Verdict()) {
			t.Errorf("the verdict on %c was news twice", letter)
		}
	}
}

func TestStars(t *testing.T) {
	for _, c := range []struct {
		rating  challenge.Rating
		letters string
		stars   int
	}{
		{challenge.Puzzle, "cat", 3}, {challenge.Puzzle, "cxat", 2}, {challenge.Puzzle, "?cxat", 1}, {challenge.Puzzle, "xxxx?cat", 1},
		{challenge.Puzzle, "ca", 0}, {challenge.Lesson, "cat", 1}, {challenge.Mission, "x?cat", 3},
	} {
		records, unit := newLibrary(t), challenge.NewPuzzle("words", "cat", "Cat", cat)
		unit.Rating = c.rating
		play(t, challenge.Sit(records, unit), c.letters)
		if stars := unit.Stars(records); stars != c.stars {
			t.Errorf("%+v earned %d", c, stars)
		}
	}
}

func TestASecondSittingGoesOnWithTheWorkAndTheSlips(t *testing.T) {
	records, unit := newLibrary(t), challenge.NewPuzzle("words", "cat", "Cat", cat)
	play(t, challenge.Sit(records, unit), "cx")
	again := challenge.Sit(records, unit)
	play(t, again, "at")
	again.Close()
	if unit.Stars(records) != 2 || unit.Begun(records) {
		t.Errorf("it has %d stars, and begun is %v", unit.Stars(records), unit.Begun(records))
	}
}

func TestAHintOutlastsAWrongAnswerButNotARightOne(t *testing.T) {
	s := challenge.Sit(newLibrary(t), challenge.NewPuzzle("words", "cat", "Cat", cat))
	play(t, s, "?x")
	if hint, given := s.Hint(s.Attempt()); hint.Answer != "c" || given != 1 {
		t.Errorf("after a wrong answer: %+v, %d", hint, given)
	}
	play(t, s, "c")
	if hint, given := s.Hint(s.Attempt()); given != 0 {
		t.Errorf("after a right answer: %+v, %d", hint, given)
	}
}

func TestADaysChallengeCountsForItsDayAndStaysDone(t *testing.T) {
	records, unit := newLibrary(t), challenge.NewDaily("words", "2027-01-31", daily.Hardest, cat)
	s := challenge.Sit(records, unit)
	play(t, s, "?cat")
	s.Close()
	if daily.Stars(records, "2027-01-31", "words") != 2 || !challenge.Sit(records, unit).Solved {
		t.Errorf("the records are %v", records.RecordKeys(""))
	}
}

func TestOnlyThePlayersOwnWorkEarnsStars(t *testing.T) {
	records, unit := newLibrary(t), challenge.NewPuzzle("words", "cat", "Cat", cat)
	unit.Grant(records, timeline.Solver, challenge.Verdict{Standing: challenge.Right}, 0)
	if unit.Stars(records) != 0 {
		t.Error("the solver earned stars")
	}
}
