package timeline

// Watcher stands for the side of someone who has no seat.
const Watcher = -1

// Offer takes what a seat plays, as text, and returns the move for Play once there is a whole one.
// Where seats take turns it refuses the one that is not to move. Under Simultaneous rules it holds a seat's
// part until the other's is in. A part is in no Record, and is dropped when another place is shown.
func (t *Timeline[State, Move]) Offer(side int, text string) (move Move, whole bool, err error) {
	mover, over := t.rules.Turn(t.State())
	if over {
		return move, false, ErrOver
	}
	rules, simultaneous := t.rules.(Simultaneous[State, Move])
	if side < 0 || side > 1 || !simultaneous && side != mover {
		return move, false, ErrNotYourTurn
	}
	if !simultaneous {
		move, err = t.rules.Parse(text)
		return move, err == nil, err
	}
	held, err := rules.Hold(t.State(), side, text)
	if err != nil {
		return move, false, err
	}
	move, whole = rules.Whole(held)
	if !whole {
		t.held, t.heldSide = &held, side
	}
	return move, whole, nil
}

// PlayAs lets a seat make its own move: it is Offer, and then Play if the move is whole.
func (t *Timeline[State, Move]) PlayAs(side int, text string) error {
	move, whole, err := t.Offer(side, text)
	if !whole {
		return err
	}
	return t.Play(move)
}

// Awaits reports whether the place shown waits for a side's move, or for its part of one.
func (t *Timeline[State, Move]) Awaits(side int) bool {
	mover, over := t.rules.Turn(t.State())
	if _, simultaneous := t.rules.(Simultaneous[State, Move]); !simultaneous {
		return !over && side == mover
	}
	return !over && (t.held == nil || side != t.heldSide)
}

// HasMoved reports whether a side has made any of the moves that are shown, or a part of one.
func (t *Timeline[State, Move]) HasMoved(side int) bool {
	_, simultaneous := t.rules.(Simultaneous[State, Move])
	for moves := range t.Shown() {
		if mover, _ := t.rules.Turn(t.After(moves)); simultaneous || mover == side {
			return true
		}
	}
	return false
}

// View returns the position being shown, as a side or a Watcher may see it.
func (t *Timeline[State, Move]) View(side int) State {
	if rules, simultaneous := t.rules.(Simultaneous[State, Move]); simultaneous {
		return rules.View(t.State(), side)
	}
	return t.State()
}

// Lighten lets go of the positions between the start and the end of line 0, and keeps the moves. It is for a
// host, which holds many games and only plays on: those positions must not be shown or asked for afterwards.
func (t *Timeline[State, Move]) Lighten() {
	var none State
	steps := t.lines[0].steps
	for i := range len(steps) - 1 {
		steps[i].then = none
	}
}
