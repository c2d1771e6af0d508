package table

import (
	"fmt"
	"slices"
	"strconv"

	"quartet/engine/boxes"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// layOutTokens takes room for a deal from the top of an area, in one row or two.
func layOutTokens(area *graph.Rect, count int) (places []graph.Pt) {
	pitch := graph.Clamp(area.W/float64(count), ui.Target+1, 60)
	rows := ui.Either(float64(count)*pitch > area.W+1, 2, 1)
	columns := (count + rows - 1) / rows
	strip := area.CutTop(float64(rows)*62, 0)
	for _, cell := range graph.Around(strip.Centre(), float64(columns)*ui.Either(rows == 1, pitch, 56), strip.H).Grid(columns, rows, 0)[:count] {
		places = append(places, cell.Centre().Plus(0, -6)) // above its tag
	}
	return places
}

// buildTokens returns how to draw each token that is left, and which is aimed at.
func (d Draft) buildTokens(parent *graph.Node, places []graph.Pt, boxArea graph.Rect) (draws []func(), aimed int) {
	aimed = d.tapped
	pointed := false
	var free []*graph.Node
	for i, token := range d.Game.Deal() {
		parent.Disc(places[i], CoinRadius-2, soot.Alpha(0.45))
		if d.Game.Taken(i) {
			continue
		}
		n := parent.Child(i, graph.Around(places[i], ui.Target, ui.Target))
		d.offer(n, i, boxArea)
		if d.Label == nil { // otherwise the label says more
			turn := d.turnOf(i)
			n.Spoken = fmt.Sprintf("%s, worth %d. It scores %s now.%s", n.Name, token, turn.Score.Brief(), d.following(turn))
		}
		free = append(free, n)
		at, _ := n.Pointer()
		dragged := n.Pressed() && !n.Bounds.Contains(at)
		switch {
		case n.Disabled:
		case n.Hovered() || dragged:
			aimed, pointed = i, true
		case n.Focused() && !pointed: // the pointer's token is shown before the keyboard's
			aimed = i
		}
		at = ui.Either(dragged, at, places[i])
		draws = append(draws, func() { d.drawToken(n, i, places[i], at, aimed == i) })
	}
	parent.Child("arrows", graph.Rect{}).OnShortcut = func(key graph.Key) bool {
		dx, _, _ := key.Arrow()
		if dx == 0 || d.OnPick == nil || !d.Arrows {
			return false
		}
		next := 0
		if at := slices.IndexFunc(free, (*graph.Node).Focused); at >= 0 {
			next = (at + dx + len(free)) % len(free)
		}
		free[next].Focus()
		return true
	}
	return draws, aimed
}

// drawToken draws one that belongs at home, and may have been dragged from there.
func (d Draft) drawToken(n *graph.Node, index int, home, at graph.Pt, aimed bool) {
	lit := n.Switch("lit", aimed || n.Focused(), ui.Quick)
	if d.Hint != nil && d.Hint.Index == index {
		n.Ring(home, CoinRadius+6, 3, ui.Good)
	}
	n.Ring(at, CoinRadius+5, 3, ui.SideColour(int(d.Game.Table().Mover)).Alpha(lit))
	DrawCoin(n.Faded(n.Entering(ui.Smooth)), at.Plus(0, -2*lit), CoinRadius, 0, strconv.Itoa(d.Game.Deal()[index]))
	if d.Label != nil {
		d.Label(n.Pen, home, index)
	} else if !d.Flying() { // until then the boxes are not as the scores assume
		drawScoreTag(n.Pen, home, d.turnOf(index))
	}
}

// drawScoreTag writes under a token what it would score, in the colour of the box that would take it.
func drawScoreTag(p graph.Pen, token graph.Pt, turn boxes.Turn) {
	const width = ui.Target
	tones := tonesOf(turn.Colour())
	style := ui.Caption.Sized(13).In(tones.Light).Centred()
	text := "+" + turn.Score.Brief()
	if style.Width(text) > width-2 {
		text = briefly(turn.Score)
	}
	tag := graph.Around(token.Plus(0, CoinRadius+4), width, 18)
	p.Fill(tag, 9, ui.Background)
	p.Outline(tag, 9, 1, tones.Body.Alpha(0.7))
	p.Label(text, tag, style)
}

// briefly writes a score in five characters or so.
func briefly(score boxes.Number) string {
	whole, exact := score.Rounded(0)
	if len(whole) > 4 {
		return "≈" + roughly(score.Float())
	}
	return ui.Either(exact, "+", "≈") + whole
}

// offer lets a token be picked: by a click, by a second tap, or by dragging it to the boxes.
func (d Draft) offer(n *graph.Node, index int, boxArea graph.Rect) {
	n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Token ", index+1), Focusable: true, Disabled: d.OnPick == nil, Repeats: true}
	n.OnTap = func() {
		if n.Hovered() || n.Focused() || d.tapped == index {
			d.OnPick(index)
		} else {
			d.tapped = index
		}
	}
	n.OnPointer = func(p graph.Pointer) {
		if p.Phase == graph.Up && boxArea.Contains(p.At) && d.OnPick != nil {
			d.OnPick(index)
			d.droppedAt = p.At
		}
	}
}
