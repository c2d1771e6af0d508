// Package timeline is the layer under every game: its set-up, its moves with their variations, and
// the place being shown. No method discards a move. A timeline is saved and linked as a Record.
package timeline

import (
	"errors"
	"maps"
	"slices"
)

// Rules is all that a timeline needs to know of a game. States are values: Apply returns a new one.
type Rules[State, Move any] interface {
	// Start refuses terms and seats that the game does not have.
	Start(Setup) (State, error)
	// Apply refuses an illegal move.
	Apply(State, Move) (State, error)
	// Turn says which seat is to move, unless the game is over.
	Turn(State) (side int, over bool)
	// Format writes a move without commas, and Parse reads it back.
	Format(Move) string
	Parse(string) (Move, error)
}

// Final is implemented by Rules under which some games allow no move to be taken back.
type Final interface{ Final(Setup) bool }

// Simultaneous is implemented by Rules under which both seats choose at once, so that a move has a part from each.
type Simultaneous[State, Move any] interface {
	// Hold returns the state with one side's part of the next move in it.
	Hold(s State, side int, part string) (State, error)
	// Whole returns the next move, once both parts are in.
	Whole(State) (Move, bool)
	// View leaves out the parts that a side, or a Watcher, may not see.
	View(s State, side int) State
}

// The reasons for which a timeline itself refuses a move.
var (
	ErrOver        = errors.New("the game is over")
	ErrFinal       = errors.New("a move of this game cannot be taken back")
	ErrNotYourTurn = errors.New("it is not your turn")
)

// Timeline is a game being played or looked through.
type Timeline[State, Move any] struct {
	rules Rules[State, Move]
	label Label
	setup Setup
	start State
	lines []line[State, Move]
	main  int
	place Place
	// held, if set, is the position at place with a part of the next move in it, which is heldSide's.
	held     *State
	heldSide int
}

// line is the moves that follow the first few of an earlier line. Line 0 follows the start.
type line[State, Move any] struct {
	of, after int
	steps     []step[State, Move]
	text      []byte // the steps as a Record has them, kept so that saving a long game is quick
}

type step[State, Move any] struct {
	move Move
	then State
}

// Label returns what the game is called and where it came from.
func (t *Timeline[State, Move]) Label() Label { return t.label }

// Setup returns how the game is set up. The caller must not change its terms.
func (t *Timeline[State, Move]) Setup() Setup { return t.setup }

// Note sets a term that has no bearing on the moves, such as how a referee ended the game.
func (t *Timeline[State, Move]) Note(term, value string) {
	terms := Terms{}
	maps.Copy(terms, t.setup.Terms)
	terms[term] = value
	if value == "" {
		delete(terms, term)
	}
	t.setup.Terms = terms
}

// Place returns the position being shown.
func (t *Timeline[State, Move]) Place() Place { return t.place }

// Lines returns how many lines there are: one, and one more for each variation.
func (t *Timeline[State, Move]) Lines() int { return len(t.lines) }

// Main returns the line whose result is the game's.
func (t *Timeline[State, Move]) Main() int { return t.main }

// Fork returns how many moves a line shares with the one that it left.
func (t *Timeline[State, Move]) Fork(line int) int { return t.lines[line].after }

// End returns the last place of a line.
func (t *Timeline[State, Move]) End(line int) Place {
	return Place{line, t.lines[line].after + len(t.lines[line].steps)}
}

// Len returns how many moves the shown line has.
func (t *Timeline[State, Move]) Len() int { return t.End(t.place.Line).Moves }

// Shown returns how many of them lead to the position being shown.
func (t *Timeline[State, Move]) Shown() int { return t.place.Moves }

// AtEnd reports whether all of the shown line is shown.
func (t *Timeline[State, Move]) AtEnd() bool { return t.Shown() == t.Len() }

// State returns the position being shown, with any part of a move that Offer holds.
func (t *Timeline[State, Move]) State() State {
	if t.held != nil {
		return *t.held
	}
	return t.At(t.place)
}

// After returns the position after some moves of the shown line.
func (t *Timeline[State, Move]) After(moves int) State { return t.At(Place{t.place.Line, moves}) }

// At returns the position at a place.
func (t *Timeline[State, Move]) At(place Place) State {
	if place.Moves == 0 {
		return t.start
	}
	return t.stepTo(place).then
}

// Move returns a move of the shown line, counted from 0.
func (t *Timeline[State, Move]) Move(index int) Move {
	return t.stepTo(Place{t.place.Line, index + 1}).move
}

// owner returns the earliest line that passes through a place.
func (t *Timeline[State, Move]) owner(place Place) int {
	line := place.Line
	for line != 0 && place.Moves <= t.lines[line].after {
		line = t.lines[line].of
	}
	return line
}

func (t *Timeline[State, Move]) stepTo(place Place) step[State, Move] {
	line := &t.lines[t.owner(place)]
	return line.steps[place.Moves-line.after-1]
}

