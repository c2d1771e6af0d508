// Package race holds the rules of a mine race: two people each write a script for one field, unseen, and the higher score wins.
package race

import (
	"errors"
	"fmt"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/timeline"
)

// FieldTerm holds the field, as mines.Field.OneLine writes it.
const FieldTerm = "field"

// LongestSide is the most cells along a side of the field. It keeps a race's link within one message.
const LongestSide = 51

// CheckField refuses a field that cannot be raced on.
func CheckField(field *mines.Field) error {
	if max(field.Width(), field.Height()) > LongestSide {
		return errTooLarge
	}
	if field.Count() == 0 {
		return errors.New("a race needs a field with a mine in it")
	}
	return nil
}

var errTooLarge = fmt.Errorf("a race's field is at most %d cells each way", LongestSide)

// ParseField reads a FieldTerm, and refuses one that is too long without reading it.
func ParseField(text string) (*mines.Field, error) {
	if len(text) > LongestSide*(LongestSide+1) {
		return nil, errTooLarge
	}
	field, err := mines.ParseOneLine(text)
	if err != nil {
		return nil, err
	}
	return field, CheckField(field)
}

// State is a race's field, and the run of each seat that has handed its script in.
type State struct {
	Field *mines.Field
	Runs  [2]*mines.Run
}

// Over reports whether both scripts are in.
func (s State) Over() bool { return s.Runs[0] != nil && s.Runs[1] != nil }

// Scores returns each seat's points, once both scripts are in. A run that fails has none, and any pass has some.
func (s State) Scores() (scores [2]int) {
	if s.Over() {
		scores = [2]int{s.Runs[0].Score(), s.Runs[1].Score()}
	}
	return scores
}

// Scripts is the one move of a race, by seat.
type Scripts [2]mines.Script

// Rules implements timeline.Rules and timeline.Simultaneous.
type Rules struct{}

// Start implements timeline.Rules.
func (Rules) Start(setup timeline.Setup) (State, error) {
	if setup.Seats != [2]timeline.Seat{timeline.Person, timeline.Person} {
		return State{}, errors.New("a race is between two people")
	}
	field, err := ParseField(setup.Terms[FieldTerm])
	return State{Field: field}, err
}

// Apply implements timeline.Rules.
func (Rules) Apply(s State, scripts Scripts) (State, error) {
	for side, script := range scripts {
		s.Runs[side] = mines.Play(s.Field, script)
	}
	return s, nil
}

// Turn implements timeline.Rules.
func (Rules) Turn(s State) (side int, over bool) { return 0, s.Over() }

// Final implements timeline.Final: a script that has been seen cannot be hidden again.
func (Rules) Final(timeline.Setup) bool { return true }

// Format implements timeline.Rules.
func (Rules) Format(scripts Scripts) string {
	return FormatPart(scripts[0]) + "/" + FormatPart(scripts[1])
}

// Parse implements timeline.Rules.
func (Rules) Parse(text string) (scripts Scripts, err error) {
	first, second, both := strings.Cut(text, "/")
	if !both {
		return scripts, errors.New("a race's move is two scripts, with a / between them")
	}
	for side, part := range []string{first, second} {
		if scripts[side], err = ParsePart(part); err != nil {
			return scripts, fmt.Errorf("script %d: %w", side+1, err)
		}
	}
	return scripts, nil
}

// Hold implements timeline.Simultaneous.
func (Rules) Hold(s State, side int, part string) (State, error) {
	if s.Runs[side] != nil {
		return s, errors.New("your script is in already")
	}
	script, err := ParsePart(part)
	if err != nil {
		return s, err
	}
	s.Runs[side] = mines.Play(s.Field, script)
	return s, nil
}

// Whole implements timeline.Simultaneous.
func (Rules) Whole(s State) (Scripts, bool) {
	if !s.Over() {
		return Scripts{}, false
	}
	return Scripts{s.Runs[0].Script, s.Runs[1].Script}, true
}

// View implements timeline.Simultaneous.
func (Rules) View(s State, side int) State {
	seen := s
	for seat := range s.Runs {
		if seat != side && !s.Over() {
			seen.Runs[seat] = nil
		}
	}
	return seen
}
