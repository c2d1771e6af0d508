package boxes

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

const draftCoin = 22 // its radius

// seen returns the game as far as its tokens have landed.
func (s *draftTab) seen() draft.Game { return s.game.After(s.landed(s.game.Shown())) }

func (s *draftTab) turns() turnList {
	turns := s.seen().Turns()
	return turnList{len(turns), func(i int) boxes.Turn { return turns[i] }}
}

func (s *draftTab) cardsAndView() (*[2]ui.ScoreCard, *tableView) {
	seen := s.seen()
	cards, view := s.scoreCards(s.turns(), seen.Table(), seen.Over(), s.game.Names())
	for side, seat := range s.game.Setup().Seats {
		if level, isLevel := draft.LevelOf(seat); isLevel {
			cards[side].Who = [...]art.Who{art.Dice, art.Glutton, art.Sage}[level]
		}
	}
	return cards, view
}

func (s *draftTab) Build(n *graph.Node) {
	seen := s.seen()
	cards, view := s.cardsAndView()
	if s.review != nil {
		s.buildReview(n, cards, view)
		return
	}
	third := ui.Button{Label: "Hint", Keys: ui.Keys("h"), Disabled: !s.game.PersonToMove(), OnTap: s.askHint}
	if s.game.After(s.game.Len()).Over() {
		third = ui.Button{Label: "Review", Keys: ui.Keys("v"), OnTap: s.openReview}
	}
	turns := layout.Drawer(s.env, "Turns", "How each turn scored", 520, func() layout.Part {
		totals := layout.Sized(0, 96, func(n *graph.Node, r graph.Rect) { drawTotals(n.Pen, r, s.seen()) })
		return layout.Column(layout.Text("Totals, turn by turn", ui.Caption), totals, s.turns().part(s.env))
	}, "l")
	layout.Screen{
		Seats: cards,
		Actions: layout.Flow(
			layout.Button(ui.UndoButton(s.game).As(ui.UndoIcon)), layout.Button(ui.RedoButton(s.game, "r").As(ui.RedoIcon)),
			layout.Button(third),
			layout.Button(turns), layout.Button(ui.Button{Label: "New draft", Keys: ui.Keys("n"), OnTap: s.setUp}), s.game.Replay(),
		),
		Stage: func(n *graph.Node, r graph.Rect) {
			if s.buildStage(n, r, view); seen.Over() {
				card := s.result(cards, seen.Table())
				card.Detail = strings.TrimSpace(card.Detail + " " + s.game.NoAward())
				card.Next, card.Other = ui.Button{Label: "Deal again", OnTap: s.dealAgain}, ui.Button{Label: "Review game", OnTap: s.openReview}
				card.Build(n, r)
			}
		},
	}.Build(n)
}

func (s *draftTab) buildStage(n *graph.Node, stage graph.Rect, view *tableView) {
	r, game := stage, s.game.State()
	places := layOutTokens(&r, len(game.Deal()))
	r.CutTop(ui.Either(s.review != nil, 10.0, 0), 0)
	strip := r.CutTop(36, 0)
	r.CutTop(graph.Clamp(r.H*0.18-24, 4, 60), 0)
	tokens, aimed := s.buildTokens(n, places, r)
	text, colour := s.advice(aimed, view)
	n.Child("hint", graph.Rect{}).News = ui.Either(s.hint != nil && aimed < 0, text, "")
	boxPlaces := view.build(n, r)
	switch {
	case s.flying:
		turn := game.Turns()[len(game.Turns())-1]
		from := ui.Either(s.droppedAt == graph.Pt{}, places[game.Picks()[len(game.Picks())-1]], s.droppedAt)
		drawFlight(n.Pen, from, draftCoin, boxPlaces[turn.Box], turn, n.Stage.Progress(s.thrownAt, flightTime))
	case aimed < 0:
		view.drawScoring(n.Pen, boxPlaces, graph.R(stage.X, strip.Bottom(), stage.W, stage.Bottom()-strip.Bottom()))
	}
	if !s.flying || aimed >= 0 {
		n.Block(text, strip, ui.Body.In(colour).Centred())
	}
	for _, draw := range tokens { // last, so that one which is dragged passes over the boxes
		draw()
	}
}

// advice says what the aimed token would do, and marks the box that would follow; or else what to do now.
func (s *draftTab) advice(aimed int, view *tableView) (string, graph.Colour) {
	game := s.game.State()
	mover := s.game.Names()[game.Table().Mover]
	switch seat, over := s.game.Mover(); {
	case over:
		return "", paper
	case s.held:
		return "", paper
	case s.review != nil && aimed < 0:
		return "Under each token: " + mover + "'s final margin with best play.", paper
	case seat != timeline.Person && !s.game.ComputerToMove() && !s.game.Replaying():
		return "Paused, with " + mover + " to pick.", paper
	case aimed >= 0:
		next, _ := game.Pick(aimed)
		turn := next.Turns()[len(next.Turns())-1]
		text := fmt.Sprintf("%v would score %s = %s.", turn.Token, turn.Formula(), show(turn.Score))
		if !next.Over() {
			view.following = new(turn.After.Lightest())
			text += fmt.Sprintf(" Box %d (%v) would be next.", *view.following+1, turn.After.Boxes[*view.following].Colour)
		}
		return text + ui.Either(aimed == s.aimed, " Tap again to pick it.", ""), ui.Ink
	case s.hint != nil:
		margin := math.Round(100*math.Abs(s.hint.Margin)) / 100
		return fmt.Sprintf("Hint: pick %d. With best play you end %g %s.", game.Deal()[s.hint.Index], margin, ui.Either(s.hint.Margin < 0, "behind", "ahead")), art.Good.Light
	}
	return mover + ui.Either(mover == "You", " pick", " picks") + " a token for the lightest box.", paper
}

