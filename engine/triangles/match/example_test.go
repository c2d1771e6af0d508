package match_test

import (
	"context"
	"fmt"

	"quartet/engine/timeline"
	"quartet/engine/triangles/match"
)

func Example() {
	record, _ := timeline.ParseLink("#game=triangles&size=3x3&seats=person,greedy&moves=0001").Record(match.SizeTerm)
	game, _ := timeline.Load(context.Background(), match.Rules{}, record, nil)
	mover, _ := game.Mover()
	fmt.Println(game.State().Game, mover)
	// Output: 3x3:0001 greedy
}
