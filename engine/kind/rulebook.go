package kind

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

// Rulebook describes a kind of game that is played move by move. Only ID, Rules and Result are needed.
type Rulebook[State, Move any] struct {
	ID    string
	Rules timeline.Rules[State, Move]
	// Result says how a position stands.
	Result func(State, timeline.Setup) Result
	// Think chooses the move of a seat that is not a person's. Its answer does not matter once ctx has ended.
	Think func(ctx context.Context, game State, seat timeline.Seat, chance *rand.Rand) Move
	// Ponder, if set, returns for how many seconds such a seat seems to think before it moves on a screen.
	// It is asked in every frame of that pause, so it must be quick.
	Ponder func(game State, seat timeline.Seat) float64

	// Terms are the keys of its set-up, and Short a shorter form of link.
	Terms []string
	Short *ShortLink
	// Secrets are the terms that no seat may see until the game is over.
	Secrets []string
	// Check refuses a set-up that the rules allow, but this kind does not.
	Check func(timeline.Setup) error
	// BranchTerms, if set, returns the terms of a Branch of a game, where they are not the same.
	BranchTerms func(Game[State, Move]) timeline.Terms
	// Apart is set if two people can play it on separate devices.
	Apart *Apart
	// Given games have all their moves from the start, and are only watched.
	Given bool
	// QuickSize is as in Kind.
	QuickSize int

	// First is the game that a player finds at first. Making it must take less than a frame.
	First func(ctx context.Context, seed uint64) timeline.Record
	// Worth reports that a game is the player's work even before its first move.
	Worth func(timeline.Setup) bool

	// Persons are what the people are called until they have names, and Computer names the other seats.
	Persons  [2]string
	Computer func(game State, seat timeline.Seat) string
	// SaysYou is set if a person with no name is spoken to as "you".
	SaysYou bool

	// Claim returns the record that a finished game would earn, in one of the families of Awards.
	Claim  func(State, timeline.Setup) (library.Claim, bool)
	Awards []library.Award
}

// Kind returns the rulebook without its types.
func (b *Rulebook[State, Move]) Kind() Kind {
	terms := b.Terms
	if b.Apart != nil {
		terms = append(slices.Clip(terms), ConcededTerm)
	}
	return Kind{
		ID: b.ID, Terms: terms, Short: b.Short, Apart: b.Apart, Awards: b.Awards,
		QuickSize: cmp.Or(b.QuickSize, usualQuickSize),
		Load: func(ctx context.Context, record timeline.Record, progress func(float64)) (Content, error) {
			return b.Load(ctx, record, progress)
		},
	}
}

// Load plays a record's moves, and refuses a record that is not a game of this kind. progress may be nil.
func (b *Rulebook[State, Move]) Load(ctx context.Context, record timeline.Record, progress func(float64)) (Game[State, Move], error) {
	if b.Given && (record.Moves == "" || record.Variations != nil) {
		return Game[State, Move]{}, errors.New("it needs one list of moves")
	}
	line, err := timeline.Load(ctx, b.Rules, record, progress)
	if err == nil && b.Check != nil {
		err = b.Check(line.Setup())
	}
	return Game[State, Move]{line, b}, err
}
