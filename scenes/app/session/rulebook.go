package session

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
)

// Rulebook describes a kind of game on a timeline. ID, Title, Rules, Result and Picture are needed.
type Rulebook[State, Move any] struct {
	ID, Title string
	Rules     timeline.Rules[State, Move]
	// Result says how a game stands or ended, in a few words. names are by seat.
	Result func(game State, setup timeline.Setup, names [2]string) string
	// Picture draws a position in a space of contract.PictureWidth by PictureHeight.
	Picture func(p graph.Pen, game State)

	// Terms are the keys of its set-up, and Short a shorter form of link.
	Terms []string
	Short *contract.ShortLink
	// Check refuses a set-up that the rules allow, but this kind does not.
	Check func(timeline.Setup) error
	// First is the game that a player finds at first. With SlowFirst it is made off the game loop.
	First     func(ctx context.Context, seed uint64) timeline.Record
	SlowFirst bool
	// QuickSize is as in contract.Kind.
	QuickSize int

	// Persons are what the people are called until they have names, and Computer names the other seats.
	Persons  [2]string
	Computer func(game State, seat timeline.Seat) string
	// Pause is the time between moves that nobody at the screen makes, in seconds.
	Pause float64
	// Given games have all their moves from the start, and are only watched.
	Given bool
	// Worth reports that a game is the user's work even before its first move.
	Worth func(timeline.Setup) bool
	// Claim returns the record that a finished game would earn.
	Claim func(State, timeline.Setup) (library.Claim, bool)
}

// Kind describes the rulebook to the shell.
func (b *Rulebook[State, Move]) Kind() contract.Kind {
	return contract.Kind{ID: b.ID, Title: b.Title, Terms: b.Terms, Short: b.Short, QuickSize: quickSize(b.QuickSize), Load: b.load}
}

func (b *Rulebook[State, Move]) load(ctx context.Context, record timeline.Record, progress func(float64)) (contract.Content, error) {
	if b.Given && (record.Moves == "" || record.Variations != nil) {
		return nil, errors.New("it needs one list of moves")
	}
	line, err := timeline.Load(ctx, b.Rules, record, progress)
	if err == nil && b.Check != nil {
		err = b.Check(line.Setup())
	}
	return game[State, Move]{b, line}, err
}

// game is a timeline that has been loaded.
type game[State, Move any] struct {
	book *Rulebook[State, Move]
	line *timeline.Timeline[State, Move]
}

// seatNames returns what those in the seats are called. The people in a stranger's game are not the ones here.
func (g game[State, Move]) seatNames(persons [2]string) (names [2]string) {
	label, seats := g.line.Label(), g.line.Setup().Seats
	if label.Origin == timeline.Linked || label.Origin == timeline.Imported {
		persons = label.Names
	}
	for side, seat := range seats {
		number := strconv.Itoa(side + 1)
		switch {
		case seat == timeline.Person:
			names[side] = cmp.Or(persons[side], g.book.Persons[side], "Player "+number)
			continue
		case g.book.Computer != nil:
			names[side] = g.book.Computer(g.line.After(0), seat)
		default:
			names[side] = wording.Capital(string(seat))
		}
		if seats[0] == seats[1] {
			names[side] += " " + number
		}
	}
	return names
}

// lineNames returns who played a line.
func (g game[State, Move]) lineNames(line int, persons [2]string) [2]string {
	names := g.seatNames(persons)
	if played := g.line.Label().Names; line == g.line.Main() {
		return [2]string{cmp.Or(played[0], names[0]), cmp.Or(played[1], names[1])}
	}
	return names
}

func (g game[State, Move]) result(line int, persons [2]string) string {
	return g.book.Result(g.line.At(g.line.End(line)), g.line.Setup(), g.lineNames(line, persons))
}

func (g game[State, Move]) Preview(persons [2]string) contract.Preview {
	main, picture := g.line.Main(), g.book.Picture
	names, end := g.lineNames(main, persons), g.line.At(g.line.End(main))
	preview := contract.Preview{
		Players: names[0] + " against " + names[1], Result: g.result(main, persons),
		Picture: func(p graph.Pen) { picture(p, end) },
	}
	switch g.line.Label().Origin {
	case timeline.TakenOver:
		preview.Players += ", taken over"
	case timeline.Linked:
		preview.Players += ", from a link"
	}
	if variations := g.line.Lines() - 1; variations > 0 {
		preview.Result += " · " + wording.Count(variations, "variation")
	}
	if _, open := g.line.Resume(); open && !g.book.Given {
		preview.Purposes = []contract.Purpose{contract.Continue}
	}
	if g.line.End(main).Moves > 0 {
		preview.Purposes = append(preview.Purposes, contract.Replay, contract.Review)
	}
	return preview
}

func (g game[State, Move]) Link(persons [2]string) timeline.Record {
	record, usual := g.line.Excerpt(), g.seatNames([2]string{})
	for side, name := range g.lineNames(g.line.Place().Line, persons) {
		if name != usual[side] {
			record.Names[side] = name
		}
	}
	return record
}
