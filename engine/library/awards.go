package library

import (
	"strings"

	"quartet/engine/timeline"
)

// Award is a family of records, such as the best score against each level.
type Award struct {
	// Prefix starts the key of each. Least and Most bound what can be earned.
	Prefix      string
	Least, Most int
}

// Claim is a record that a result would earn.
type Claim struct {
	Key   string
	Value int
}

// Claim returns a claim to the family's record of that name.
func (a Award) Claim(name string, value int) Claim { return Claim{a.Prefix + name, value} }

// Best returns the family's record of that name, if there is one.
func (a Award) Best(l *Library, name string) (value int, held bool) { return l.Record(a.Prefix + name) }

// All returns the family's records whose names start in some way, by name.
func (a Award) All(l *Library, start string) map[string]int {
	all := map[string]int{}
	for _, key := range l.RecordKeys(a.Prefix + start) {
		all[strings.TrimPrefix(key, a.Prefix)], _ = l.Record(key)
	}
	return all
}

func possible(awards []Award) func(key string, value int) bool {
	return func(key string, value int) bool {
		for _, award := range awards {
			if strings.HasPrefix(key, award.Prefix) && (value < award.Least || value > award.Most) {
				return false
			}
		}
		return true
	}
}

// Withheld says why work of some origin earns nothing, as a phrase. It is empty for the player's own.
func Withheld(origin timeline.Origin) string {
	switch origin {
	case timeline.Own:
		return ""
	case timeline.Linked:
		return "it came from a link"
	case timeline.Imported:
		return "it came from a file or the clipboard"
	case timeline.TakenOver:
		return "it was taken over from another player"
	case timeline.Retried:
		return "it is a second try at a finished game"
	case timeline.Hosted:
		return "it was hosted in the Bots tab"
	case timeline.Apart:
		return "it was played against another device"
	case timeline.Solver:
		return "the solver wrote this script"
	case timeline.Sample:
		return "this is the sample"
	}
	return "it was not played here"
}

// Grant is the one place where records are awarded: only to the player's own work.
func (l *Library) Grant(origin timeline.Origin, claims ...Claim) {
	if Withheld(origin) != "" {
		return
	}
	for _, claim := range claims {
		l.Raise(claim.Key, claim.Value)
	}
}
