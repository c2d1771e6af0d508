// Package assets embeds the files that the programs need, so that they run from any folder.
package assets

import _ "embed" // for the go:embed directives

// The fonts, as TTF. Their licences are beside them.
var (
	//go:embed fonts/Inter-Regular.ttf
	RegularFont []byte
	//go:embed fonts/Fredoka-SemiBold.ttf
	DisplayFont []byte
	//go:embed fonts/JetBrainsMono-Medium.ttf
	MonoFont []byte
)

// The sample mission of Mine clearing.
var (
	//go:embed missions/sample.field
	SampleField string
	//go:embed missions/sample.script
	SampleScript string
)

// Missions lists the missions of Mine clearing: "ID | title | par | briefing", the field, and a blank line.
//
//go:embed missions/missions.txt
var Missions string

// The puzzles, as JSON. Those of Triangles are written by go generate, in engine/triangles/puzzles.
var (
	//go:embed puzzles/triangles.json
	TrianglesPuzzles []byte
	//go:embed puzzles/drafts.json
	DraftPuzzles []byte
	//go:embed puzzles/machines.json
	MachinePuzzles []byte
)

// Each game's lessons, as JSON. docs/learning.md describes the form.
var (
	//go:embed lessons/triangles.json
	TrianglesLessons []byte
	//go:embed lessons/mines.json
	MinesLessons []byte
	//go:embed lessons/boxes.json
	BoxesLessons []byte
	//go:embed lessons/rps.json
	RPSLessons []byte
)
