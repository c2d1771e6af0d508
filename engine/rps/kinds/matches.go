// Package kinds holds the kinds of Rock paper scissors: a match for each player of the second seat, and a machine that is being built.
package kinds

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/nash"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
)

// Rulebook describes a kind of match.
type Rulebook = kind.Rulebook[duel.State, duel.Hands]

// Game is a match that has been loaded.
type Game = kind.Game[duel.State, duel.Hands]

// Terms that have no bearing on the moves.
const (
	// BuiltTerm marks a machine from the workshop, whose diagram starts uncovered.
	BuiltTerm = "built"
	// UnmaskedTerm is set once the one strategy has been guessed or given away.
	UnmaskedTerm = "unmasked"
	// UnlockedTerm lets the two sides' utilities be edited apart.
	UnlockedTerm = "unlocked"
)

// Machine is a match of a person, or any opponent, against a machine.
var Machine = against(duel.Machine, Rulebook{
	ID: "machine", Terms: []string{duel.MachineTerm, BuiltTerm}, Secrets: []string{duel.MachineTerm},
	Result: byRounds, QuickSize: 1000,
	Think: func(_ context.Context, game duel.State, _ timeline.Seat, _ *rand.Rand) duel.Hands {
		return game.RivalsRound()
	},
	First: func(_ context.Context, seed uint64) timeline.Record { return DrawnMatch(10, 3, seed) },
})

// Strategies is a match on a table of utilities. The person chooses the table and the strategies, so they
// are no secret: which one is drawn follows from the seed.
var Strategies = against(duel.Strategies, Rulebook{
	ID:     "strategies",
	Terms:  append(nash.GameTerms(), duel.StrategiesTerm, duel.OnlyOneTerm, UnmaskedTerm, UnlockedTerm),
	Short:  &kind.ShortLink{Keys: nash.GameTerms(), Read: readTable},
	Result: byUtilities,
	First:  func(_ context.Context, seed uint64) timeline.Record { return StrategiesMatch(timeline.Terms{}, seed) },
	Worth:  func(setup timeline.Setup) bool { return setup.Terms[nash.HumanTerm] != "" }, // a table of the player's own
})

// Champion is a match against the opponent that learns.
var Champion = against(duel.Champion, Rulebook{
	ID: "champion", Result: byRounds, QuickSize: 600,
	First:  func(_ context.Context, seed uint64) timeline.Record { return ChampionMatch(50, seed) },
	Awards: []library.Award{bestNet},
	Claim: func(game duel.State, _ timeline.Setup) (library.Claim, bool) {
		return bestNet.Claim(string(duel.Champion), game.Tally.Wins-game.Tally.Losses), true
	},
})

// Friend is a match between two people.
var Friend = against(timeline.Person, Rulebook{
	ID: "friend", Result: byRounds, Apart: &kind.Apart{Terms: []string{duel.RoundsTerm}},
	First: func(context.Context, uint64) timeline.Record { return FriendMatch(5) },
})

// against fills in what the kinds of match share, given who has the second seat.
func against(second timeline.Seat, book Rulebook) *Rulebook {
	book.Rules = duel.Rules{}
	book.Terms = append(book.Terms, duel.RoundsTerm, duel.KeyTerm)
	book.Secrets = append(book.Secrets, duel.KeyTerm)
	book.SaysYou = second != timeline.Person
	book.Computer = computerName
	book.Check = func(setup timeline.Setup) error {
		if setup.Seats[1] != second {
			return fmt.Errorf("its second seat must be %s", second)
		}
		return nil
	}
	return &book
}

func computerName(_ duel.State, seat timeline.Seat) string {
	if seat == duel.Strategies {
		return "CPU"
	}
	return wording.Capital(string(seat))
}

func byRounds(game duel.State, _ timeline.Setup) kind.Result {
	return kind.ByPoints(game.Over(), game.Tally.Wins, game.Tally.Losses)
}

func byUtilities(game duel.State, _ timeline.Setup) kind.Result {
	scores := game.Scores()
	return kind.ByScores(game.Over(), scores[0], scores[1])
}

func readTable(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	if values[nash.HumanTerm] == "" {
		return timeline.Record{}, errors.New("it has no table for the human; write one like human=0,-1,1;1,0,-1;-1,1,0")
	}
	return StrategiesMatch(values, timeline.Unseeded()%1_000_000), nil
}

// bestNet is the best of wins less losses in a match, by opponent.
var bestNet = library.Award{Prefix: "rps/net/", Least: -rps.MaxRounds, Most: rps.MaxRounds}

// BestNet returns the player's record against the champion, if they have one.
func BestNet(records *library.Library) (net int, held bool) {
	return bestNet.Best(records, string(duel.Champion))
}
