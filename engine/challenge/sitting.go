package challenge

import (
	"errors"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
)

// Progress is how far a player is in a unit. It is saved after every answer.
type Progress struct {
	Step int `json:"step,omitempty"`
	// Work is the Attempt's.
	Work string `json:"work,omitempty"`
	// Slips counts the step's wrong answers and hints.
	Slips int `json:"slips,omitempty"`
	// Solved is set once the step has been answered.
	Solved bool `json:"solved,omitempty"`
	// Help has been paid for, so it is saved with the slips.
	Help Help `json:"help,omitzero"`
}

// Sitting takes a player through a unit's steps. It counts their slips, saves their progress and awards their stars.
type Sitting struct {
	Unit Unit
	Progress
	records *library.Library
	// saved is the progress as it was last read or written, and changesSeen the library's count of changes then.
	saved       Progress
	changesSeen int
	// standing is that of the last verdict, so that each is counted once.
	standing Standing
}

// Help is the hints that have been given for one answer.
type Help struct {
	Latest Hint `json:"latest"`
	Count  int  `json:"count"`
	// Accepted is the Attempt's count, at the time.
	Accepted int `json:"accepted,omitempty"`
}

// Sit goes on with a unit where the player left it.
func Sit(records *library.Library, unit Unit) *Sitting {
	s := &Sitting{Unit: unit, records: records}
	s.saved = s.read()
	s.Progress = s.saved
	return s
}

// progressKey keeps the work on a day's graded challenge apart from any that an older Quartet saved on its own for that day.
func (u Unit) progressKey() string {
	key := StarsIn(u.Game).Prefix + u.ID
	if u.Level != daily.Ungraded {
		key += "/graded"
	}
	return key
}

// Begun reports whether the player has progress in the unit to go on from.
func (u Unit) Begun(records *library.Library) bool { return records.Size(u.progressKey()) > 0 }

func (s *Sitting) read() (found Progress) {
	s.changesSeen = s.records.Changes()
	library.Restore(s.records, s.Unit.progressKey(), func(saved Progress) error {
		if saved.Step < 0 || saved.Step >= len(s.Unit.Steps) || saved.Slips < 0 {
			return errors.New("there is no such step")
		}
		found = saved
		return nil
	})
	return found
}

func (s *Sitting) save() {
	if s.Progress != s.saved {
		s.saved = s.Progress
		s.records.Set(s.Unit.progressKey(), s.Progress)
	}
}

// Challenge returns the step that the player is on.
func (s *Sitting) Challenge() Challenge { return s.Unit.Steps[s.Step] }

// OnLastStep reports whether a right answer ends the unit.
func (s *Sitting) OnLastStep() bool { return s.Step == len(s.Unit.Steps)-1 }

// Attempt returns the step with the right answers so far.
func (s *Sitting) Attempt() Attempt { return s.Challenge().Begin(s.Work) }

// Note takes in an attempt, and the verdict that the player has been shown. It may be told the
// same many times, and reports whether the verdict is news: a wrong answer, or the first right one.
func (s *Sitting) Note(attempt Attempt, verdict Verdict) (news bool) {
	if attempt.Accepted() != s.Help.Accepted {
		s.Help = Help{}
	}
	// The stars do not wait for the board to play the answer out, since the player may leave before it has.
	if attempt.Work() != s.Work && s.OnLastStep() && !s.Solved && attempt.Verdict().Standing == Right {
		s.Unit.Grant(s.records, timeline.Own, attempt.Verdict(), s.Slips)
	}
	changed := verdict.Standing != s.standing
	s.Work, s.standing = attempt.Work(), verdict.Standing
	switch {
	case changed && verdict.Standing == Wrong:
		s.Slips++
		news = true
	case changed && verdict.Standing == Right && !s.Solved:
		s.Solved = true
		news = true
		if s.OnLastStep() {
			s.Unit.Grant(s.records, timeline.Own, verdict, s.Slips)
		}
	}
	s.save()
	return news
}

// Hint returns the last one that was given for an attempt's next answer, and how many there have been.
func (s *Sitting) Hint(attempt Attempt) (hint Hint, given int) {
	if s.Help.Accepted != attempt.Accepted() {
		return Hint{}, 0
	}
	return s.Help.Latest, s.Help.Count
}

// TakeHint keeps a hint that an attempt has given, and counts it as a slip.
func (s *Sitting) TakeHint(attempt Attempt, hint Hint) {
	_, given := s.Hint(attempt)
	s.Help = Help{hint, given + 1, attempt.Accepted()}
	s.Slips++
	s.save()
}

// GoTo starts a step afresh.
func (s *Sitting) GoTo(step int) {
	s.moveTo(Progress{Step: step})
	s.save()
}

func (s *Sitting) moveTo(progress Progress) {
	s.Progress, s.standing = progress, Open
}

// Follow takes in any progress that another window has made, and reports whether there was some.
func (s *Sitting) Follow() bool {
	if s.changesSeen == s.records.Changes() {
		return false
	}
	theirs := s.read()
	if theirs == s.saved || theirs == (Progress{}) {
		return false
	}
	s.saved = theirs
	s.moveTo(theirs)
	return true
}

// Close lets a finished unit start afresh next time. A day's challenge is done only once.
func (s *Sitting) Close() {
	if s.OnLastStep() && s.Solved && s.Unit.Day == "" {
		s.records.Delete(s.Unit.progressKey())
	}
}
