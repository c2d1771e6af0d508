package ui

import (
	"cmp"
	"strconv"
	"strings"

	"quartet/scenes/kit/graph"
)

// Stepper picks a whole number, by its buttons or by typing. Digits are applied on Enter or on leaving it.
type Stepper struct {
	Label string
	// ID names the stepper where its Label changes.
	ID              string
	Value, Min, Max int
	// Fine keeps the buttons to steps of one, even among large numbers.
	Fine     bool
	OnChange func(int)
}

// Build places the label on the left of r and the controls on the right.
func (s Stepper) Build(parent *graph.Node, r graph.Rect) {
	name := cmp.Or(s.ID, s.Label)
	group := parent.Child(name, r)
	set := func(value int) { s.OnChange(graph.Clamp(value, s.Min, s.Max)) }
	controls := r.CutRight(2*Target+72, Gap)
	group.Label(s.Label, r, Body)
	fewer := Button{Label: "Fewer " + name, Icon: MinusIcon, Repeats: true, Disabled: s.Value <= s.Min, OnTap: func() { set(s.Value - s.stride(s.Value-1)) }}
	more := Button{Label: "More " + name, Icon: PlusIcon, Repeats: true, Disabled: s.Value >= s.Max, OnTap: func() { set(s.Value + s.stride(s.Value)) }}
	fewer.Build(group, controls.CutLeft(Target, 4))
	rightEnd := controls.CutRight(Target, 4)

	s.buildValue(group.Child("value", controls), name, set)
	more.Build(group, rightEnd) // last, so that Tab goes from left to right
}

// buildValue shows the number, and lets another be typed. Left empty, it keeps the one that it had.
func (s Stepper) buildValue(n *graph.Node, name string, set func(int)) {
	d := draftOf(n, strconv.Itoa(s.Value), admitDigits)
	apply := func() {
		if value, err := strconv.Atoi(d.text); err == nil && d.edited() {
			set(value)
		}
		d.drop()
	}
	press := func(key graph.Key) bool {
		_, dy, _ := key.Arrow()
		switch {
		case dy != 0:
			d.drop()
			set(s.Value - dy)
		case key == "Enter":
			apply()
			return false // it goes on to the dialog's own button
		case key == "Escape" && d.edited():
			d.drop()
		default:
			return false
		}
		return true
	}
	style := Heading.In(Either(d.edited(), Amber, Ink)).Centred()
	n.Behaviour = graph.Behaviour{Name: name, OnBlur: apply}
	d.attach(n, style, func(error) {}, press) // a letter is passed over in silence, as number fields do
	n.Editing.Numeric = true
	p := Face(n, 10, Background)
	if n.Focused() {
		d.draw(p, n.Bounds, style)
	} else {
		p.Label(d.text, n.Bounds, style)
	}
}

func admitDigits(text string) error {
	const most = 9
	if len(text) > most || strings.Trim(text, "0123456789") != "" {
		return strconv.ErrSyntax
	}
	return nil
}

// stride lets the buttons reach large numbers in few presses.
func (s Stepper) stride(from int) int {
	if from < 20 || s.Fine {
		return 1
	}
	step := 10
	for step*10 <= from {
		step *= 10
	}
	return step
}
