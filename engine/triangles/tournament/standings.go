package tournament

import (
	"cmp"
	"math"
	"slices"

	"quartet/engine/sheet"
	"quartet/engine/triangles/referee"
)

// Standing is a bot's row in the table.
type Standing struct {
	// Rank is shared by bots that are level on points and margin.
	Rank int    `json:"rank"`
	Name string `json:"name"`
	// Points counts 1 for a win and a half for a tie.
	Points            float64 `json:"points"`
	Wins              int     `json:"wins"`
	Ties              int     `json:"ties"`
	Losses            int     `json:"losses"`
	Margin            int     `json:"margin"`
	Disqualifications int     `json:"disqualifications"`
	// Accuracy is the triangles given away in a game that was played to its end, on average: 0 is
	// perfect. It is nil when there was no such game.
	Accuracy *float64 `json:"accuracy"`
}

// Standings ranks the roster by points, and then by margin.
func Standings(roster []Entrant, records []Record) []Standing {
	table := make([]Standing, len(roster))
	for i, entrant := range roster {
		table[i] = standingOf(entrant.Name, records)
	}
	order := func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Points, a.Points), b.Margin-a.Margin) }
	slices.SortStableFunc(table, order)
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

func standingOf(name string, records []Record) Standing {
	s := Standing{Name: name}
	outcomes, judged, givenAway := map[referee.Outcome]int{}, 0, 0
	for i := range records {
		record := &records[i]
		side := slices.Index(record.Names[:], name)
		if side < 0 {
			continue
		}
		outcomes[record.Outcome(side)]++
		s.Margin += record.Scores[side] - record.Scores[1-side]
		if record.Fouls[side] != nil {
			s.Disqualifications++
		} else if record.Fouls[1-side] == nil {
			judged, givenAway = judged+1, givenAway+record.GivenAway[side]
		}
	}
	s.Wins, s.Ties, s.Losses = outcomes[referee.Won], outcomes[referee.Tied], outcomes[referee.Lost]
	s.Points = float64(s.Wins) + float64(s.Ties)/2
	if judged > 0 {
		s.Accuracy = new(math.Round(100*float64(givenAway)/float64(judged)) / 100)
	}
	return s
}

// Sheet lays the standings out as a table.
func Sheet(standings []Standing) sheet.Sheet {
	table := sheet.Sheet{Columns: []string{"rank", "name", "points", "wins", "ties", "losses", "margin", "disqualifications", "accuracy"}}
	for _, s := range standings {
		table.Rows = append(table.Rows, []any{s.Rank, s.Name, s.Points, s.Wins, s.Ties, s.Losses, s.Margin, s.Disqualifications, sheet.Optional(s.Accuracy)})
	}
	return table
}
