package lecture

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// ErrNeedsDraw says that a command would start a round whose terms must be drawn first.
var ErrNeedsDraw = errors.New("the next round has not been drawn")

var (
	errNotTeacher = errors.New("only the teacher can do that")
	errRoundIsOn  = errors.New("reveal this round first")
	errNobody     = errors.New("no student is here to play")
	errManyRounds = errors.New("this class has had all the rounds that it can keep; finish it, and start another")
	errNotTold    = errors.New("that round has not been revealed")
)

// Draw is the slow part of starting a round. It shares nothing that changes with its class.
type Draw struct {
	activity   Activity
	from, made timeline.Terms
}

// Draw returns that of the next round, which is still to be made.
func (c *Class) Draw() *Draw { return &Draw{activity: c.activity, from: c.Terms} }

// Make can take seconds.
func (d *Draw) Make(ctx context.Context, seed uint64) (err error) {
	d.made, err = d.activity.Draw(ctx, maps.Clone(d.from), seed)
	return err
}

// Command does what the teacher says. drawn is nil, unless Command has returned ErrNeedsDraw: then it is a Draw that has been made.
func (c *Class) Command(key string, command room.Command, drawn *Draw) error {
	if !c.Teaches(key) {
		return errNotTeacher
	}
	if command.Round != c.Round {
		return nil
	}
	switch command.Do {
	case room.Start:
		return c.start(drawn)
	case room.Change:
		return c.changeBetweenRounds(command.Terms)
	case room.Remove:
		return c.remove(command.Student)
	case room.Rename:
		return c.rename(command.Student, command.Name)
	case room.Pause:
		c.pause(true)
	case room.Resume:
		c.pause(false)
	case room.End:
		c.end()
	case room.Reveal:
		c.reveal()
	case room.Finish:
		c.finish()
	default:
		return fmt.Errorf("there is no command %s", textfile.Quote(string(command.Do)))
	}
	return nil
}

// Recall returns a revealed round to the teacher.
func (c *Class) Recall(key string, number int) (*room.Round, error) {
	if !c.Teaches(key) {
		return nil, errNotTeacher
	}
	if number < 1 || number > len(c.past) {
		return nil, errNotTold
	}
	return &c.past[number-1], nil
}

func (c *Class) checkBetweenRounds() error {
	if c.Finished() {
		return ErrFinished
	}
	if c.open() {
		return errRoundIsOn
	}
	return nil
}

func (c *Class) changeBetweenRounds(terms timeline.Terms) error {
	if err := c.checkBetweenRounds(); err != nil {
		return err
	}
	return c.change(terms)
}

func (c *Class) start(drawn *Draw) error {
	if err := c.checkBetweenRounds(); err != nil {
		return err
	}
	students, terms := c.expected(), c.Terms
	switch {
	case c.Round >= MostRounds || c.pastSize >= mostRevealed:
		return errManyRounds
	case len(students) == 0:
		return errNobody
	case c.activity.Draw == nil:
	case drawn == nil || !maps.Equal(drawn.from, c.Terms):
		return ErrNeedsDraw
	default:
		terms = drawn.made
	}
	rules, err := c.activity.Read(terms)
	if err != nil {
		return err
	}
	c.Round++
	c.rules, c.setup, c.Drawn = rules, rules.Setup(), terms
	c.Phase, c.Elapsed, c.ClosedAt = room.Playing, 0, 0
	c.seat(rules.Pair(NewHall(students, c.past, c.chance("pairs"))))
	for _, g := range c.games {
		for seat := range g.Seats {
			g.Seats[seat].Had = time.Duration(c.setup.Clock.Seconds) * time.Second
		}
		c.gameChanged(g)
	}
	c.Groups, c.regrouped, c.leftAt = len(c.games), true, nil
	c.headChanged()
	return nil
}

func (c *Class) pause(paused bool) {
	if c.Playing() && c.Paused != paused {
		c.Paused = paused
		c.headChanged()
	}
}

// end takes no more moves, and judges the games in turns that are not over.
func (c *Class) end() {
	if !c.Playing() {
		return
	}
	if _, inTurns := c.rules.(Turns); inTurns {
		for _, g := range c.games {
			if g.isLive() {
				c.stopClocks(g)
				c.rules.Score(&g.Group)
				c.conclude(g)
			}
		}
	}
	c.Phase, c.Paused, c.ClosedAt = room.Closed, false, c.Elapsed
	c.headChanged()
}

func (c *Class) reveal() {
	if !c.open() {
		return
	}
	c.end()
	round := room.Round{Number: c.Round, Title: c.setup.Title, Terms: c.Drawn, Groups: []room.Group{}}
	for _, g := range c.games {
		if g.isEmpty() {
			continue
		}
		if choices, ok := c.rules.(Choices); ok {
			c.score(choices, g)
		}
		c.noteMissed(g)
		round.Groups = append(round.Groups, c.shown(g))
	}
	saved := encode(round)
	c.unsaved[roundPart(c.Round)] = json.RawMessage(saved)
	c.keep(round, len(saved))
	c.Phase, c.rules, c.Drawn, c.Groups = room.Revealed, nil, nil, 0
	c.seat(round.Groups)
	c.rank()
	c.headChanged()
}

// score makes the moves that are missing, each unaware of the others, and then scores the group.
func (c *Class) score(choices Choices, g *game) {
	for seat := range g.Places {
		if place := &g.Places[seat]; !place.Done {
			place.Move = choices.StandIn(c.turn(g, seat))
			place.Absent = c.isPerson(place.Student)
			place.Done = !place.Absent
		}
	}
	choices.Score(&g.Group)
	g.Over = true
	g.denyAbsentees()
}

func (c *Class) noteMissed(g *game) {
	for seat, place := range g.Places {
		if !c.isPerson(place.Student) {
			continue
		}
		s, missed := c.student(place.Student), 0
		if g.missed(seat) {
			missed = s.Missed + 1
		}
		if missed != s.Missed {
			s.Missed = missed
			c.studentChanged(s.ID)
		}
	}
}

func (c *Class) keep(round room.Round, size int) {
	c.past, c.pastSize = append(c.past, round), c.pastSize+size
	addPoints(c.points, round)
}

func (c *Class) finish() {
	if !c.Finished() {
		c.reveal()
		c.Phase = room.Finished
		c.headChanged()
	}
}
