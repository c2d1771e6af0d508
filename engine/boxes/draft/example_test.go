package draft_test

import (
	"fmt"

	"quartet/engine/boxes/draft"
)

func Example() {
	game, _ := draft.New([]int{1, 2, 5})
	for !game.Over() {
		game, _ = game.Pick(draft.Greedy.Choose(game.Options(), nil).Index)
	}
	fmt.Println(game.Picks(), game.Table().Scores, game.Until(1).Until(3).Picks())
	// Output: [2 1 0] [29 4] [2]
}
