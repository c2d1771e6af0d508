package lecture

import (
	"errors"
	"fmt"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

var (
	errTeacherMoves = errors.New("the teacher does not play")
	errRemoved      = errors.New("the teacher has removed you from this class")
	errNotInRound   = errors.New("you are not in this round; you will be in the next")
	errRoundIsOver  = errors.New("that round is not taking moves")
	errPaused       = errors.New("the teacher has paused the round")
	errLongMove     = fmt.Errorf("a move may have at most %d bytes", LongestMove)
	errNoAfter      = errors.New("a move needs an after, which is how many moves you have seen")
	errStale        = errors.New("the game has changed since that move was made")
	errOutOfTime    = errors.New("your time had run out")
)

// Move makes a student's move. One that is sent again changes nothing, and is not refused.
func (c *Class) Move(key string, request room.Request) error {
	id := c.ids[key]
	g := c.gameOf[id]
	switch {
	case id == 0:
		return errTeacherMoves
	case c.student(id).Removed:
		return errRemoved
	case c.wasMade(id, request):
		return nil
	case request.Round != c.Round || !c.open():
		return errRoundIsOver
	case g == nil:
		return errNotInRound
	case c.Paused && c.setup.Timer == 0: // work against a timer goes on, and would be lost if the round then ended
		return errPaused
	}
	if turns, ok := c.rules.(Turns); ok {
		return c.takeTurn(turns, g, g.seatOf(id), request)
	}
	if !c.Playing() && !c.wasSentInTime(g.Places[g.seatOf(id)], request.Left) {
		return errRoundIsOver
	}
	return c.choose(g, g.seatOf(id), request.Move)
}

// wasMade reports whether a round already has a student's move.
func (c *Class) wasMade(id int, request room.Request) bool {
	var group *room.Group
	var seat int
	switch g := c.gameOf[id]; {
	case request.Round == c.Round && g != nil:
		group, seat = &g.Group, g.seatOf(id)
	case request.Round >= 1 && request.Round <= len(c.past):
		group, seat = c.past[request.Round-1].Find(id)
	}
	if group == nil {
		return false
	}
	if after := request.After; after != nil && *after >= 0 && *after < len(group.Moves) {
		return group.Moves[*after] == request.Move
	}
	return group.Places[seat].Move == request.Move && !group.Places[seat].Absent
}

func (c *Class) choose(g *game, seat int, move string) error {
	if len(encode(move)) > LongestMove {
		return errLongMove
	}
	move, err := c.rules.(Choices).Check(seat, move)
	if err != nil {
		return err
	}
	place := &g.Places[seat]
	isFirst := !place.Done
	place.Move, place.Done, g.Seats[seat].Moved = move, true, true
	if isFirst {
		c.gameChanged(g)
	} else { // nobody else may learn even of a change of mind
		c.saveGame(g)
		c.tell(place.Student)
	}
	return nil
}

func (c *Class) takeTurn(turns Turns, g *game, seat int, request room.Request) error {
	switch {
	case request.After == nil:
		return errNoAfter
	case g.Over:
		return timeline.ErrOver
	case *request.After != len(g.Moves):
		return errStale
	case !g.Places[seat].Awaited:
		return timeline.ErrNotYourTurn
	}
	left := c.leftAtMove(g, seat, request.Left)
	if c.hasClocks() && request.Left != nil && left <= 0 {
		c.forfeit(g, seat)
		return errOutOfTime
	}
	if err := turns.Play(&g.Group, seat, request.Move); err != nil {
		return err
	}
	g.Seats[seat].Moved = true
	c.endTurn(g, seat, left)
	return nil
}

// endTurn follows a move that a seat made with so much time left.
func (c *Class) endTurn(g *game, seat int, left time.Duration) {
	if c.hasClocks() { // a move that was in time leaves some, or the next would be late before it began
		g.Seats[seat].Had = max(time.Millisecond, left) + time.Duration(c.setup.Clock.Increment)*time.Second
	}
	g.Began = c.Elapsed
	c.gameChanged(g)
	if g.Over {
		c.conclude(g)
		c.closeIfAllOver()
	}
}

// TimeOut hears that a student's own clock has run out in a round, so no move is on its way. It is believed only if the host's count agrees.
func (c *Class) TimeOut(key string, round int) {
	id := c.ids[key]
	if g := c.gameOf[id]; g != nil && round == c.Round && c.ticking() && c.hasClocks() {
		if seat := g.seatOf(id); g.Places[seat].Awaited && c.left(g, seat) < drift {
			c.forfeit(g, seat)
		}
	}
}

func (c *Class) forfeit(g *game, seat int) {
	c.stopClocks(g)
	c.rules.(Turns).Forfeit(&g.Group, seat)
	g.Places[seat].Absent = g.Places[seat].Absent || !g.Seats[seat].Moved
	c.conclude(g)
	c.closeIfAllOver()
}
