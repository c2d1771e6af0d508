package roundrobin

import (
	"cmp"
	"math"
	"slices"

	"quartet/engine/text/csvfile"
	"quartet/engine/triangles/referee"
)

// Standing is a bot's row in the table.
type Standing struct {
	// Rank is shared by bots that are level on points and margin.
	Rank int    `json:"rank"`
	Name string `json:"name"`
	// Points counts 1 for a win and a half for a tie.
	Points float64 `json:"points"`
	// Wins is RealWins and ForfeitWins together.
	Wins              int `json:"wins"`
	Ties              int `json:"ties"`
	Losses            int `json:"losses"`
	Margin            int `json:"margin"`
	Disqualifications int `json:"disqualifications"`
	// Accuracy is the triangles given away in a game that was played to its end, on average: 0 is
	// perfect. It is nil when there was no such game.
	Accuracy *float64 `json:"accuracy"`
	// RealWins were played to the end. ForfeitWins came from the opponent's disqualification.
	RealWins    int `json:"realWins"`
	ForfeitWins int `json:"forfeitWins"`
}

// Standings ranks the roster by points, and then by margin.
func Standings(roster []Entrant, records []Record) []Standing {
	tallies := map[string]*tally{}
	for _, entrant := range roster {
		tallies[entrant.Name] = &tally{Standing: Standing{Name: entrant.Name}}
	}
	for _, record := range records {
		for side, name := range record.Names {
			if bot, entered := tallies[name]; entered {
				bot.add(record, side)
			}
		}
	}
	table := make([]Standing, len(roster))
	for i, entrant := range roster {
		table[i] = tallies[entrant.Name].standing()
	}
	order := func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Points, a.Points), b.Margin-a.Margin) }
	slices.SortStableFunc(table, order)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// tally is a Standing while its games are being counted.
type tally struct {
	Standing
	judged, givenAway int
}

func (t *tally) add(record Record, side int) {
	switch outcome := record.Outcome(side); {
	case outcome == referee.Won && record.Forfeit():
		t.ForfeitWins++
	case outcome == referee.Won:
		t.RealWins++
	case outcome == referee.Tied:
		t.Ties++
	default:
		t.Losses++
	}
	t.Margin += record.Scores[side] - record.Scores[1-side]
	if record.Fouls[side] != nil {
		t.Disqualifications++
	}
	if !record.Forfeit() {
		t.judged++
		t.givenAway += record.GivenAway[side]
	}
}

func (t *tally) standing() Standing {
	s := t.Standing
	s.Wins = s.RealWins + s.ForfeitWins
	s.Points = float64(s.Wins) + float64(s.Ties)/2
	if t.judged > 0 {
		s.Accuracy = new(math.Round(100*float64(t.givenAway)/float64(t.judged)) / 100)
	}
	return s
}

// Table lays the standings out.
func Table(standings []Standing) csvfile.Table {
	table := csvfile.Table{Columns: []string{
		"rank", "name", "points", "wins", "ties", "losses", "margin", "disqualifications", "accuracy", "real_wins", "forfeit_wins",
	}}
	for _, s := range standings {
		table.Rows = append(table.Rows, []any{
			s.Rank, s.Name, s.Points, s.Wins, s.Ties, s.Losses, s.Margin, s.Disqualifications, csvfile.Optional(s.Accuracy), s.RealWins, s.ForfeitWins,
		})
	}
	return table
}