// Mover returns the seat that is to move at the place shown, unless the game is over there.
func (t *Timeline[State, Move]) Mover() (seat Seat, over bool) { return t.moverAt(t.place) }

func (t *Timeline[State, Move]) moverAt(place Place) (Seat, bool) {
	side, over := t.rules.Turn(t.At(place))
	return t.setup.Seats[side], over
}

// Finished reports whether a line has been played to the end of the game.
func (t *Timeline[State, Move]) Finished(line int) bool {
	_, over := t.moverAt(t.End(line))
	return over
}

// Resume returns where play would go on, if anywhere.
func (t *Timeline[State, Move]) Resume() (Place, bool) {
	line := len(t.lines) - 1
	if t.label.PlayedHere() && !t.Finished(t.main) {
		line = t.main
	}
	return t.End(line), !t.Finished(line)
}

// Seek shows a place, or the nearest that there is.
func (t *Timeline[State, Move]) Seek(place Place) {
	line := max(0, min(place.Line, len(t.lines)-1))
	nearest := Place{line, max(0, min(place.Moves, t.End(line).Moves))}
	if nearest != t.place {
		t.place, t.held = nearest, nil
	}
}

// Final reports whether the game's moves can only be replayed, and never taken back.
func (t *Timeline[State, Move]) Final() bool {
	final, can := t.rules.(Final)
	return can && final.Final(t.setup)
}

// Play makes a move at the place shown. Where another was made before, it starts a variation.
func (t *Timeline[State, Move]) Play(move Move) error {
	if line, known := t.lineWith(move); known {
		t.place = Place{line, t.Shown() + 1}
	} else if err := t.add(move); err != nil {
		return err
	}
	t.held = nil
	// A game that is played here is what is being played now, until one of its lines is finished.
	if t.label.PlayedHere() && !t.Finished(t.main) {
		t.main = t.place.Line
	}
	return nil
}

// Knows reports whether a move has been made before from the place shown, so that making it adds nothing.
func (t *Timeline[State, Move]) Knows(move Move) bool {
	_, known := t.lineWith(move)
	return known
}

// lineWith finds a line on which a move has been made from the place shown.
func (t *Timeline[State, Move]) lineWith(move Move) (line int, known bool) {
	if t.AtEnd() {
		return 0, false
	}
	text, owner := t.rules.Format(move), t.owner(t.place)
	makesIt := func(line int) bool { return t.rules.Format(t.stepTo(Place{line, t.Shown() + 1}).move) == text }
	if makesIt(t.place.Line) {
		return t.place.Line, true
	}
	for line, l := range t.lines {
		forksHere := line != 0 && l.of == owner && l.after == t.Shown()
		if (line == owner || forksHere) && makesIt(line) {
			return line, true
		}
	}
	return 0, false
}

// add makes a move that is new at the place shown.
func (t *Timeline[State, Move]) add(move Move) error {
	if _, over := t.Mover(); over {
		return ErrOver
	}
	if !t.AtEnd() && t.Final() {
		return ErrFinal
	}
	then, err := t.rules.Apply(t.At(t.place), move)
	if err != nil {
		return err
	}
	if !t.AtEnd() {
		t.lines = append(t.lines, line[State, Move]{of: t.owner(t.place), after: t.Shown()})
		t.place.Line = len(t.lines) - 1
	}
	t.extend(step[State, Move]{move, then})
	return nil
}

// extend adds a step to the end of the shown line, and shows it.
func (t *Timeline[State, Move]) extend(next step[State, Move]) {
	line := &t.lines[t.place.Line]
	if len(line.steps) > 0 {
		line.text = append(line.text, ',')
	}
	line.steps = append(line.steps, next)
	line.text = append(line.text, t.rules.Format(next.move)...)
	t.place.Moves++
}

// Undo returns the last earlier place at which a person was to move, if moves may be taken back.
func (t *Timeline[State, Move]) Undo() (Place, bool) { return t.nextTurn(-1) }

// Redo returns the next place at which a person is to move, or else the end of the line.
func (t *Timeline[State, Move]) Redo() (Place, bool) { return t.nextTurn(1) }

func (t *Timeline[State, Move]) nextTurn(way int) (Place, bool) {
	watched := !slices.Contains(t.setup.Seats[:], Person) // then every move is a stop
	for moves := t.Shown() + way; moves >= 0 && moves <= t.Len() && !t.Final(); moves += way {
		place := Place{t.place.Line, moves}
		if seat, _ := t.moverAt(place); watched || seat == Person || moves == t.Len() {
			return place, true
		}
	}
	return t.place, false
}

// Branch returns another game, which has the moves that are shown and no others. The set-up must allow those moves.
func (t *Timeline[State, Move]) Branch(label Label, setup Setup) *Timeline[State, Move] {
	branch := &Timeline[State, Move]{rules: t.rules, label: label, setup: setup, start: t.start, lines: make([]line[State, Move], 1)}
	for moves := 1; moves <= t.Shown(); moves++ {
		branch.extend(t.stepTo(Place{t.place.Line, moves}))
	}
	return branch
}
