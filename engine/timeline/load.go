package timeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"quartet/engine/pace"
)

// Load plays a record's moves, and refuses one that the rules do not allow. An empty seat is a Person.
// progress, if not nil, hears what share is done. A long record can be stopped through ctx.
func Load[State, Move any](ctx context.Context, rules Rules[State, Move], record Record, progress func(share float64)) (*Timeline[State, Move], error) {
	setup := record.Setup
	setup.Seats = [2]Seat{cmp.Or(setup.Seats[0], Person), cmp.Or(setup.Seats[1], Person)}
	start, err := rules.Start(setup)
	if err != nil {
		return nil, err
	}
	t := &Timeline[State, Move]{rules: rules, label: record.Label, setup: setup, start: start, lines: make([]line[State, Move], 1)}

	breather, read, size := pace.New(ctx), 0, record.Size()
	playAll := func(moves string) error {
		for text := range strings.FieldsFuncSeq(moves, func(char rune) bool { return char == ',' }) {
			move, err := rules.Parse(text)
			if err == nil {
				err = t.add(move)
			}
			if err != nil {
				return fmt.Errorf("move %d: %w", t.Shown()+1, err)
			}
			read += len(text) + 1
			if progress != nil {
				progress(min(1, float64(read)/float64(size)))
			}
			if err := breather.Breathe(); err != nil {
				return err
			}
		}
		return nil
	}
	if err := playAll(record.Moves); err != nil {
		return nil, err
	}
	for i, variation := range record.Variations {
		t.Seek(Place{variation.Of, variation.After})
		fork := t.place
		if err := playAll(variation.Moves); err != nil {
			return nil, fmt.Errorf("variation %d, %w", i+1, err)
		}
		if fork != (Place{variation.Of, variation.After}) || t.Lines() != i+2 {
			return nil, fmt.Errorf("variation %d does not leave an earlier line", i+1)
		}
	}
	t.main = record.Main
	if t.main < 0 || t.main >= t.Lines() {
		return nil, errors.New("the main line is missing")
	}
	t.Seek(t.End(t.main))
	if record.Place != nil {
		t.Seek(*record.Place)
	}
	return t, nil
}

// Record returns the whole game, which Load reads back.
func (t *Timeline[State, Move]) Record() Record {
	record := Record{Label: t.label, Setup: t.setup, Moves: string(t.lines[0].text), Main: t.main, Place: new(t.place)}
	for _, line := range t.lines[1:] {
		record.Variations = append(record.Variations, Variation{line.of, line.after, string(line.text)})
	}
	return record
}

// Excerpt returns the shown line as a game of its own, at the place shown. It is what a link holds.
func (t *Timeline[State, Move]) Excerpt() Record {
	record := Record{Label: t.label, Setup: t.setup, Moves: string(t.lines[0].text)}
	if t.place.Line != 0 {
		moves := make([]string, t.Len())
		for i := range moves {
			moves[i] = t.rules.Format(t.Move(i))
		}
		record.Moves = strings.Join(moves, ",")
	}
	if t.place.Line != t.main {
		record.Names = [2]string{}
	}
	if !t.AtEnd() {
		record.Place = &Place{Moves: t.Shown()}
	}
	return record
}
