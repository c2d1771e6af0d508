package report

import (
	"strings"

	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
)

// maxReplays keeps the games in a page to about 5 MB.
const maxReplays = 100_000

// letters has one for each line of the board, so that a game takes 33 bytes.
const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP"

// replays is the script's data. The type Replays in report.js describes it.
type replays struct {
	Names     []string          `json:"names"`
	Lines     map[string]string `json:"lines"`
	Triangles []triangle        `json:"triangles"`
	Reasons   []string          `json:"reasons"`
	Games     [][]any           `json:"games"`
	// Rounds is how many of each pair's games there is room for.
	Rounds int `json:"-"`

	letterOf map[string]string
	numberOf map[string]int
}

type triangle struct {
	Corners [][2]int `json:"corners"`
	Sides   []string `json:"sides"`
}

func newReplays(standings []roundrobin.Standing) replays {
	r := replays{
		Lines: map[string]string{}, Reasons: []string{""}, Rounds: roundsThatFit(len(standings)),
		letterOf: map[string]string{}, numberOf: map[string]int{},
	}
	for _, standing := range standings {
		r.Names = append(r.Names, textfile.Plain(standing.Name))
	}
	lines := triangles.Standard().Lines()
	for i, line := range lines {
		letter := letters[i : i+1]
		r.Lines[letter], r.letterOf[line.String()] = line.String(), letter
	}
	for _, line := range lines {
		if line.Diagonal() { // each triangle has exactly one
			for _, t := range triangles.Standard().TrianglesOn(line) {
				r.addTriangle(t)
			}
		}
	}
	return r
}

// roundsThatFit is even, so that each bot is seen from both sides equally often.
func roundsThatFit(bots int) int {
	pairs := max(1, bots*(bots-1)/2)
	return 2 * max(1, maxReplays/pairs/2)
}

func (r *replays) addTriangle(t triangles.Triangle) {
	var shape triangle
	for i, side := range t.Sides() {
		shape.Corners = append(shape.Corners, [2]int{t[i].Row, t[i].Col})
		shape.Sides = append(shape.Sides, r.letterOf[side.String()])
	}
	r.Triangles = append(r.Triangles, shape)
}

// add keeps a game, if its round fits. first and second are its players' places in Names.
func (r *replays) add(record roundrobin.Record, first, second int) {
	if record.Round > r.Rounds {
		return
	}
	var moves strings.Builder
	for line := range strings.SplitSeq(record.Lines, ",") {
		moves.WriteString(r.letterOf[line]) // nothing for "-"
	}
	var fouls [2]int
	for side, foul := range record.Fouls {
		if foul != nil {
			fouls[side] = r.reasonNumber(foul.Reason)
		}
	}
	r.Games = append(r.Games, []any{first, second, record.Round, moves.String(), fouls[0], fouls[1]})
}

// reasonNumber stores each reason once, since a broken bot fails in the same way in every game.
func (r *replays) reasonNumber(reason string) int {
	if r.numberOf[reason] == 0 {
		r.numberOf[reason] = len(r.Reasons)
		r.Reasons = append(r.Reasons, textfile.Plain(reason))
	}
	return r.numberOf[reason]
}
