package sea

import (
	"math"
	"slices"
	"strconv"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

func (g grid) draw(n *graph.Node) {
	p := n.Clipped(g.area.Inset(-4, -4)).Muted()
	aimed, aiming := g.aimedCell(n)
	if g.flyingStep() { // the mouse is still on the button that wrote it
		g.Pointed = nil
	}
	trial := g.Draft.Try(g.Pointed...)
	if aiming && g.Pointed == nil {
		trial = g.Draft.Try(mines.Route(g.vessel, aimed)...)
	}
	g.drawTiles(p)
	for _, target := range trial.Targets {
		p.Fill(g.tile(target), g.cell/7, ui.Amber.Alpha(0.4))
	}
	if g.flyingStep() {
		for _, target := range g.Moment.Targets {
			p.Fill(g.tile(target), g.cell/7, ui.Amber.Alpha(0.5*(1-g.Moment.blast)))
		}
	}
	g.drawRoute(p)
	g.drawVolleys(p)
	for i := 1; i < len(trial.Path); i++ {
		p.Dashes(g.screen(place(trial.Path[i-1])), g.screen(place(trial.Path[i])), max(2, g.cell/16), g.cell/3, foam)
	}
	g.drawMines(p)
	g.drawStops(p)
	for _, hit := range trial.Hit {
		p.Outline(g.tile(hit), g.cell/7, 3, art.Amber.Light)
	}
	g.drawVessel(n, p)
	if g.flyingStep() {
		for _, mine := range g.Moment.hit {
			blast{g.screen(place(mine.At)), g.cell * 0.5, 1, !g.Moment.hurried, mine.Depth}.draw(p, g.Moment.blast)
		}
	}
	g.drawUrgentOutOfView(p)
	switch {
	case trial.Targets != nil:
		g.callOut(p, Clears(g.Draft, g.Pointed...), trial.Path[len(trial.Path)-1], 1)
	case aiming && g.Pointed == nil:
		p.Outline(g.tile(aimed), g.cell/7, 2, foam)
		g.callOut(p, wording.Count(len(trial.Path)-1, "move"), aimed, 0)
	}
}

// callOut puts a bubble just beyond some rows of cells around a cell: above, unless below it would hide fewer mines.
func (g grid) callOut(p graph.Pen, text string, cell mines.Point, rows int) {
	hidden := func(way int) (count int) {
		const bubbleHeight, halfWidth = 46, 80
		for row := rows + 1; float64(row-rows-1)*g.cell < bubbleHeight; row++ {
			for column := -int(halfWidth/g.cell + 0.5); column <= int(halfWidth/g.cell+0.5); column++ {
				if g.Draft.DepthAfter(g.Draft.Done, mines.Point{X: cell.X + column, Y: cell.Y + way*row}) > 0 {
					count++
				}
			}
		}
		return count
	}
	at, away, room := g.screen(place(cell)), (float64(rows)+0.5)*g.cell, g.area
	if hidden(1) < hidden(-1) && at.Y+away+ui.Target < room.Bottom() {
		room.CutTop(at.Y-room.Y, 0)
	}
	ui.Callout(p, text, at, away, room, graph.Hex(0xFFF6E0))
}

// flyingStep reports whether the step that was written last is still being flown.
func (g grid) flyingStep() bool {
	return g.Moment.done == g.Draft.Done-1 && g.Moment.time > float64(g.Moment.done)
}

func (g grid) tile(at mines.Point) graph.Rect {
	return graph.Around(g.screen(place(at)), 0.92*g.cell, 0.92*g.cell)
}

// drawTiles fills the panel with cells, since the vessel is free to leave the field, whose own are brighter.
func (g grid) drawTiles(p graph.Pen) {
	if g.cell < fullCell {
		field := graph.Around(g.screen(graph.Pt{}), float64(g.field.Width())*g.cell, float64(g.field.Height())*g.cell)
		p.Fill(field.Intersect(g.area), 0, beam.Alpha(0.12))
		drawGridLines(p, g.area, g.screen(place(g.low)), g.cell, art.Night.Alpha(0.5))
		return
	}
	for y := g.low.Y; y <= g.high.Y; y++ {
		for x := g.low.X; x <= g.high.X; x++ {
			at := mines.Point{X: x, Y: y}
			p.Fill(g.tile(at), g.cell/7, beam.Alpha(ui.Either(g.field.Contains(at), 0.15, 0.04)))
		}
	}
}

// drawGridLines rules r into cells of a size, given the middle of the first.
func drawGridLines(p graph.Pen, r graph.Rect, first graph.Pt, cell float64, colour graph.Colour) {
	for x := first.X + cell/2; x < r.Right()-1; x += cell {
		p.Fill(graph.R(x-0.5, r.Y, 1, r.H), 0, colour)
	}
	for y := first.Y + cell/2; y < r.Bottom()-1; y += cell {
		p.Fill(graph.R(r.X, y-0.5, r.W, 1), 0, colour)
	}
}

// stop returns where the vessel is on the screen after k steps.
func (g grid) stop(k int) graph.Pt { return g.screen(place(g.Draft.Frames[k].Vessel)) }

// drawRoute is faint after the step that is being written. A spark marks each mine that has been cleared.
func (g grid) drawRoute(p graph.Pen) {
	for k := g.Draft.Steps(); k > 0; k-- {
		if from, to := g.stop(k-1), g.stop(k); from != to {
			p.Line(from, to, max(2, g.cell/10), ui.Amber.Alpha(ui.Either(k > g.Draft.Done, 0.35, 1)))
		}
	}
	for _, frame := range g.Draft.Frames[:g.Draft.Done+1] {
		for _, mine := range frame.Hit {
			p.Figure(art.Sparkle, g.screen(place(mine.At)), g.cell/42, 0, art.Amber.Light)
		}
	}
}

// drawVolleys puts a gunsight on each cell from which the route fires.
func (g grid) drawVolleys(p graph.Pen) {
	radius := 0.36 * g.cell
	for k, step := range g.Draft.Script[:g.Draft.Steps()] {
		i := slices.IndexFunc(step, mines.Action.Fires)
		if i < 0 {
			continue
		}
		at := g.stop(k + i) // a volley that comes second is fired after the move
		colour := art.Amber.Light.Alpha(ui.Either(k < g.Draft.Done, 1, 0.35))
		p.Ring(at, radius, 2, colour)
		for corner := range 4 {
			way := graph.Polar(radius, (float64(corner)+0.5)*math.Pi/2)
			p.Line(at.Add(way), at.Add(way.Mul(1.4)), 2, colour)
		}
	}
}

// drawStops numbers the route. A cell that is visited twice has the later step, or the earlier if both are still to come.
func (g grid) drawStops(p graph.Pen) {
	taken := map[mines.Point]bool{g.vessel: true}
	draw := func(k int, tones art.Tones) {
		cell := g.Draft.Frames[k].Vessel
		if taken[cell] {
			return
		}
		taken[cell] = true
		at, radius := g.stop(k), graph.Clamp(0.22*g.cell, 8, 13)
		if g.cell < letteredCell {
			p.Disc(at, 0.3*g.cell, tones.Body)
			return
		}
		if g.Draft.DepthAfter(g.Draft.Done, cell) > 0 { // make way for the mine's number
			at = at.Plus(-0.4*g.cell, -0.4*g.cell)
		}
		p.Disc(at, radius, tones.Body)
		if k > 0 {
			g.drawNumber(p, strconv.Itoa(k), at, ui.Strong.Sized(math.Round(1.25*radius)).In(ui.Background).Centred())
		}
	}
	for k := g.Draft.Done; k >= 0; k-- {
		draw(k, art.Amber)
	}
	for k := g.Draft.Done + 1; k <= g.Draft.Steps(); k++ {
		draw(k, art.Steel)
	}
}

// drawNumber leaves out one that the edge would cut, since half of 12 reads as 1.
func (g grid) drawNumber(p graph.Pen, number string, at graph.Pt, style graph.Style) {
	if g.area.Inset(style.Size/2-2, style.Size/2-2).Contains(at) {
		p.Text(number, at, style)
	}
}

// count is what a mine of some depth shows: the steps that are left, or a star once it has been passed.
func (g grid) count(depth int) string {
	left := g.Draft.StepsLeft(depth)
	if left == 0 && g.Draft.Sunk() {
		return "*"
	}
	return strconv.Itoa(left)
}

func (g grid) drawMines(p graph.Pen) {
	var seen []mines.Mine
	for y := g.low.Y; y <= g.high.Y; y++ {
		for x := g.low.X; x <= g.high.X; x++ {
			at := mines.Point{X: x, Y: y}
			depth := g.Draft.DepthAfter(g.Draft.Done, at)
			if g.flyingStep() { // it stays until the volley reaches it
				depth = g.Moment.mineAt(at)
			}
			if depth > 0 {
				seen = append(seen, mines.Mine{At: at, Depth: depth})
			}
		}
	}
	radius := max(0.33*g.cell, min(10, 0.48*g.cell))
	for _, mine := range seen {
		at, urgent := g.screen(place(mine.At)), g.Draft.StepsLeft(mine.Depth) <= warningDistance
		switch {
		case g.cell >= fullCell:
			p.Figure(mineArt(urgent), at, radius/10, 0, graph.White)
		case urgent: // square as well as red
			p.Fill(g.tile(mine.At), 2, art.Danger.Shade)
		default:
			p.Disc(at, radius, ui.Either(g.cell < letteredCell, beam, art.Blue.Shade))
		}
	}
	if g.cell < letteredCell {
		return
	}
	style := ui.Strong.Sized(math.Round(max(10, 1.15*radius))).Centred()
	for _, mine := range seen { // after the mines, so that those go to the screen in one batch
		g.drawNumber(p, g.count(mine.Depth), g.screen(place(mine.At)), style)
	}
}

// drawVessel sails along the route to the step that is being written.
func (g grid) drawVessel(n *graph.Node, p graph.Pen) {
	flown := min(n.Tween("flown", float64(g.Draft.Done), ui.Slow), float64(g.Draft.Steps()))
	k := int(math.Ceil(flown))
	at, length := g.stop(k).Lerp(g.stop(max(0, k-1)), float64(k)-flown), max(22, 0.95*g.cell)
	p.Outline(g.tile(g.vessel), g.cell/7, 2, ui.Amber)
	aside := n.Switch("over a mine", g.Draft.DepthAfter(g.Draft.Done, g.vessel) > 0, ui.Smooth) // makes way for its number
	at = at.Plus(-0.36*g.cell*aside, -0.4*g.cell*aside)
	drawVessel(p, at, length*(1-0.35*aside), ui.Either(g.Moment.courseAfter(k).X < 0, -1.0, 1), 0)
}

// drawUrgentOutOfView points from the edge to the mine with the fewest steps left, if the view has left that out.
func (g grid) drawUrgentOutOfView(p graph.Pen) {
	mine := g.Moment.after(g.Draft.Done).shallowest
	at := g.screen(place(mine.At))
	if mine.Depth == 0 || g.area.Contains(at) {
		return
	}
	edge := within(at, g.area.Centre(), graph.P(g.area.W/2-22, g.area.H/2-22))
	way := at.Sub(edge).Unit()
	p.Arrowhead(edge.Add(way.Mul(23)), way, 14, art.Danger.Light)
	p.Disc(edge, 13, art.Danger.Light)
	p.Text(g.count(mine.Depth), edge, ui.Caption.In(ui.Background).Centred())
}
