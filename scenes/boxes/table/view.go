package table

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// View shows the four boxes on their springs.
type View struct {
	table boxes.Table
	// names are the players', for a screen reader. A table with none has A and B.
	names [2]string
	// Next marks the box that takes the next token.
	Next bool
	// Opening is announced while no token has landed.
	Opening string
	// preview, if set, is a turn that might come next. With followed, the box that would be lightest after it is marked.
	preview  *boxes.Turn
	followed bool
	// Landed is the turn that ended at landedAt, and ScoreAt where its player's score is.
	Landed   *boxes.Turn
	landedAt float64
	ScoreAt  graph.Pt
}

// sinking returns how far down a weight goes, from 0 to 1. The scale doubles whenever the heaviest
// box nears its end, so that any weights fit and lighter is always higher.
func sinking(table boxes.Table, weight float64) float64 {
	heaviest := 0.0
	for _, box := range table.Boxes {
		heaviest = max(heaviest, box.Weight.Float())
	}
	return weight / math.Exp2(math.Ceil(math.Log2(heaviest+4)))
}

// springy goes from 0 to 1, overshoots, and settles.
func springy(t float64) float64 { return 1 - math.Cos(4.5*math.Pi*t)*(1-t)*(1-t) }

// sinkage is where a box is on its way to a new weight.
type sinkage struct{ from, to, since float64 }

func (s *sinkage) towards(stage *graph.Stage, target float64, isNew bool) float64 {
	if isNew {
		*s = sinkage{target, target, graph.Never}
	}
	now := graph.Lerp(s.from, s.to, springy(stage.Progress(s.since, 1)))
	if target != s.to {
		*s = sinkage{now, target, stage.Now()}
		return s.towards(stage, target, false)
	}
	return now
}

// cramped reports whether a formula above one box would hide its neighbours. It then goes under the box:
// below the legends in a view that is tall, and otherwise in their place.
func cramped(r graph.Rect) bool { return r.W < 620 }

func tall(r graph.Rect) bool { return r.H >= 340 }

// formulaHeight is the room that a formula takes under a box.
const formulaHeight = 52

// Build returns where each box is.
func (v View) Build(parent *graph.Node, r graph.Rect) (places [4]graph.Rect) {
	type springs struct {
		built bool
		boxes [4]sinkage
	}
	n, whole := parent.Child("table", r), r
	n.Pen, n.News = n.Muted(), v.news()
	n.Parts = func() []graph.Spot { return v.spots(places) }
	state := graph.State[springs](n)
	if cramped(whole) && tall(whole) {
		r.CutBottom(formulaHeight, 0)
	}
	legends := r.CutBottom(ui.Either(cramped(r), 32.0, 20), graph.Clamp(r.H/24, 14, 20))
	shelf := r.CutBottom(graph.Clamp(r.H/16, 16, 28), -10)
	scale := r.CutLeft(24, 4)
	legends.CutLeft(28, 0)
	drawShelf(n.Pen, shelf)
	columns := r.Columns(4, max(8, r.W/40))
	height := graph.Clamp(min(r.H*0.46, columns[0].W*0.95), 54, 132)
	travel := max(0, r.H-height-26)
	v.drawScale(n.Pen, graph.R(scale.X, r.Y+height, whole.W, travel))

	for i, box := range v.table.Boxes {
		sunk := state.boxes[i].towards(n.Stage, sinking(v.table, box.Weight.Float()), !state.built)
		places[i] = graph.R(columns[i].X, r.Y+min(travel*sunk, travel+14), columns[i].W, height)
		place, lit := places[i], n.Switch(i, v.Next && i == v.table.Lightest(), ui.Smooth)
		n.Graded(place.At(0, 0).Plus(0, -70), place.At(0, 0), Paper.Alpha(0.26*lit)).
			Quad(place.At(0.3, 0).Plus(0, -70), place.At(0.7, 0).Plus(0, -70), place.At(1, 0), place.At(0, 0), Paper.Alpha(0))
		drawSpring(n.Pen, place.At(0.5, 1).Plus(0, -4), shelf.Y+8, min(34, place.W/4.4), max(5, int(travel/34)))
		drawNumber(n.Pen, graph.P(place.Centre().X, shelf.Bottom()-4), i)
		drawJar(n.Pen, place, tonesOf(box.Colour), lit)
		drawContents(n.Pen, place, box)
		v.drawPreview(n.Pen, place, i)
		rule := ui.Either(box.Colour == boxes.Green, "mean of last 3, squared", "pair of least and most")
		if v.Landed == nil || v.preview != nil || !cramped(whole) || tall(whole) {
			n.Block(rule, legends.Columns(4, 4)[i], ui.Note.In(Paper).Centred())
		}
	}
	state.built = true
	return places
}

// drawNumber puts a plate on the shelf, with the name by which the words call a box.
func drawNumber(p graph.Pen, at graph.Pt, box int) {
	p.Fill(graph.Around(at, 44, 16), 5, soot)
	p.Text(fmt.Sprint("Box ", box+1), at, ui.Caption.Sized(12).In(Paper).Centred())
}

// drawPreview shows on a box what the previewed turn would do: its new weight, and whether it is then the lightest.
func (v View) drawPreview(p graph.Pen, place graph.Rect, box int) {
	if v.preview == nil {
		return
	}
	tag := func(text string, at graph.Pt, colour graph.Colour) {
		style := ui.Caption.Sized(13).In(ui.Background).Centred()
		r := graph.Around(at, style.Width(text)+12, 20)
		p.Fill(r, 10, colour)
		p.Text(text, at, style)
	}
	above := place.At(0.5, 0).Plus(0, -4)
	if v.followed && v.preview.After.Lightest() == box {
		p.Outline(place.Inset(-4, -3), 12, 3, ui.Ink)
		tag("then lightest", above, ui.Ink)
		above.Y -= 22
	}
	if v.preview.Box == box {
		tag("to weigh "+v.preview.After.Boxes[box].Weight.Brief(), above, art.Side(int(v.preview.Player)).Light)
	}
}

