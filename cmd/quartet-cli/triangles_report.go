package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
)

type reviewReport struct {
	Players  [2]string      `json:"players"`
	Story    string         `json:"story"`
	Decisive *int           `json:"decisive"`
	Lessons  [2]*int        `json:"lessons"`
	Opening  int            `json:"opening"`
	Lines    []reviewedLine `json:"lines"`

	summaries []string
}

type reviewedLine struct {
	Line   string `json:"line"`
	Player int    `json:"player"`
	// Margin is nil before the ending of a large board is exact.
	Margin *int         `json:"margin"`
	Why    string       `json:"why"`
	Cause  review.Cause `json:"cause,omitempty"`
	Better string       `json:"better,omitempty"`

	seen bool
}

func reportOn(r review.Review, names [2]string) reviewReport {
	report := reviewReport{Players: names, Story: r.Story(names), Opening: r.Opening, Lines: []reviewedLine{}}
	if decisive := r.Decisive(); decisive > 0 {
		report.Decisive = &decisive
	}
	for _, player := range []triangles.Player{triangles.First, triangles.Second} {
		report.summaries = append(report.summaries, r.Summary(player, names))
		if index, found := r.Lesson(player); found {
			report.Lessons[player] = new(index + 1)
		}
	}
	for i, move := range r.Game.Moves() {
		line := reviewedLine{Line: move.Line.String(), Player: int(move.Player-triangles.First) + 1}
		if r.Knows(i + 1) {
			line.Margin = &r.Margins[i+1]
		}
		if mistake := r.Mistakes[i]; mistake != nil {
			line.Why = mistake.Why(names[move.Player], names[move.Player.Other()])
			line.Cause, line.Better, line.seen = mistake.Cause, mistake.Better().String(), mistake.Seen()
		}
		report.Lines = append(report.Lines, line)
	}
	return report
}

// table leaves the opening's mistakes unexplained, unless everything is asked for.
func (r reviewReport) table(everything bool) string {
	var text strings.Builder
	if everything {
		fmt.Fprintln(&text, r.Story)
	}
	fmt.Fprintf(&text, "%s\n\n #  line  player  margin\n", strings.Join(slices.Compact(r.summaries), "\n"))
	for i, line := range r.Lines {
		margin := "-"
		if line.Margin != nil {
			margin = strconv.Itoa(*line.Margin)
		}
		fmt.Fprintf(&text, "%2d  %s  %6d  %6s", i+1, line.Line, line.Player, margin)
		if line.seen || everything && line.Why != "" {
			fmt.Fprintf(&text, "  %s was better. %s", line.Better, line.Why)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
