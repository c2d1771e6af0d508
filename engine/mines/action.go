package mines

// Action is a word of a script: a firing pattern or a move.
type Action uint8

// The patterns, then the moves.
const (
	Alpha Action = iota
	Beta
	Gamma
	Delta
	North
	South
	West
	East
)

var actions = [...]struct {
	word    string
	pattern []Point
	shift   Point
}{
	Alpha: {word: "alpha", pattern: []Point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
	Beta:  {word: "beta", pattern: []Point{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}},
	Gamma: {word: "gamma", pattern: []Point{{-1, 0}, {0, 0}, {1, 0}}},
	Delta: {word: "delta", pattern: []Point{{0, -1}, {0, 0}, {0, 1}}},
	North: {word: "north", shift: Point{0, -1}},
	South: {word: "south", shift: Point{0, 1}},
	West:  {word: "west", shift: Point{-1, 0}},
	East:  {word: "east", shift: Point{1, 0}},
}

// Patterns returns the actions that fire.
func Patterns() [4]Action { return [4]Action{Alpha, Beta, Gamma, Delta} }

// Moves returns the actions that move.
func Moves() [4]Action { return [4]Action{North, South, West, East} }

func (a Action) String() string { return actions[a].word }

// Fires reports whether a is a pattern.
func (a Action) Fires() bool { return a <= Delta }

// Offsets returns the cells that a pattern hits, relative to the vessel. The caller must not change them.
func (a Action) Offsets() []Point { return actions[a].pattern }

// Shift returns how far a move takes the vessel.
func (a Action) Shift() Point { return actions[a].shift }
