package rpsduel

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/rps"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func resultColour(result rps.Result) graph.Colour {
	return [...]graph.Colour{ui.Blue, ui.Muted, ui.Amber}[result+1]
}

func initial(move rps.Move) string { return strings.ToUpper(move.String()[:1]) }

// buildArena shows the tally, the hands and what just happened. A remark replaces the usual second line.
func (d *duel) buildArena(n *graph.Node, panel graph.Rect, remark string) {
	r, short := ui.Panel(n.Pen, panel, ""), panel.H < 280
	d.drawTally(n.Pen, r.CutTop(ui.Either(short, 44.0, 64), 0))
	headline, detail, colour := d.commentary()
	if remark != "" && !d.pumping() && !d.over() {
		detail = remark
	}
	n.Block(detail, r.CutBottom(ui.Either(short, 32.0, 44), 0), ui.Note.Sized(14).Centred())
	n.Label(headline, r.CutBottom(ui.Either(short, 22.0, 30), 0), ui.Title.Sized(ui.Either(short, 17.0, 22)).In(colour).Centred())
	if seal := d.match.Seal(); seal != "" && !d.pumping() {
		d.buildSeal(n, graph.R(panel.Right()-64, r.Y, 64, ui.Target))
	}
	if short {
		r = r.Inset(ui.Target, 0)
	}

	const between = 24
	p := n.Clipped(panel).Fitted(graph.Around(r.Centre(), min(r.W, 720), r.H), 2*handLength+between, handHeight+16)
	hands := d.hands()
	hands[0].draw(p.At(graph.P(0, 96), 1))
	hands[1].draw(p.At(graph.P(2*handLength+between, 96), 1).With(graph.Mirror()))
	if d.over() && d.tally.Result() == rps.Win {
		ui.Confetti(n.Pen, panel, d.revealedAt+ui.Slow, ui.Amber)
	}
}

func (d *duel) drawTally(p graph.Pen, r graph.Rect) {
	width := min(112, r.W/5)
	for side, column := range []graph.Rect{r.CutLeft(width, 0), r.CutRight(width, 0)} {
		wins := strconv.Itoa([2]int{d.tally.Wins, d.tally.Losses}[side])
		if d.scores != nil {
			wins = d.scores[side]
		}
		p.Label(wins, column.CutTop(r.H-18, 0), ui.Title.Sized(r.H*0.6).In(ui.SideColour(side)).Centred())
		p.Label(d.names[side], column, ui.Caption.Centred())
	}
	length := d.match.Length()
	heading := fmt.Sprintf("Round %d of %d", min(d.revealed+1, length), length)
	if length == rps.MaxRounds {
		heading = fmt.Sprint("Round ", min(d.revealed+1, length))
	}
	if d.tally.Ties > 0 {
		heading += " · " + ui.Count(d.tally.Ties, "tie")
	}
	p.Label(heading, r.CutTop(r.H/2, 0), ui.Caption.Sized(14).Centred())

	const pitch = 18
	count := min(length, int(r.W/pitch))
	first := graph.Clamp(d.revealed+1-count, 0, length-count)
	for i := range count {
		at := r.At(0.5, 0.35).Plus(pitch*(float64(i)-float64(count-1)/2), 0)
		if first+i >= d.revealed {
			p.Disc(at, 5, ui.Rule)
		} else {
			drawResult(p, at, d.rounds()[first+i].Result)
		}
	}
}

// drawResult draws the winner's mark, or a dash for a tie.
func drawResult(p graph.Pen, at graph.Pt, result rps.Result) {
	if result == rps.Tie {
		p.Line(at.Plus(-4, 0), at.Plus(4, 0), 3, ui.Muted)
	} else {
		ui.Mark(p, at, 6, ui.Either(result == rps.Win, 0, 1))
	}
}

