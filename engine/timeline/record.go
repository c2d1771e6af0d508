package timeline

import (
	"strings"
	"unicode"

	"quartet/engine/text/graphemes"
)

// Seat is who plays a side: Person, or a name that the game's rules know, such as "perfect".
type Seat string

// Person is the seat of someone at the screen.
const Person Seat = "person"

// Terms are a game's own settings by name, such as the size of its board.
type Terms map[string]string

// Setup is all that is decided before the first move.
type Setup struct {
	Terms Terms `json:"terms,omitempty"`
	// Seed decides the computer's chance.
	Seed  uint64  `json:"seed,omitempty"`
	Seats [2]Seat `json:"seats,omitzero"`
}

// Solo reports whether one person plays the computer, and if so on which side and against whom.
func (s Setup) Solo() (side int, rival Seat, is bool) {
	if s.Seats[1] == Person {
		side = 1
	}
	rival = s.Seats[1-side]
	return side, rival, s.Seats[side] == Person && rival != Person
}

// Origin is where a game or a script came from.
type Origin string

// The origins.
const (
	Own       Origin = ""
	Linked    Origin = "link"
	Imported  Origin = "import" // from a file or the clipboard
	Hosted    Origin = "hosted" // played under a referee
	Apart     Origin = "room"   // played against someone on another device
	TakenOver Origin = "taken over"
	Retried   Origin = "second try" // at a game of the player's own that was finished
	Solver    Origin = "solver"
	Sample    Origin = "sample"
)

// Label is what is known of a game besides its set-up and its moves.
type Label struct {
	// Kind says which rules it is played by.
	Kind   string `json:"kind"`
	Title  string `json:"title,omitempty"`
	Origin Origin `json:"origin,omitempty"`
	// Names, where set, are those who played the main line, whoever has the seats now.
	Names [2]string `json:"names,omitzero"`
}

// PlayedHere reports whether the main line belongs to those who have the seats, and to nobody before them.
func (l Label) PlayedHere() bool {
	return (l.Origin == Own || l.Origin == Retried || l.Origin == TakenOver) && l.Names == [2]string{}
}

// Record is a game as text, which is how it is saved and linked. An editor's work is a Record with no moves.
type Record struct {
	Label
	Setup
	// Moves is line 0, with commas between its moves. Variations are lines 1 and up.
	Moves      string      `json:"moves,omitempty"`
	Variations []Variation `json:"variations,omitempty"`
	// Main is the line whose result is the game's.
	Main int `json:"main,omitempty"`
	// Place is what to show; nil is the end of the main line. It is the viewer's, so it is saved apart.
	Place *Place `json:"-"`
	// Tab names the screen that a link opens, where that is not the usual one for its kind.
	Tab string `json:"-"`
}

// Variation is a line that leaves an earlier one after some moves.
type Variation struct {
	Of    int    `json:"of"`
	After int    `json:"after"`
	Moves string `json:"moves"`
}

// Place is a position in a game: so many moves along one of its lines.
type Place struct {
	Line  int `json:"line"`
	Moves int `json:"moves"`
}

// Size is about how many bytes the record holds, which tells how long it takes to load.
func (r Record) Size() int {
	size := len(r.Moves)
	for _, value := range r.Terms {
		size += len(value)
	}
	for _, variation := range r.Variations {
		size += len(variation.Moves)
	}
	return size
}

// The most characters in a title and in a player's name.
const (
	LongestTitle = 60
	LongestName  = 12
)

// Caption makes a stranger's text fit to show: one line of at most so many characters.
func Caption(text string, longest int) string {
	isGap := func(char rune) bool { return unicode.IsSpace(char) || unicode.IsControl(char) }
	text = text[:min(len(text), 16*longest)] // there is no need to read all of a very long one
	chars := []rune(strings.Join(strings.FieldsFunc(text, isGap), " "))
	if len(chars) > longest {
		whole := graphemes.Split(chars[:longest])
		return string(chars[:longest-len(whole[len(whole)-1])]) + "…"
	}
	return string(chars)
}
