package arena

import (
	"fmt"

	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Notebook shows the player's sketch of a covered machine: as a diagram on its page, and as a table to fill in.
type Notebook struct {
	*Case
	// InView is a state whose row must be shown, where not all fit. OnView asks for another.
	InView int
	OnView func(state int)
	// OnEdit is given the sketch with one cell changed.
	OnEdit func(Cell, machine.Sketch)
	// Tools go on the page, beside what it says.
	Tools []ui.Button
}

// Verdict says how the sketch fits the rounds, and what to fill in next.
func (c *Case) Verdict() string {
	explains := fmt.Sprintf("Your sketch explains %d of %s. ", c.Explained, wording.Count(len(c.Rounds), "round"))
	switch {
	case c.Contradiction != nil:
		return c.contradiction()
	case !c.Sketch.Begun() && len(c.Rounds) == 0:
		return "Sketch the machine here as you work it out. It starts in state 0: play a hand to see what that plays."
	case !c.Sketch.Begun():
		return fmt.Sprintf("It started in state 0 and played %v. Tap the outlined ? in the table until it says so.", c.Rounds[0].Its)
	case c.Gap != nil && c.Gap.Arrow:
		return explains + fmt.Sprintf("Where did your %v in round %d send it from state %d?", c.Rounds[c.Gap.Round].Yours, c.Gap.Round+1, c.Gap.State)
	case c.Gap != nil:
		return explains + fmt.Sprintf("What did state %d play in round %d?", c.Gap.State, c.Gap.Round+1)
	case c.Sketch[c.Now].Move == machine.Blank:
		return explains + fmt.Sprintf("By it, the machine is now in state %d. Play to see its hand.", c.Now)
	}
	return explains + fmt.Sprintf("By it, the machine is now in state %d, and will play %v.", c.Now, c.Sketch[c.Now].Move)
}

func (c *Case) contradiction() string {
	wrong := c.Contradiction
	opening := fmt.Sprintf("Round %d contradicts your sketch: it played %v, but state %d ", wrong.Round+1, c.Rounds[wrong.Round].Its, wrong.State)
	if wrong.Since != machine.Blank {
		return opening + fmt.Sprintf("played %v in round %d.", wrong.Expected, wrong.Since+1)
	}
	return opening + fmt.Sprintf("plays %v.", wrong.Expected)
}

// wayInto returns the arrow by which the sketch came to a round, unless the machine had just been started.
func (c *Case) wayInto(round int) (way Cell, came bool) {
	if round == 0 || c.Rounds[round-1].ThenRestarted {
		return Cell{}, false
	}
	return arrowCell(c.States[round-1], c.Rounds[round-1].Yours), true
}

func (b *Notebook) diagram(n *graph.Node) Diagram {
	d := Diagram{Machine: machine.Machine{States: b.Sketch}, Current: b.Now, Most: len(b.Sketch)}
	if ui.FormOf(n) != ui.Wide { // the table has one row, which the diagram chooses
		d.OnTap, d.picked = b.OnView, &b.InView
	}
	if wrong := b.Contradiction; wrong != nil {
		d.wrong = &wrong.State
		if way, came := b.wayInto(wrong.Round); came {
			d.wrongWay = &arrow{from: way.State, to: wrong.State}
		}
	}
	return d
}

// buildPage places the verdict and the tools above the diagram, or in a short window beside it.
func (b *Notebook) buildPage(parent *graph.Node, panel graph.Rect) {
	n := parent.Child("notebook", panel)
	ui.Glass(n.Pen, panel)
	r := panel.Inset(10, 4)
	toolsWidth := ui.Target * float64(len(b.Tools))
	var words, tools graph.Rect
	if ui.FormOf(n) == ui.Short {
		words = r.CutLeft(toolsWidth+ui.Pad, 0)
		tools = words.CutBottom(ui.Target, 0)
	} else {
		words = r.CutTop(ui.Either(ui.Roomy(n), 68.0, 60), 0)
		tools = graph.Around(words.CutRight(toolsWidth, 4).Centre(), toolsWidth, ui.Target)
	}
	n.News = b.Verdict()
	n.Block(n.News, words, ui.Body.In(ui.Either(b.Contradiction == nil, ui.Ink, art.Danger.Light)))
	for _, tool := range b.Tools {
		tool.Look = ui.Quiet
		tool.Build(n, tools.CutLeft(ui.Target, 0))
	}
	b.diagram(n).Build(n, r)
}
