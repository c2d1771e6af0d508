package rps_test

import (
	"fmt"

	"quartet/engine/rps"
)

func Example() {
	match, _ := rps.NewMatch(nil, 3) // two people
	round, _ := match.Settle(rps.Scissors, rps.Paper)
	fmt.Println(rps.Describe(round.Human, round.CPU)+":", round.Result)

	_, err := match.Play(rps.Rock)
	fmt.Println(err, len(match.Rounds()))
	// Output:
	// Scissors cut paper: win
	// the match has no opponent to play against 1
}