// news says what the last turn did.
func (v View) news() string {
	turn := v.Landed
	if turn == nil {
		return v.Opening
	}
	name := func(player boxes.Player) string { return cmp.Or(v.names[player], "Player "+player.String()) }
	text := fmt.Sprintf("%s: token %s went to box %d, which is %v, and scored %s.",
		name(turn.Player), turn.Token.Brief(), turn.Box+1, turn.Colour(), turn.Score.Brief())
	text += fmt.Sprintf(" %s %s, %s %s.", name(boxes.A), turn.After.Scores[boxes.A].Brief(), name(boxes.B), turn.After.Scores[boxes.B].Brief())
	if v.Next {
		text += fmt.Sprintf(" Next: %s, into box %d.", name(turn.After.Mover), turn.After.Lightest()+1)
	}
	return text
}

func (v View) spots(places [4]graph.Rect) (spots []graph.Spot) {
	for i, box := range v.table.Boxes {
		name := fmt.Sprintf("Box %d is %v, and weighs %s.", i+1, box.Colour, box.Weight.Brief())
		if box.Count > 0 {
			scoring := strings.Fields(boxes.FormatTokens(box.Scoring[:min(len(box.Scoring), box.Count)]))
			name += " It scores from " + strings.Join(scoring, " and ") + "."
		}
		spots = append(spots, graph.Spot{Name: name + ui.Either(v.Next && i == v.table.Lightest(), " It is next.", ""), Bounds: places[i]})
	}
	return spots
}

// drawScale marks weights beside the boxes, level with where a box's foot stands at each.
func (v View) drawScale(p graph.Pen, r graph.Rect) {
	perUnit := r.H * sinking(v.table, 1)
	if r.H < 30 {
		return
	}
	step := math.Pow(10, math.Floor(math.Log10(24/perUnit)))
	for _, times := range []float64{2, 2.5, 2} {
		if step*perUnit < 24 {
			step *= times
		}
	}
	for mark := 0.0; mark*step*perUnit <= r.H; mark++ {
		y := r.Y + mark*step*perUnit
		p.Fill(graph.R(r.X+26, y, r.W-26, 1), 0, Paper.Alpha(0.1))
		p.Text(roughly(mark*step), graph.P(r.X+22, y), ui.Note.Sized(11).In(Paper).Right())
	}
}

// roughly writes a round number in a few characters.
func roughly(number float64) string {
	suffixes := []string{"", "k", "M", "G", "T", "P"}
	for ; number >= 1000; number /= 1000 {
		suffixes = suffixes[1:]
	}
	return fmt.Sprintf("%.3g%s", number, suffixes[0])
}

// drawContents shows a box's weight, and the tokens that its score is made of.
func drawContents(p graph.Pen, place graph.Rect, box boxes.Box) {
	weight, base := box.Weight.Brief(), baseOf(place)
	if !strings.Contains(weight, ".") {
		weight += ".0"
	}
	style := ui.Title.Sized(base.H * 0.72).In(ui.Background).Centred()
	if style.Sized(11).Width(weight) > base.W-4 {
		weight = "≈" + roughly(box.Weight.Float())
	}
	p.Label(weight, base.Inset(2, 0), style)

	tokens := box.Scoring[:min(len(box.Scoring), box.Count)]
	inside := graph.R(place.X+3, place.Y, place.W-6, base.Y-place.Y)
	radius := min(22, inside.H*0.36, (inside.W/float64(max(2, len(tokens)))-2)/2)
	total := -2.0
	for _, token := range tokens {
		total += CoinWidth(radius, token.Brief()) + 2
	}
	if total > inside.W+6 { // too long to read here; the formula has them
		p.Label(wording.Count(box.Count, "token"), inside, ui.Note.In(ui.Ink).Centred())
		return
	}
	row := graph.Around(inside.At(0.5, 1).Plus(0, -radius-3), total, 2*radius)
	for _, token := range tokens {
		DrawCoin(p, row.CutLeft(CoinWidth(radius, token.Brief()), 2).Centre(), radius, 0, token.Brief())
	}
}

// DrawScoring shows the last turn's formula at its box, and flies its result to the player's score.
func (v View) DrawScoring(p graph.Pen, places [4]graph.Rect, room graph.Rect) {
	if v.Landed == nil {
		return
	}
	const longest = 44 // characters; the list of turns has any formula whole
	box, score := places[v.Landed.Box], v.Landed.Score.Brief()
	text := v.Landed.Formula() + " = " + score
	at := box.At(0.5, 0)
	if cramped(room) {
		at.Y = room.Bottom() - formulaHeight
		room.Y = at.Y
	}
	ui.Callout(p.Faded(p.Stage.Progress(v.landedAt, ui.Quick)), ui.Either(len(text) > longest, "+"+score, text), at, 6, room, Paper)
	if t := p.Stage.Progress(v.landedAt, scoringTime); t < 1 {
		from, flight := box.At(0.5, 0).Plus(0, -72), graph.EaseInOut(graph.Span(t, 0.3, 1))
		at := from.Lerp(v.ScoreAt, flight).Plus(0, -40*graph.Pulse(flight))
		p.Muted().Faded(min(6*t, 8*(1-t))).Text("+"+score, at, ui.Shout.Sized(36).In(art.Side(int(v.Landed.Player)).Body).Centred())
	}
}
