package arena

import (
	"fmt"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/rps"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// View is an arena with its players, and the words about them.
type View struct {
	*Arena
	Players kind.Players
	Seats   [2]timeline.Seat
	// ByUtility shows the sums of the utilities in place of the rounds won.
	ByUtility bool
	// Watching is set in a replay, and Choosing while a person is to move.
	Watching, Choosing bool
	// Locked is set when the computer has locked its move for the round to come.
	Locked bool
	// Remark, if set, replaces the usual line under the headline.
	Remark string
	// Held, if set, is the hand that this device has chosen for the round to come.
	Held *Held
	// Standing, if it was conceded, ends the match with rounds left.
	Standing kind.Result
}

// Held is a side's hand, which the other has yet to see.
type Held struct {
	Side int
	Move rps.Move
}

func (v View) conceded() bool { return v.Standing.Conceded != "" }

func (v View) concession() string {
	return v.Standing.Conceded.Words(v.Players.Names[1-v.Standing.Leader])
}

// buttonWidth is that of a button in a top corner of the arena.
const buttonWidth = 64

// Build shows the scores, the hands and what just happened. It returns a corner that is free for a button.
func (v View) Build(n *graph.Node, r graph.Rect) (corner graph.Rect) {
	whole, size := r, graph.Clamp(min(r.H/480, r.W/620), 0.58, 1)
	headline, detail, colour := v.commentary()
	if v.Remark != "" && !v.pumping && !v.Seen().Over() {
		detail = v.Remark
	}
	top := r.CutTop(92*size+v.nameRow(r.W, size), 0)
	detailRow := r.CutBottom(ui.Either(r.W < 560, 40.0, 24), 0)
	headlineRow := r.CutBottom(52*size, 0)
	corners := graph.R(r.X, r.Y, r.W, ui.Target)
	switch {
	case r.H > r.W*0.6: // there is room for the corners' buttons above the hands
		r.CutTop(ui.Target, 0)
	case !v.hasHands(): // an arm may pass under a button, but a card has words on it
		r = r.Inset(buttonWidth, 0)
	}
	v.announce(n, detail)
	if v.shown == 0 {
		n.Child("start", graph.Rect{}).News = fmt.Sprintf("%s against %s. %s.", v.Players.Names[0], v.Players.Names[1], headline)
	}
	if v.hasHands() {
		v.drawHands(n, r, whole, v.Held)
	} else {
		v.drawCards(n, r)
	}
	v.drawScores(n.Pen, top, size)
	n.Label(headline, headlineRow, ui.Shout.Sized(44*size).In(colour).Centred())
	n.Block(detail, detailRow, ui.Body.Sized(16).Centred())
	if v.Locked && !v.pumping {
		v.buildSeal(n, corners.CutRight(buttonWidth, 0))
	}
	return corners.CutLeft(buttonWidth, 0)
}

func (v View) commentary() (headline, detail string, colour graph.Colour) {
	switch {
	case !v.hasHands():
		return v.cardCommentary()
	case v.pumping:
		return strings.Join([]string{"Rock…", "paper…", "scissors…"}[:v.pumpsHeard+1], " "), "", ui.Ink
	case v.conceded():
		return v.concession(), v.Players.Does(v.Standing.Leader, "win") + " the match", ui.Ink
	case v.Held != nil:
		return "You chose " + v.Held.Move.String(), "Nobody else sees it until both hands are in", art.Side(v.Held.Side).Light
	case v.shown == 0 && (v.Watching || !v.Choosing):
		return "The start of the match", "", ui.Ink
	case v.shown == 0:
		return "Choose your hand", ui.Either(v.Locked, "Your opponent's move is already locked in", ""), ui.Ink
	}
	last := v.last()
	detail = Victory(last.Result(), "round", v.Players)
	if seen := v.Seen(); seen.Over() {
		detail = Victory(seen.Tally.Result(), "match", v.Players)
	}
	return rps.Describe(last[0], last[1]) + "!", detail, byResult(last.Result(), art.Amber.Light, ui.Ink, art.Blue.Light)
}

// Victory says who has won something, such as a "round".
func Victory(result rps.Result, what string, players kind.Players) string {
	if result == rps.Tie {
		return "The " + what + " is a tie"
	}
	winner := ui.Either(result == rps.Win, 0, 1)
	return players.Does(winner, "win") + " the " + what
}

// announce tells a screen reader how the last round went, once that has been revealed.
func (v View) announce(n *graph.Node, remark string) {
	if v.pumping || v.shown == 0 || v.Held != nil {
		return
	}
	last, names := v.last(), v.Players.Names
	game, decided := v.Seen().Lab.Game, Victory(last.Result(), "round", v.Players)
	if !game.HasHands() {
		utilities := v.Seen().Utilities(last)
		headline, _, _ := v.cardCommentary()
		decided = fmt.Sprintf("%s to %s. %s", Short(utilities[0]), Short(utilities[1]), strings.TrimSuffix(headline, "!"))
	}
	if remark == decided {
		remark = ""
	}
	moves := fmt.Sprintf("%s %s, %s %s", names[0], game.Called(0, int(last[0])), names[1], game.Called(1, int(last[1])))
	n.Child("news", graph.Rect{}).News = fmt.Sprintf("Round %d: %s. %s. %s", v.shown, moves, decided, remark)
}

// Result returns the card that ends a match, without its buttons.
func (v View) Result() ui.Result {
	tally, result := v.Seen().Tally, matchResult(v.Seen())
	cards := [2]ui.ScoreCard{{Face: v.face(0), Name: v.Players.Names[0]}, {Face: v.face(1), Name: v.Players.Names[1]}}
	card := ui.Verdict(cards, byResult(result, 0, kind.Nobody, 1))
	card.Title = Victory(result, "match", v.Players)
	card.Detail = fmt.Sprintf("Won %d, tied %d, lost %d.", tally.Wins, tally.Ties, tally.Losses)
	if v.Seats[1] == timeline.Person { // either may be the one who reads it
		card.Detail = RoundsWon(tally, v.Players.Names)
	}
	if !v.hasHands() {
		scores := v.Seen().Scores()
		card.Detail = fmt.Sprintf("The utilities come to %s and %s.", Short(scores[0]), Short(scores[1]))
	}
	card.Since = v.revealedAt + ui.Smooth
	if v.conceded() {
		return card.ConcededTo(cards, v.Standing.Leader, v.concession())
	}
	return card
}

// RoundsWon says how many rounds each of two people won.
func RoundsWon(tally rps.Tally, names [2]string) string {
	words := fmt.Sprintf("%s won %s, and %s won %d", names[0], wording.Count(tally.Wins, "round"), names[1], tally.Losses)
	if tally.Ties > 0 {
		words += ", with " + wording.Count(tally.Ties, "tie")
	}
	return words + "."
}