func (d *duel) commentary() (headline, detail string, colour graph.Colour) {
	switch {
	case d.pumping():
		return strings.Join([]string{"Rock…", "paper…", "scissors…"}[:d.pumpsHeard+1], " "), "", ui.Muted
	case d.revealed == 0:
		return "Choose your hand", ui.Either(d.match.Seal() == "", "", "Your opponent's move is already locked in"), ui.Ink
	}
	last := d.rounds()[d.revealed-1]
	if d.over() {
		t := d.tally
		return d.victory(t.Result(), "match"), fmt.Sprintf("%s. Won %d, tied %d, lost %d", rps.Describe(last.Human, last.CPU), t.Wins, t.Ties, t.Losses),
			resultColour(t.Result())
	}
	return rps.Describe(last.Human, last.CPU), d.victory(last.Result, "round"), resultColour(last.Result)
}

func (d *duel) victory(result rps.Result, what string) string {
	if result == rps.Tie {
		return "The " + what + " is a tie"
	}
	name := d.names[ui.Either(result == rps.Win, 0, 1)]
	return name + ui.Either(name == "You", " win the ", " wins the ") + what
}

// buildChoices places a card for each move, which its initial presses too.
func (d *duel) buildChoices(parent *graph.Node, r graph.Rect) {
	buildCards(parent, r, "rps", d.match.Over(), d.play, func(move rps.Move) bool { return d.pumping() && d.match.Rounds()[d.revealed].Human == move })
}

func buildCards(parent *graph.Node, r graph.Rect, keys string, disabled bool, choose func(rps.Move), chosen func(rps.Move) bool) {
	for i, card := range r.Columns(3, ui.Gutter(parent)) {
		move := rps.Move(i)
		n := parent.Child(move, card)
		n.Behaviour = graph.Behaviour{
			Name: ui.Capital(move.String()), Focusable: true, Disabled: disabled, OnTap: func() { choose(move) },
		}
		if keys != "" {
			n.Keys = ui.Keys(graph.Key(keys[i : i+1]))
		}
		p := ui.Face(n, ui.Corner, ui.Surface).Faded(1 - 0.65*n.Switch("disabled", n.Disabled, ui.Smooth))
		n.Outline(card, ui.Corner, 2, ui.Amber.Alpha(n.Switch("chosen", chosen(move), ui.Quick)))
		inside := card.Inset(12, min(ui.Gap, card.H/16))
		p.Label(n.Name, inside.CutBottom(min(28, card.H/3), 0), ui.Strong.Centred())
		drawMove(p, graph.Around(inside.Centre(), min(inside.W*0.85, 128), min(inside.H, inside.W*0.5)), move, ui.Ink)
		if keys != "" && !ui.Narrow(n) {
			ui.KeyCap(p, graph.P(card.X+10, card.Y+22), initial(move))
		}
	}
}

// buildHistory lists the rounds, with a remark on each.
func (d *duel) buildHistory(n *graph.Node, r graph.Rect, remark func(round int) string) {
	rounds := d.rounds()
	if len(rounds) == 0 {
		n.Block("No rounds yet.", r, ui.Note.Centred())
	}
	numberWidth := ui.Note.Width(strconv.Itoa(max(10, len(rounds))))
	ui.List{ID: "history", Count: len(rounds), RowHeight: 24, Follow: len(rounds) - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		n.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth+2, ui.Gap), ui.Note.Right())
		drawResult(n.Pen, r.CutLeft(14, ui.Gap).Centre(), rounds[i].Result)
		n.Label(rounds[i].Human.String(), r.CutLeft(56, 4), ui.Note.In(ui.Amber))
		n.Label(rounds[i].CPU.String(), r.CutLeft(56, 0), ui.Note.In(ui.Blue))
		n.Label(remark(i), r, ui.Note.Right())
	}}.Build(n, r)
}

// layOut places the arena's and the choices' room, and returns it with the rest. Upright, the rest is so high.
func layOut(n *graph.Node, sideWidth, sideHeight float64) (arena, choices, side graph.Rect) {
	arena, gutter := n.Bounds, ui.Gutter(n)
	if ui.Narrow(n) {
		side = arena.CutBottom(sideHeight, gutter)
		choices = arena.CutBottom(graph.Clamp(arena.H*0.24, 60, 104), gutter)
	} else {
		side = arena.CutRight(sideWidth, gutter)
		choices = arena.CutBottom(graph.Clamp(arena.H*0.22, 112, 160), gutter)
	}
	return arena, choices, side
}
