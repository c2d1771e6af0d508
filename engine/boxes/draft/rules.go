package draft

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// DealTerm names the tokens in a timeline's terms, with commas between them.
const DealTerm = "deal"

// Rules puts Draft on a timeline. A move is an index into the deal, and is written counting from 1.
type Rules struct{}

// Terms returns the terms of a game with these tokens.
func Terms(deal []int) timeline.Terms {
	words := make([]string, len(deal))
	for i, token := range deal {
		words[i] = strconv.Itoa(token)
	}
	return timeline.Terms{DealTerm: strings.Join(words, ",")}
}

// Start implements timeline.Rules.
func (Rules) Start(setup timeline.Setup) (Game, error) {
	for _, seat := range setup.Seats {
		if _, isLevel := LevelOf(seat); !isLevel && seat != timeline.Person {
			return Game{}, fmt.Errorf("there is no player %s; choose %s", textfile.Quote(string(seat)), seatNames())
		}
	}
	var deal []int
	for _, word := range strings.SplitN(setup.Terms[DealTerm], ",", MaxTokens+2) {
		token, err := strconv.Atoi(word)
		if err != nil {
			return Game{}, fmt.Errorf("the deal has %s, which is not a whole number", textfile.Quote(word))
		}
		deal = append(deal, token)
	}
	return New(deal)
}

// Apply implements timeline.Rules.
func (Rules) Apply(game Game, index int) (Game, error) { return game.Pick(index) }

// Turn implements timeline.Rules.
func (Rules) Turn(game Game) (side int, over bool) { return len(game.picks) % 2, game.Over() }

// Format implements timeline.Rules.
func (Rules) Format(index int) string { return strconv.Itoa(index + 1) }

// Parse implements timeline.Rules.
func (Rules) Parse(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%s is not the number of a token", textfile.Quote(text))
	}
	return number - 1, nil
}

// seatNames lists in words all that a seat can be.
func seatNames() string {
	names := string(timeline.Person)
	for _, level := range Levels()[:Perfect] {
		names += ", " + string(level.Seat())
	}
	return names + " or " + string(Perfect.Seat())
}
