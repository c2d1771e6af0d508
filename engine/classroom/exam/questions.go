// Package exam marks a Triangles bot on a set of positions, so that its mark does not depend on an opponent.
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

// The practice exam must not change by a byte: folders of marks that began with it know it by its checksum.
//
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

// Length is how many questions an exam has.
const Length = 100

// Paper is an exam's questions, in the order of asking: from the ending back to the opening, where a search is slowest.
type Paper struct {
	// Edition tells whether a saved result is of these questions. It gives nothing of them away.
	Edition   string     `json:"edition"`
	Questions []Question `json:"questions"`
}

// Practice is the exam that anyone may sit, and that is always the same.
var Practice = sync.OnceValue(func() Paper {
	paper := Paper{Edition: checksum(questionsJSON)}
	if err := json.Unmarshal(questionsJSON, &paper.Questions); err != nil {
		panic("the embedded exam is damaged: " + err.Error())
	}
	return paper
})

// Intact reports whether a drawn paper that was read from a file is as it was drawn.
func (p Paper) Intact() bool {
	return len(p.Questions) == Length && p.Edition == editionOf(p.Questions)
}

func editionOf(questions []Question) string {
	data, _ := json.Marshal(questions) // they hold only text and numbers
	return checksum(data)
}

// Themes are in the order in which a student would learn them.
var Themes = []puzzles.Theme{
	puzzles.Take, puzzles.SafeLine, puzzles.SmallestGift, puzzles.LeaveTwo, puzzles.LeaveFour,
	puzzles.LargerGift, puzzles.Sacrifice, puzzles.BigSacrifice,
}

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }
