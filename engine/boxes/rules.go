package boxes

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"quartet/engine/pace"
	"quartet/engine/timeline"
)

// Rules puts Boxes on a timeline. A move is a token, and a state is the turn that was played last.
type Rules struct{}

// Played is a game after some turns.
type Played struct {
	Turns int
	// Last has only its After before the first turn.
	Last Turn
}

// MovesOf writes tokens as the moves of a timeline.Record. If ctx ends, it gives up and returns "".
func MovesOf(ctx context.Context, tokens []Number) string {
	breather, words := pace.New(ctx), make([]string, len(tokens))
	for i, token := range tokens {
		if err := breather.Breathe(); err != nil {
			return ""
		}
		words[i] = token.String()
	}
	return strings.Join(words, ",")
}

// Start implements timeline.Rules. Nobody has a choice, so both seats are people.
func (Rules) Start(setup timeline.Setup) (Played, error) {
	if setup.Seats != [2]timeline.Seat{timeline.Person, timeline.Person} {
		return Played{}, errors.New("a list of tokens has no computer players")
	}
	return Played{Last: Turn{After: NewTable()}}, nil
}

// Apply implements timeline.Rules.
func (Rules) Apply(game Played, token Number) (Played, error) {
	if game.Turns == MaxTokens {
		return game, fmt.Errorf("the list is over the limit of %d tokens; shorten it", MaxTokens)
	}
	return Played{game.Turns + 1, game.Last.After.Drop(token)}, nil
}

// Turn implements timeline.Rules. The game ends with its list, which the rules do not know.
func (Rules) Turn(game Played) (side int, over bool) { return int(game.Last.After.Mover), false }

// Format implements timeline.Rules.
func (Rules) Format(token Number) string { return token.String() }

// Parse implements timeline.Rules.
func (Rules) Parse(text string) (Number, error) { return ParseToken(text) }
