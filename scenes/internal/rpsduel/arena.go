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
func (b *bout) buildArena(n *graph.Node, panel graph.Rect, remark string) {
	seen := b.seen()
	r, short := ui.Panel(n.Pen, panel, ""), panel.H < 280
	b.drawScores(n.Pen, r.CutTop(ui.Either(short, 44.0, 64), 0))
	headline, detail, colour := b.commentary()
	if remark != "" && !b.pumping && !seen.Over() {
		detail = remark
	}
	n.Block(detail, r.CutBottom(ui.Either(short, 32.0, 44), 0), ui.Note.Sized(14).Centred())
	n.Label(headline, r.CutBottom(ui.Either(short, 22.0, 30), 0), ui.Title.Sized(ui.Either(short, 17.0, 22)).In(colour).Centred())
	if b.sealed() && !b.pumping {
		b.buildSeal(n, graph.R(panel.Right()-68, r.Y, 64, ui.Target))
	}
	b.buildLookBack(n, graph.R(panel.X+4, r.Y, 64, ui.Target))
	if short {
		r = r.Inset(ui.Target, 0)
	}

	const between = 24
	p := n.Clipped(panel).Fitted(graph.Around(r.Centre(), min(r.W, 720), r.H), 2*handLength+between, handHeight+16)
	hands := b.hands()
	hands[0].draw(p.At(graph.P(0, 96), 1))
	hands[1].draw(p.At(graph.P(2*handLength+between, 96), 1).With(graph.Mirror()))
	if seen.Over() && seen.Tally.Result() == rps.Win {
		ui.Confetti(n.Pen, panel, b.revealedAt+ui.Slow, ui.Amber)
	}
}

// sealed reports whether the round to come is one whose move the computer has locked.
func (b *bout) sealed() bool { return b.game.AtEnd() && b.game.State().Seal() != "" }

func (b *bout) drawScores(p graph.Pen, r graph.Rect) {
	seen, width := b.seen(), min(112, r.W/5)
	scores := [2]string{strconv.Itoa(seen.Tally.Wins), strconv.Itoa(seen.Tally.Losses)}
	if b.byUtility {
		sums := seen.Scores()
		scores = [2]string{short(sums[0]), short(sums[1])}
	}
	for side, column := range []graph.Rect{r.CutLeft(width, 0), r.CutRight(width, 0)} {
		p.Label(scores[side], column.CutTop(r.H-18, 0), ui.Title.Sized(r.H*0.6).In(ui.SideColour(side)).Centred())
		p.Label(b.game.Names()[side], column, ui.Caption.Centred())
	}
	// A replay names the round that it shows, and a match the one to be played.
	round := ui.Either(b.game.Watching(), max(1, b.game.Shown()), min(seen.Rounds+1, seen.Length))
	heading := fmt.Sprint("Round ", round)
	if seen.Length != rps.MaxRounds {
		heading += fmt.Sprint(" of ", seen.Length)
	}
	if seen.Tally.Ties > 0 {
		heading += " · " + ui.Count(seen.Tally.Ties, "tie")
	}
	p.Label(heading, r.CutTop(r.H/2, 0), ui.Caption.Sized(14).Centred())

	const pitch = 18
	count := min(seen.Length, int(r.W/pitch))
	first := graph.Clamp(seen.Rounds+1-count, 0, seen.Length-count)
	for i := range count {
		at := r.At(0.5, 0.35).Plus(pitch*(float64(i)-float64(count-1)/2), 0)
		if first+i >= seen.Rounds {
			p.Disc(at, 5, ui.Rule)
		} else {
			drawResult(p, at, b.game.Move(first+i).Result())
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

func (b *bout) commentary() (headline, detail string, colour graph.Colour) {
	seen, names := b.seen(), b.game.Names()
	switch {
	case b.pumping:
		return strings.Join([]string{"Rock…", "paper…", "scissors…"}[:b.pumpsHeard+1], " "), "", ui.Muted
	case seen.Rounds == 0 && (b.game.Watching() || !b.game.PersonToMove()):
		return "The start of the match", "", ui.Ink
	case seen.Rounds == 0:
		return "Choose your hand", ui.Either(b.sealed(), "Your opponent's move is already locked in", ""), ui.Ink
	}
	last := b.game.Move(seen.Rounds - 1)
	clash := rps.Describe(last[0], last[1])
	if t := seen.Tally; seen.Over() {
		return victory(t.Result(), "match", names), fmt.Sprintf("%s. Won %d, tied %d, lost %d", clash, t.Wins, t.Ties, t.Losses), resultColour(t.Result())
	}
	return clash, victory(last.Result(), "round", names), resultColour(last.Result())
}

// buildChoices places a card for each move, which its initial presses too; or the controls of a replay.
func (b *bout) buildChoices(parent *graph.Node, r graph.Rect) {
	if b.replays() {
		b.buildReplay(parent, r, "")
		return
	}
	isChosen := func(move rps.Move) bool { return b.pumping && b.game.Move(b.game.Shown() - 1)[0] == move }
	buildCards(parent, r, "rps", !b.game.PersonToMove(), b.play, isChosen)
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
func (b *bout) buildHistory(n *graph.Node, r graph.Rect, remark func(round int) string) {
	rounds := b.seen().Rounds
	if rounds == 0 {
		n.Block("No rounds yet.", r, ui.Note.Centred())
	}
	numberWidth := ui.Note.Width(strconv.Itoa(max(10, rounds)))
	ui.List{ID: "history", Count: rounds, RowHeight: 24, Follow: rounds - 1, Row: func(n *graph.Node, i int, r graph.Rect) {
		hands := b.game.Move(i)
		n.Label(strconv.Itoa(i+1), r.CutLeft(numberWidth+2, ui.Gap), ui.Note.Right())
		drawResult(n.Pen, r.CutLeft(14, ui.Gap).Centre(), hands.Result())
		n.Label(hands[0].String(), r.CutLeft(56, 4), ui.Note.In(ui.Amber))
		n.Label(hands[1].String(), r.CutLeft(56, 0), ui.Note.In(ui.Blue))
		n.Label(remark(i), r, ui.Note.Right())
	}}.Build(n, r)
}

// layOut places the arena's and the choices' room, and returns it with the rest. Upright, the rest is so high.
func layOut(n *graph.Node, sideWidth, sideHeight float64) (arena, choices, side graph.Rect) {
	arena, gutter := n.Bounds, ui.Gutter(n)
	if ui.Narrow(n) {
		side = arena.CutBottom(sideHeight, gutter)
		choices = arena.CutBottom(graph.Clamp(arena.H*0.24, 68, 104), gutter)
	} else {
		side = arena.CutRight(sideWidth, gutter)
		choices = arena.CutBottom(graph.Clamp(arena.H*0.22, 112, 160), gutter)
	}
	return arena, choices, side
}
