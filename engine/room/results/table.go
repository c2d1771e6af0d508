package results

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"quartet/engine/room"
	"quartet/engine/text/csvfile"
)

// Table has a row for each student and round.
func (r Results) Table() csvfile.Table {
	table := csvfile.Table{Columns: []string{"round", "title", "student", "name", "computer", "status", "role", "partner", "played", "points", "total", "moves"}}
	totals := map[int]float64{}
	for _, round := range r.Rounds {
		for _, student := range r.Class.Students {
			row := []any{round.Number, round.Title, student.ID, student.Name, yesOrNo(student.Computer)}
			group, seat := round.Find(student.ID)
			if group == nil {
				table.Rows = append(table.Rows, append(row, "not in this round", nil, nil, nil, nil, totals[student.ID], nil))
				continue
			}
			place := group.Places[seat]
			totals[student.ID] += Points(place.Points)
			row = append(row, statusOf(place), place.Role, r.partnerOf(*group, seat), place.Says, Points(place.Points), totals[student.ID])
			table.Rows = append(table.Rows, append(row, movesOf(*group, place)))
		}
	}
	return table
}

var notInFileName = regexp.MustCompile(`[^\pL\pM\pN]+`)

// FileName names the table after what was played, so that it is not taken for a class list or another lesson's.
func (r Results) FileName() string {
	words := notInFileName.ReplaceAllString(strings.ToLower("results "+r.title()), "-")
	return strings.TrimSuffix(words, "-") + ".csv"
}

func (r Results) partnerOf(group room.Group, seat int) string {
	if len(group.Places) != 2 {
		return ""
	}
	return r.Class.Student(group.Places[1-seat].Student).Name
}

// movesOf returns a script, or a whole game. A choice is a number, which says less than the column "played".
func movesOf(group room.Group, place room.Place) string {
	if _, err := strconv.Atoi(place.Move); err == nil {
		return ""
	}
	return cmp.Or(place.Move, strings.Join(group.Moves, " "))
}

func statusOf(place room.Place) string {
	if place.Absent {
		return "absent"
	}
	return "played"
}

func yesOrNo(is bool) string {
	if is {
		return "yes"
	}
	return "no"
}
