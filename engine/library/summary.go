package library

import (
	"encoding/json"
	"maps"
	"time"

	"quartet/engine/library/save"
)

const summaryKey = LocalPrefix + "archive"

// summary is what the save says of the archive, so that a start need not read it.
type summary struct {
	// Changes counts the times that it was written. That is how a window knows that games have moved, and not gone.
	Changes int `json:"changes"`
	// Latest is the place in order of the latest game.
	Latest time.Time `json:"latest"`
	// Games counts those of each kind that are not in the save too.
	Games map[string]int `json:"games"`
}

// summaryIn reads a stored summary. What is missing or damaged is made good when the archive is next read.
func summaryIn(data json.RawMessage) (s summary) {
	_ = json.Unmarshal(data, &s)
	return s
}

// changed returns the summary as it is to be stored after a change.
func (s summary) changed() json.RawMessage {
	s.Changes++
	data, _ := json.Marshal(s) // its time was itself read from JSON
	return data
}

// with counts more games.
func (s summary) with(games []game) summary {
	count := map[string]int{}
	maps.Copy(count, s.Games)
	for _, g := range games {
		if g.Order.After(s.Latest) {
			s.Latest = g.Order
		}
		if !g.deleted {
			count[g.Kind]++
		}
	}
	s.Games = count
	return s
}

// recounted counts all the archive's games afresh.
func (s summary) recounted(saved save.Document, latest versions) summary {
	s.Games = nil
	return s.with(latest.onlyArchived(saved))
}

// onlyArchived returns the games that are not deleted, and are not in the save.
func (v versions) onlyArchived(saved save.Document) []game {
	games := make([]game, 0, len(v))
	for _, g := range v {
		if !g.deleted && saved.Entries[g.key()] == nil {
			games = append(games, g)
		}
	}
	return games
}
