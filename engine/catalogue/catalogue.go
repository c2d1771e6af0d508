// Package catalogue lists the games, with all that can be done with them and no window.
package catalogue

import (
	boxescourse "quartet/engine/boxes/course"
	boxes "quartet/engine/boxes/kinds"
	"quartet/engine/challenge"
	"quartet/engine/kind"
	minescourse "quartet/engine/mines/course"
	mines "quartet/engine/mines/kinds"
	rpscourse "quartet/engine/rps/course"
	rps "quartet/engine/rps/kinds"
	trianglescourse "quartet/engine/triangles/course"
	triangles "quartet/engine/triangles/kinds"
)

// Game is one of Quartet's games.
type Game struct {
	// ID is its one name: in the folders, the console, saves and links.
	ID string
	// Course is nil for a game that has no lessons.
	Course *challenge.Course
	Kinds  []kind.Kind
}

// Games returns them in the menu's order.
func Games() []Game {
	return []Game{
		{"triangles", trianglescourse.Triangles, []kind.Kind{triangles.Triangles.Kind()}},
		{"mines", minescourse.Mines, []kind.Kind{mines.Mission.Kind(), mines.Sandbox.Kind(), mines.Homework.Kind(), mines.Race.Kind()}},
		{"boxes", boxescourse.Boxes, []kind.Kind{boxes.Classic.Kind(), boxes.Draft.Kind()}},
		{"rps", rpscourse.RPS, []kind.Kind{rps.Machine.Kind(), rps.Strategies.Kind(), rps.Champion.Kind(), rps.Friend.Kind(), rps.Workshop.Kind()}},
	}
}

// Kinds returns those of every game.
func Kinds() (kinds []kind.Kind) {
	for _, game := range Games() {
		kinds = append(kinds, game.Kinds...)
	}
	return kinds
}
