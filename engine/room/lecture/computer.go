package lecture

import (
	"context"
	"time"
)

// patience is how long a student may be away on their turn before the computer moves for them.
const patience = 10 * time.Second

// Thought is a move that the computer owes. It shares nothing that changes with its class.
type Thought struct {
	rules       Rules
	turn        Turn
	round, game int
	move        string
	made        bool
}

// Thoughts returns those that have come due. Each is to be made, and given back to Take.
func (c *Class) Thoughts() (due []*Thought) {
	if !c.Playing() || !c.runs() {
		return nil
	}
	for _, g := range c.games {
		for seat := range g.Places {
			if !g.Seats[seat].thinking && c.owes(g, seat) && c.Elapsed >= c.dueAt(g, seat) {
				g.Seats[seat].thinking = true
				due = append(due, &Thought{rules: c.rules, turn: c.turn(g, seat), round: c.Round, game: g.index})
			}
		}
	}
	return due
}

// Make can take seconds.
func (t *Thought) Make(ctx context.Context) (err error) {
	t.move, err = t.rules.Think(ctx, t.turn)
	t.made = err == nil
	return err
}

// Take plays a thought's move, if it was made and is still wanted. Otherwise the thought may come due again.
func (c *Class) Take(t *Thought) error {
	if t.round != c.Round || !c.Playing() {
		return nil
	}
	g, seat := c.games[t.game], t.turn.Seat
	g.Seats[seat].thinking = false
	if !t.made || c.Paused || !c.owes(g, seat) || len(g.Moves) != len(t.turn.Group.Moves) {
		return nil
	}
	turns, inTurns := c.rules.(Turns)
	if !inTurns {
		return c.choose(g, seat, t.move)
	}
	left, madeFor, standsIn := c.left(g, seat), g.MadeFor, c.isPerson(g.Places[seat].Student)
	if standsIn { // before it is played, since the rules score a game at its last move
		g.MadeFor = append(g.MadeFor, len(g.Moves))
	}
	if err := turns.Play(&g.Group, seat, t.move); err != nil {
		g.MadeFor = madeFor
		return err
	}
	if standsIn {
		g.Places[seat].Absent = true
	} else {
		g.Seats[seat].Moved = true
	}
	c.endTurn(g, seat, left)
	return nil
}

// owes reports whether a place waits for a move that no person is there to make.
func (c *Class) owes(g *game, seat int) bool {
	place := g.Places[seat]
	if _, inTurns := c.rules.(Turns); inTurns {
		return g.isLive() && place.Awaited && (!c.isPerson(place.Student) || !c.isHere(place.Student))
	}
	return g.isLive() && !place.Done && !c.isPerson(place.Student)
}

// dueAt returns when the computer begins to think for a place. It waits out its patience once for each time that a student goes away.
func (c *Class) dueAt(g *game, seat int) time.Duration {
	place, pace := g.Places[seat], c.setup.Pace
	paced := g.Began + pace/4 + time.Duration(c.chance("pace", g.index, seat, len(g.Moves)).Float64()*float64(pace-pace/4))
	switch {
	case !c.isPerson(place.Student):
		return paced
	case place.Absent:
		return max(paced, c.leftAt[place.Student]+patience)
	}
	return max(g.Began, c.leftAt[place.Student]) + patience
}

func (c *Class) turn(g *game, seat int) Turn {
	id := g.Places[seat].Student
	group := c.shown(g)
	hideMoves(group, -1)
	return Turn{Group: group, Seat: seat, Computer: id != 0 && !c.isPerson(id), Past: c.past, Rand: c.chance("move", g.index, seat, len(g.Moves))}
}
