package table

import (
	"cmp"
	"fmt"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// CoinRadius is the size of a draft's tokens.
const CoinRadius = 22

// Picker is what a draft's table remembers between frames.
type Picker struct {
	Toss
	// tapped is the token whose effect is shown, or none. A finger aims with one tap and picks with a second.
	tapped int
	// droppedAt is where the flying token was let go, if it was dragged.
	droppedAt graph.Pt
}

// none stands for the index of no token.
const none = -1

// NewPicker has no token tapped or flying.
func NewPicker(window ui.Window) *Picker { return &Picker{Toss: NewToss(window), tapped: none} }

// Moved is told that the game has gone on by some picks, or back.
func (k *Picker) Moved(by int) {
	k.tapped, k.droppedAt = none, graph.Pt{}
	k.Follow(by, sounds.Toss)
}

// Tick lands a game's last token when it is due.
func (k *Picker) Tick(game draft.Game) {
	if k.Due() {
		k.Land(game.LastTurn(), game.Over())
	}
}

// Draft shows a draft's tokens above the boxes, and reports which is picked.
type Draft struct {
	*Picker
	Game    draft.Game
	Players kind.Players
	Seats   [2]timeline.Seat
	// Standing, if it was conceded, ends the draft with tokens left.
	Standing kind.Result
	// OnPick is nil while no token may be picked. With Arrows, the arrow keys move among them.
	OnPick func(index int)
	Arrows bool
	// Note, if set, takes the place of the usual words under the tokens. Quiet leaves those out.
	Note  string
	Quiet bool
	// Hint, if set, is ringed and explained.
	Hint *draft.Option
	// Label, if set, draws under each token, in place of what it would score.
	Label func(p graph.Pen, at graph.Pt, index int)
}

// Seen returns the game as far as its tokens have landed.
func (d Draft) Seen() draft.Game { return d.Game.Until(d.Landed(len(d.Game.Picks()))) }

// Turns returns those that have landed.
func (d Draft) Turns() Turns {
	turns := d.Seen().Turns()
	return Turns{len(turns), func(i int) boxes.Turn { return turns[i] }}
}

// WhoIs returns a rival's face.
func WhoIs(level draft.Level) art.Who {
	return [...]art.Who{
		draft.Random: art.Dice, draft.Mouse: art.Mouse, draft.Hare: art.Hare, draft.Greedy: art.Glutton,
		draft.Fox: art.Fox, draft.Bear: art.Bear, draft.Raven: art.Raven, draft.Perfect: art.Sage,
	}[level]
}

// Screen returns the players' cards and the stage.
func (d Draft) Screen() layout.Screen {
	seen := d.Seen()
	cards, view := d.ScoreCards(d.Turns(), seen.Table(), seen.Over(), d.Players.Names)
	view.Opening = d.opening()
	if d.conceded() {
		view.Next = false
		crown(cards, d.Standing.Leader)
	}
	for side, seat := range d.Seats {
		if level, isLevel := draft.LevelOf(seat); isLevel {
			cards[side].Who = WhoIs(level)
		}
	}
	return layout.Screen{Seats: cards, Stage: func(n *graph.Node, r graph.Rect) { d.buildStage(n, r, view) }}
}

func (d Draft) conceded() bool { return d.Standing.Conceded != "" }

func (d Draft) buildStage(n *graph.Node, stage graph.Rect, view *View) {
	r := stage
	places := layOutTokens(&r, len(d.Game.Deal()))
	strip := r.CutTop(ui.Either(cramped(r) && tall(r), 58.0, 36), 0)
	r.CutTop(graph.Clamp(r.H*0.18-strip.H+12, 12, 60), 0)
	tokens, aimed := d.buildTokens(n, places, r)
	text, colour := d.advice(aimed, view)
	if d.Hint != nil {
		n.Child("hint", graph.Rect{}).News = d.hintWords()
	}
	if d.Note != "" && d.Label == nil {
		n.Child("note", graph.Rect{}).News = d.Note
	}
	boxPlaces := view.Build(n, r)
	switch {
	case d.Flying():
		turn, picks := d.Game.LastTurn(), d.Game.Picks()
		d.DrawFlight(n.Pen, cmp.Or(d.droppedAt, places[picks[len(picks)-1]]), CoinRadius, boxPlaces[turn.Box], turn)
	case aimed == none:
		view.DrawScoring(n.Pen, boxPlaces, graph.R(stage.X, strip.Bottom(), stage.W, stage.Bottom()-strip.Bottom()))
	}
	if !d.Flying() || aimed != none {
		n.Block(text, strip, ui.Body.In(colour).Centred())
	}
	for _, draw := range tokens { // last, so that one which is dragged passes over the boxes
		draw()
	}
}

// advice says what the aimed token would do, and marks the box that would follow; or else what to do now.
func (d Draft) advice(aimed int, view *View) (string, graph.Colour) {
	switch {
	case d.Quiet || d.Game.Over():
		return "", Paper
	case d.conceded():
		return d.Standing.Conceded.Words(d.Players.Names[1-d.Standing.Leader]) + ".", Paper
	case aimed != none:
		turn := d.turnOf(aimed)
		view.preview, view.followed = &turn, !d.lastPick()
		text := pairing(turn) + fmt.Sprintf("%v would score %s = %s.", turn.Token, turn.Formula(), turn.Score.Brief()) + d.following(turn)
		return text + ui.Either(aimed == d.tapped, " Tap again to pick it.", ""), ui.Ink
	case d.Note != "":
		return d.Note, Paper
	case d.Hint != nil:
		return d.hintWords(), art.Good.Light
	}
	return d.Players.Does(int(d.Game.Table().Mover), "pick") + " a token for the lightest box.", Paper
}

// pairing says where the numbers in a blue box's formula come from.
func pairing(turn boxes.Turn) string {
	if turn.Colour() != boxes.Blue {
		return ""
	}
	pair := turn.After.Boxes[turn.Box].Scoring
	return fmt.Sprintf("Blue pairs its least token (%v) with its most (%v), so ", pair[0], pair[1])
}

func (d Draft) hintWords() string {
	way := ui.Either(d.Hint.Margin < 0, "behind", "ahead")
	return fmt.Sprintf("Hint: pick %d. With best play you end %s %s.", d.Game.Deal()[d.Hint.Index], draft.Size(d.Hint.Margin), way)
}

// opening tells a screen reader of a draft in which nothing has been picked.
func (d Draft) opening() string {
	tokens := strings.ReplaceAll(draft.Terms(d.Game.Deal())[draft.DealTerm], ",", ", ")
	return fmt.Sprintf("On the table: %s. %s first, against %s.", tokens, d.Players.Does(0, "pick"), d.Players.Names[1])
}

// turnOf returns what a token on the table would do if it were picked now.
func (d Draft) turnOf(index int) boxes.Turn {
	return d.Game.Table().Drop(boxes.Whole(int64(d.Game.Deal()[index])))
}

func (d Draft) lastPick() bool { return len(d.Game.Picks()) == len(d.Game.Deal())-1 }

// following names the box that would be lightest after a turn, if any token would be left for it.
func (d Draft) following(turn boxes.Turn) string {
	if d.lastPick() {
		return ""
	}
	box := turn.After.Lightest()
	return fmt.Sprintf(" Box %d (%v) would be next.", box+1, turn.After.Boxes[box].Colour)
}
