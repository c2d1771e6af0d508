package legacy

import (
	"cmp"
	"strings"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

type oldTriangles struct {
	Lines   string
	Shown   int
	Seats   [2]timeline.Seat // empty for a person
	Swapped bool
	// Names and Match are Review's. Match is the match as it stood when Review last took a game.
	Names [2]string
	Match string
}

func (old oldTriangles) record() timeline.Record {
	record := timeline.Record{Label: timeline.Label{Kind: "triangles"}, Moves: old.Lines, Place: &timeline.Place{Moves: old.Shown}}
	record.Terms = timeline.Terms{}
	record.Seats = [2]timeline.Seat{cmp.Or(old.Seats[0], timeline.Person), cmp.Or(old.Seats[1], timeline.Person)}
	if size, lines, sized := strings.Cut(old.Lines, ":"); sized {
		record.Terms["size"], record.Moves = size, lines
	}
	if old.Swapped {
		record.Terms["swapped"] = "yes"
	}
	record.Moves = strings.TrimPrefix(record.Moves, "-")
	return record
}

// shownLines returns the lines that were on the screen, as they were written.
func (old oldTriangles) shownLines() string {
	size := old.Lines[:strings.IndexByte(old.Lines, ':')+1]
	lines := strings.Split(old.Lines[len(size):], ",")
	return size + cmp.Or(strings.Join(lines[:max(0, min(old.Shown, len(lines)))], ","), "-")
}

func (m *migration) triangles() {
	match, _ := library.Read[*oldTriangles](m.Library, "triangles/match")
	review, _ := library.Read[*oldTriangles](m.Library, "triangles/review")
	m.Delete("triangles/match")
	m.Delete("triangles/review")
	if match != nil {
		m.play("triangles/play", match.record())
	}
	if review != nil {
		record := review.record()
		record.Origin, record.Names = timeline.Imported, review.Names
		if match != nil && review.Lines == match.Lines {
			record = match.record()
			record.Place.Moves = review.Shown
		}
		m.play("triangles/review", record)
		if match != nil && review.Match != match.shownLines() { // the match was touched last, so Review will turn to it
			m.play("triangles/play", match.record())
		}
	}

	type oldBots struct {
		oldTriangles
		Port  int
		Start string
		Pause float64
	}
	convert(m, "triangles/bots", func(old oldBots) error {
		record := old.record()
		record.Origin, record.Place = timeline.Hosted, nil
		m.play("triangles/bots", record)
		usual := record.Seats == [2]timeline.Seat{"socket", "greedy"} && old.Port == 8000 && old.Start == "-" && old.Pause == 0.5
		m.set("triangles/hosting", map[string]any{"seats": record.Seats, "port": old.Port, "start": old.Start, "pause": old.Pause}, !usual)
		return nil
	})
}
