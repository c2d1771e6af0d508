package arena

import (
	"fmt"
	"slices"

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
	// Held, if set, is the row that was last edited.
	Held *Row
	// OnEdit is given the sketch with one cell changed, and the row in which that cell lies.
	OnEdit func(Cell, Row, machine.Sketch)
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
		return fmt.Sprintf("It started in state 0 and played %v.", c.Rounds[0].Its)
	case c.Gap != nil && c.Gap.Arrow:
		return explains + fmt.Sprintf("Where did your %v in round %d send it from state %d?", c.Rounds[c.Gap.Round].Yours, c.Gap.Round+1, c.Gap.State)
	case c.Gap != nil:
		return explains + fmt.Sprintf("What did state %d play in round %d?", c.Gap.State, c.Gap.Round+1)
	case c.Sketch[c.Now].Move == machine.Blank:
		return explains + fmt.Sprintf("By it, the machine is now in state %d. Play to see its hand.", c.Now)
	}
	return explains + fmt.Sprintf("By it, the machine is now in state %d, and will play %v.", c.Now, c.Sketch[c.Now].Move)
}

// howToAnswer says what to tap for the blank that the verdict asks about, in a table of some rows.
func (b *Notebook) howToAnswer(rows int) string {
	wanted, found := b.Wanted()
	switch {
	case !found:
		return ""
	case !slices.Contains(b.statesIn(rows), wanted.State):
		return fmt.Sprintf(" Tap the yellow button until it shows %d.", wanted.State)
	case wanted.Column == moveColumn:
		return " Tap the table's yellow cell until it says so."
	}
	return " Tap the yellow cell to draw that arrow."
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
	if ui.FormOf(n) != ui.Wide { // the table may not have room for every state
		d.OnTap = b.OnView
	}
	if wrong := b.Contradiction; wrong != nil {
		d.wrong = &wrong.State
		if way, came := b.wayInto(wrong.Round); came {
			d.wrongWay = &arrow{from: way.State, to: wrong.State}
		}
	}
	return d
}

// The heights of an upright page's words, and the least in which its tools fit beside its diagram.
const uprightWordsHeight, uprightDiagramHeight = 58, 3 * ui.Target

// buildPage places the verdict and the tools above the diagram, or in a short window beside it.
// In an upright window the page holds the table too, right under the verdict that speaks of it.
func (b *Notebook) buildPage(parent *graph.Node, panel graph.Rect) {
	n := parent.Child("notebook", panel)
	ui.Glass(n.Pen, panel)
	r := panel.Inset(10, 4)
	toolsLength := ui.Target * float64(len(b.Tools))
	var words, tools graph.Rect
	rows := len(b.Sketch)
	switch ui.FormOf(n) {
	case ui.Short:
		rows = 1
		words = r.CutLeft(toolsLength+ui.Pad, 0)
		tools = words.CutBottom(ui.Target, 0)
	case ui.Upright:
		room := r.H - uprightWordsHeight
		rows = max(b.rowsIn(room-uprightDiagramHeight), min(2, b.rowsIn(room))) // a second row matters more than the diagram
		b.buildTable(n, r.CutBottom(tableHeadHeight+ui.Target*float64(rows), 0))
		words = r.CutBottom(min(r.H, uprightWordsHeight), 0)
		if r.H >= toolsLength {
			tools = r.CutRight(ui.Target, 0)
		} else {
			tools = words.CutRight(toolsLength, 4)
		}
	default:
		words = r.CutTop(ui.Either(ui.Roomy(n), 68.0, 60), 0)
		tools = words.CutRight(toolsLength, 4)
	}
	n.News = b.Verdict() + b.howToAnswer(rows)
	n.Block(n.News, words, ui.Body.In(ui.Either(b.Contradiction == nil, ui.Ink, art.Danger.Light)))
	places := graph.Around(tools.Centre(), toolsLength, ui.Target).Columns(len(b.Tools), 0)
	if tools.W < tools.H {
		places = graph.Around(tools.Centre(), ui.Target, toolsLength).Grid(1, len(b.Tools), 0)
	}
	for i, tool := range b.Tools {
		tool.Look = ui.Quiet
		tool.Build(n, places[i])
	}
	if r.H >= ui.Target {
		b.diagram(n).Build(n, r)
	}
}