// layOutTokens takes room for a deal from the top of an area, in one row or two.
func layOutTokens(area *graph.Rect, count int) (places []graph.Pt) {
	pitch := graph.Clamp(area.W/float64(count), ui.Target+1, 60)
	rows := ui.Either(float64(count)*pitch > area.W+1, 2, 1)
	columns := (count + rows - 1) / rows
	strip := area.CutTop(float64(rows)*50, 0)
	for _, cell := range graph.Around(strip.Centre(), float64(columns)*ui.Either(rows == 1, pitch, 56), strip.H).Grid(columns, rows, 0)[:count] {
		places = append(places, cell.Centre())
	}
	return places
}

// buildTokens returns how to draw each token that is left, and which is aimed at, or -1.
func (s *draftTab) buildTokens(parent *graph.Node, places []graph.Pt, boxArea graph.Rect) (draws []func(), aimed int) {
	game, aimed := s.game.State(), s.aimed
	var free []*graph.Node
	for i, token := range game.Deal() {
		if parent.Disc(places[i], draftCoin-2, soot.Alpha(0.45)); game.Taken(i) {
			continue
		}
		n := parent.Child(i, graph.Around(places[i], ui.Target, ui.Target))
		s.offer(n, i, boxArea)
		if s.review == nil { // a review writes each token's value on it
			n.Spoken = fmt.Sprintf("%s, worth %d", n.Name, token)
		}
		free = append(free, n)
		at, _ := n.Pointer()
		dragged := n.Pressed() && !n.Bounds.Contains(at)
		if !n.Disabled && (n.Hovered() || n.Focused() || dragged) {
			aimed = i
		}
		at = ui.Either(dragged, at, places[i])
		draws = append(draws, func() {
			lit := n.Switch("lit", aimed == i, ui.Quick)
			if s.hint != nil && s.hint.Index == i {
				n.Ring(places[i], draftCoin+6, 3, ui.Good)
			}
			n.Ring(at, draftCoin+5, 3, ui.SideColour(len(game.Picks())%2).Alpha(lit))
			drawCoin(n.Faded(n.Entering(ui.Smooth)), at.Plus(0, -2*lit), draftCoin, 0, strconv.Itoa(token))
			if s.review != nil {
				s.review.drawValue(n.Pen, places[i], s.game.Shown(), i)
			}
		})
	}
	parent.Child("arrows", graph.Rect{}).OnShortcut = func(key graph.Key) bool {
		dx, _, _ := key.Arrow()
		if dx == 0 || !s.game.PersonToMove() || s.game.Watching() {
			return false
		}
		at := slices.IndexFunc(free, (*graph.Node).Focused)
		free[ui.Either(at < 0, 0, (at+dx+len(free))%len(free))].Focus()
		return true
	}
	return draws, aimed
}

// offer lets a token be picked: by a click, by a second tap, or by dragging it to the boxes.
func (s *draftTab) offer(n *graph.Node, index int, boxArea graph.Rect) {
	n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Token ", index+1), Focusable: true, Disabled: !s.game.PersonToMove() || s.held}
	n.OnTap = func() {
		if n.Hovered() || n.Focused() || s.aimed == index {
			_ = s.game.Play(index) // only tokens on the table are offered
		} else {
			s.aimed = index
		}
	}
	n.OnPointer = func(p graph.Pointer) {
		if p.Phase == graph.Up && boxArea.Contains(p.At) && s.game.PersonToMove() && s.game.Play(index) == nil {
			s.droppedAt = p.At
		}
	}
}

func drawTotals(p graph.Pen, r graph.Rect, game draft.Game) {
	most := max(1, game.Table().Scores[0].Float(), game.Table().Scores[1].Float())
	axis := r.CutLeft(32, ui.Gap)
	r = r.Inset(4, 5)
	p.Text(fmt.Sprintf("%.0f", most), graph.P(axis.Right(), r.Y), ui.Note.Sized(11).Right())
	p.Text("0", graph.P(axis.Right(), r.Bottom()), ui.Note.Sized(11).Right())
	p.Fill(graph.R(r.X, r.Bottom(), r.W, 1), 0, ui.Rule)
	for side := range 2 {
		points := []graph.Pt{r.At(0, 1)}
		for i, turn := range game.Turns() {
			points = append(points, r.At(float64(i+1)/float64(len(game.Deal())), 1-turn.After.Scores[side].Float()/most))
		}
		p.Path(2, ui.SideColour(side), points...)
		p.Disc(points[len(points)-1], 5, ui.Surface)
		ui.Mark(p, points[len(points)-1], 5, side)
	}
}
