package triangles_test

import (
	"fmt"

	"quartet/engine/triangles"
)

func Example() {
	game, _ := triangles.ParseGame("0001,0010")
	diagonal, _ := triangles.ParseLine("1001")
	game, _ = game.Play(diagonal)
	fmt.Println(game.Board().Score(triangles.First), "triangle, and", game.Board().Turn(), "moves again")

	_, err := game.Play(diagonal.Crossing())
	fmt.Println(err)
	// Output:
	// 1 triangle, and Player 1 moves again
	// 0011 crosses the other diagonal of its cell
}

func ExampleGame_Until() {
	game, _ := triangles.ParseGame("0001,0010,1001")
	fmt.Println(game.Until(2), game.Until(1).Until(3))
	// Output: 0001,0010 0001
}
