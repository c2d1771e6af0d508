package arena

import (
	"fmt"
	"slices"
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// StatesThatFit is how many states a panel can show in a ring and stay readable.
func StatesThatFit(panel graph.Rect) int { return graph.Clamp(int(min(panel.W, panel.H)/46), 4, 8) }

// Diagram draws a machine in a state. In a sketch, that state and any move or arrow may be machine.Blank.
type Diagram struct {
	machine.Machine
	Current int
	// previous is the state that the last round came from, if there has been one.
	previous *int
	// Most is how many states are drawn in full. A larger machine shows a neighbourhood.
	Most int
	// OnTap, if set, lets a state be chosen.
	OnTap func(state int)
	// wrong, if set, is a state to cross out, and wrongWay the arrow that led there.
	wrong    *int
	wrongWay *arrow
}

// Diagram returns the whole of the match's machine, as far as it has been seen to go.
func (a *Arena) Diagram() *Diagram {
	seen := a.Seen()
	d := &Diagram{Machine: seen.Machine, Current: seen.MachineState, Most: len(seen.Machine.States)}
	if seen.Rounds > 0 {
		d.previous = new(a.rounds.After(seen.Rounds - 1).MachineState)
	}
	return d
}

// Whole reports whether every state is drawn.
func (d Diagram) Whole() bool { return len(d.States) <= d.Most }

// shown returns the states to draw. A neighbourhood starts with the current state.
func (d Diagram) shown() (states []int) {
	if d.Whole() {
		for state := range d.States {
			states = append(states, state)
		}
		return states
	}
	states = []int{d.Current}
	add := func(state int) {
		if !slices.Contains(states, state) {
			states = append(states, state)
		}
	}
	for _, state := range d.States[d.Current].Next {
		add(state)
	}
	if d.previous != nil {
		add(*d.previous)
	}
	return states
}

// arrow is the way from one state to another, with the initials of the moves that take it.
type arrow struct {
	from, to int
	initials string
}

// arrows returns those to draw among some states. The current state's come last, so that they lie on top.
func (d Diagram) arrows(states []int) []arrow {
	var others, current []arrow
	for _, from := range states {
		for _, a := range d.arrowsFrom(from) {
			switch {
			case from == d.Current:
				current = append(current, a)
			case d.Whole() || a.to == d.Current:
				others = append(others, a)
			}
		}
	}
	return append(others, current...)
}

func (d Diagram) arrowsFrom(from int) (arrows []arrow) {
	for move, to := range d.States[from].Next {
		if to == machine.Blank {
			continue
		}
		initial := rps.Move(move).Initial()
		if i := slices.IndexFunc(arrows, func(a arrow) bool { return a.to == to }); i >= 0 {
			arrows[i].initials += initial
		} else {
			arrows = append(arrows, arrow{from, to, initial})
		}
	}
	return arrows
}

func (d Diagram) colourOf(a arrow) graph.Colour {
	if d.wrongWay != nil && a.from == d.wrongWay.from && a.to == d.wrongWay.to {
		return ui.Danger
	}
	if d.previous != nil && a.from == *d.previous && a.to == d.Current {
		return ui.Amber
	}
	return ui.Either(a.from == d.Current, ui.Ink, ui.Muted)
}

// Build draws the arrows, their labels over them, and the states over all.
func (d Diagram) Build(parent *graph.Node, r graph.Rect) {
	n := parent.Child("diagram", r)
	n.Pen = n.Muted()
	states := d.shown()
	ring, arrows := layOut(r, states), d.arrows(states)
	var labelsAt []graph.Pt
	for _, a := range arrows {
		labelsAt = append(labelsAt, ring.drawArrow(n.Pen, a.from, a.to, d.colourOf(a)))
	}
	for i, a := range arrows {
		style := ui.Caption.Sized(ring.lettering()).In(d.colourOf(a).Mix(ui.Ink, 0.5)).Centred()
		n.Fill(graph.Around(labelsAt[i], style.Width(a.initials)+10, style.Size+6), 9, ui.Background)
		n.Text(a.initials, labelsAt[i], style)
	}
	for _, state := range states {
		d.drawState(n, ring, state)
	}
}

func (d Diagram) drawState(n *graph.Node, g ring, state int) {
	at, radius := g.places[state], g.radius
	spot := n.Child(state, graph.Around(at, max(ui.Target, 2*radius), max(ui.Target, 2*radius)))
	if d.OnTap != nil {
		spot.Behaviour = graph.Behaviour{Name: fmt.Sprint("State ", state), Focusable: true, OnTap: func() { d.OnTap(state) }}
		n.Disc(at, radius+5, ui.Ink.Alpha(0.6*spot.Switch("hover", spot.Hovered() || spot.Focused(), ui.Quick)))
	}
	lit := spot.Switch("lit", state == d.Current, ui.Smooth)
	n.Additive().Glow(at, 2*radius, ui.Blue.Alpha(0.55*lit))
	art.Ball(n.Pen, at, radius, ui.Either(state == d.Current, art.Blue, art.Slate))
	n.Ring(at, radius, 2, ui.Blue.Mix(ui.Ink, lit))
	move := d.States[state].Move
	switch {
	case move == machine.Blank: // a question mark here would look like the table's, which is the one to tap
	case radius >= 22:
		drawMove(n.Pen, graph.Around(at.Plus(0, -0.2*radius), 1.45*radius, radius), move, 1)
	default:
		n.Text(move.Initial(), at.Plus(0, -0.25*radius), ui.Caption.Sized(max(14, g.lettering())).In(ui.Either(state == d.Current, ui.Background, ui.Ink)).Centred())
	}
	spot.Description = DescribeState(state, d.States[state]) + ui.Either(state == d.Current, " It is lit.", "")
	if d.wrong != nil && *d.wrong == state {
		badge := at.Plus(0.8*radius, -0.8*radius)
		n.Ring(at, radius+2, 4, ui.Danger)
		n.Disc(badge, 9, ui.Danger)
		ui.CloseIcon(n.At(badge, 0.7), ui.Background)
		spot.Description += " It is contradicted."
	}
	number := ui.Either(state == d.Start, "▶ ", "") + strconv.Itoa(state)
	style := ui.Caption.Sized(g.lettering()).In(ui.Background).Centred()
	tag := graph.Around(at.Plus(0, 0.72*radius+2), style.Width(number)+12, style.Size+4)
	n.Fill(tag, 8, ui.Ink)
	n.Text(number, tag.Centre(), style)
}

// DescribeState puts a state into words.
func DescribeState(number int, state machine.State) string {
	return fmt.Sprintf("State %d plays %s. Rock leads to %s, paper to %s and scissors to %s.", number, spokenMove(state.Move),
		spokenState(state.Next[rps.Rock]), spokenState(state.Next[rps.Paper]), spokenState(state.Next[rps.Scissors]))
}

// A blank is written as a question mark, which a screen reader would not read.
const writtenBlank, spokenBlank = "?", "unknown"

func stateName(state int) string {
	return ui.Either(state == machine.Blank, writtenBlank, strconv.Itoa(state))
}
func spokenState(state int) string {
	return ui.Either(state == machine.Blank, spokenBlank, strconv.Itoa(state))
}

func spokenMove(move rps.Move) string {
	if move == machine.Blank {
		return spokenBlank
	}
	return move.String()
}
