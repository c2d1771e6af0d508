// Package exam marks a Triangles bot on fixed positions, so that its mark does not depend on an opponent.
package exam

import (
	_ "embed" // for the questions
	"encoding/json"
	"fmt"
	"hash/crc32"
	"sync"

	"quartet/engine/triangles"
	"quartet/engine/triangles/puzzles"
)

//go:generate go run ./internal/genexam questions.json

//go:embed questions.json
var questionsJSON []byte

// Question is a position, for the player to move.
type Question struct {
	Position string        `json:"position"`
	Theme    puzzles.Theme `json:"theme"`
	// Lost is how many triangles each legal line gives away against best play. It is 0 for a best line.
	Lost map[string]int `json:"lost"`
}

// Game returns the position as a game.
func (q Question) Game() triangles.Game {
	game, _ := triangles.ParseGame(q.Position) // it was written from a game
	return game
}

// Questions are in the order of asking: from the ending back to the opening, where a search is slowest.
var Questions = sync.OnceValue(func() (all []Question) {
	if err := json.Unmarshal(questionsJSON, &all); err != nil {
		panic("the embedded exam is damaged: " + err.Error())
	}
	return all
})

// Themes are in the order in which a student would learn them.
var Themes = []puzzles.Theme{
	puzzles.Take, puzzles.SafeLine, puzzles.SmallestGift, puzzles.LeaveTwo, puzzles.LeaveFour,
	puzzles.LargerGift, puzzles.Sacrifice, puzzles.BigSacrifice,
}

// Edition tells whether a saved result is of these questions.
func Edition() string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(questionsJSON)) }
