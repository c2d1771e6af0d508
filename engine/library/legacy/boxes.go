package legacy

import (
	"strconv"
	"strings"

	"quartet/engine/timeline"
)

// listOf joins numbers with commas, after adding the same to each.
func listOf(numbers []int, add int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number + add)
	}
	return strings.Join(words, ",")
}

func (m *migration) boxes() {
	convert(m, "boxes/classic", func(old struct {
		Tokens string
		Played int
	}) error {
		record := timeline.Record{Label: timeline.Label{Kind: "classic"}, Moves: strings.ReplaceAll(old.Tokens, " ", ","), Place: &timeline.Place{Moves: old.Played}}
		m.open("boxes/classic", record, old.Tokens != "1 1 2 3 5 8 13 21", false) // that list is everybody's first
		return nil
	})
	convert(m, "boxes/draft", func(old struct {
		Deal, Picks []int
		Seats       [2]string
		Seed        uint64
	}) error {
		record := timeline.Record{Label: timeline.Label{Kind: "draft"}, Moves: listOf(old.Picks, 1)}
		record.Terms, record.Seed = timeline.Terms{"deal": listOf(old.Deal, 0)}, old.Seed
		for side, seat := range old.Seats {
			record.Seats[side] = timeline.Seat(strings.ToLower(seat))
		}
		m.play("boxes/draft", record)
		return nil
	})
}
