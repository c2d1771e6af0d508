// Package report writes a tournament's page: the standings, a crosstable, and the games to replay.
package report

import (
	_ "embed" // for the page, its style and its script
	"fmt"
	"html/template"

	"quartet/engine/classroom/internal/page"
	"quartet/engine/classroom/tournament/roundrobin"
)

var (
	//go:embed report.html
	markup string
	//go:embed report.css
	style string
	//go:embed report.js
	script string
)

var reportPage = page.New(markup, template.FuncMap{
	"style":   func() template.CSS { return template.CSS(style) },
	"script":  func() template.JS { return template.JS(script) },
	"percent": func(share float64) string { return fmt.Sprintf("%.0f", 100*share) },
	"length":  func(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) },
})

// view is what the page shows.
type view struct {
	Title                   string
	Games, Forfeits, Rounds int
	Rows                    []row
	Replays                 replays
}

// Crowded reports whether the crosstable needs small cells.
func (v view) Crowded() bool { return len(v.Rows) > 20 }

// Save writes the page of a finished tournament, given all its records and the standings made from them.
func Save(path, title string, standings []roundrobin.Standing, records []roundrobin.Record) error {
	return reportPage.Save(path, newView(title, standings, records))
}

func newView(title string, standings []roundrobin.Standing, records []roundrobin.Record) view {
	v := view{Title: title, Games: len(records)}
	placeOf := map[string]int{}
	for place, standing := range standings {
		placeOf[standing.Name] = place
		v.Rows = append(v.Rows, newRow(place, standing, len(standings)))
	}
	v.Replays = newReplays(standings)
	for _, record := range records {
		first, second := placeOf[record.Names[0]], placeOf[record.Names[1]]
		v.Rows[first].Against[second].add(record, 0)
		v.Rows[second].Against[first].add(record, 1)
		v.Replays.add(record, first, second)
		v.Rounds = max(v.Rounds, record.Round)
		if record.Forfeit() {
			v.Forfeits++
		}
	}
	return v
}
