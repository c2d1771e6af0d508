// Package results is a live class as its teacher keeps it: among Your games, and as a spreadsheet.
package results

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Results are the teacher's last view of a class, and its revealed rounds. Later releases must be able to read them.
type Results struct {
	Class  room.Class   `json:"class"`
	Rounds []room.Round `json:"rounds"`
}

// Of returns the results so far, with nothing in them that holds only while the class is live.
func Of(class room.Class, rounds []room.Round) Results {
	kept := room.Class{
		Activity: class.Activity, Title: class.Title, Terms: class.Terms, RealNames: class.RealNames,
		Phase: room.Finished, Round: len(rounds), Told: len(rounds), Size: class.Size,
	}
	for _, student := range class.Students {
		student.Here = false
		kept.Students = append(kept.Students, student)
	}
	return Results{kept, rounds}
}

const resultsTerm = "results"

// Kind is that of a class in Your games. No link can hold one, since it names students.
var Kind = &kind.Format[Results]{
	ID: "class", Private: true, Read: read, Write: write,
	Shared: func(r Results) timeline.Record { return timeline.Record{Label: timeline.Label{Title: r.title()}} },
	First:  func() Results { return Results{} },
	Blank:  func(r Results) bool { return len(r.Rounds) == 0 },
	Size:   func(r Results) int { return 100 * len(r.Class.Students) * (1 + len(r.Rounds)) },
}

// title names the first thing that was played, and counts the others.
func (r Results) title() string {
	var titles []string
	for _, round := range r.Rounds {
		if !slices.Contains(titles, round.Title) {
			titles = append(titles, round.Title)
		}
	}
	title := r.Class.Title
	if len(titles) > 0 {
		title = titles[0]
	}
	if len(titles) > 1 {
		title = fmt.Sprintf("%s, and %d more", timeline.Caption(title, 36), len(titles)-1)
	}
	if slices.ContainsFunc(r.Class.Students, func(s room.Student) bool { return s.Computer }) {
		title = "Rehearsal: " + title
	}
	return timeline.Caption(title, timeline.LongestTitle)
}

func write(r Results) timeline.Record {
	text, _ := json.Marshal(r) // any results can be written
	return timeline.Record{Label: timeline.Label{Title: r.title()}, Setup: timeline.Setup{Terms: timeline.Terms{resultsTerm: string(text)}}}
}

func read(_ context.Context, record timeline.Record) (r Results, err error) {
	if json.Unmarshal([]byte(record.Terms[resultsTerm]), &r) != nil {
		return r, errors.New("its results cannot be read")
	}
	return r, nil
}

// Until returns the results as they were after some of the rounds: at least one.
func (r Results) Until(rounds int) Results {
	r.Rounds = r.Rounds[:rounds]
	last := &r.Rounds[rounds-1]
	r.Class.Round, r.Class.Told, r.Class.Present, r.Class.Title, r.Class.Terms = rounds, rounds, last, last.Title, last.Terms
	totals := map[int]*big.Rat{}
	for _, round := range r.Rounds {
		for _, group := range round.Groups {
			for _, place := range group.Places {
				totals[place.Student] = new(big.Rat).Add(cmp.Or(totals[place.Student], new(big.Rat)), exact(place.Points))
			}
		}
	}
	r.Class.Students = slices.Clone(r.Class.Students)
	Rank(r.Class.Students, totals)
	return r
}
