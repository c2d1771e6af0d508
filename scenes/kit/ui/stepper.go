package ui

import (
	"cmp"
	"strconv"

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
	fewer := Button{Label: "Fewer " + name, Icon: MinusIcon, Disabled: s.Value <= s.Min, OnTap: func() { set(s.Value - s.stride(s.Value-1)) }}
	more := Button{Label: "More " + name, Icon: PlusIcon, Disabled: s.Value >= s.Max, OnTap: func() { set(s.Value + s.stride(s.Value)) }}
	fewer.Build(group, controls.CutLeft(Target, 4))
	rightEnd := controls.CutRight(Target, 4)

	n := group.Child("value", controls)
	typed := graph.State[string](n) // the digits so far, which may still be below Min
	shown := func() string { return cmp.Or(*typed, strconv.Itoa(s.Value)) }
	apply := func() {
		if value, err := strconv.Atoi(*typed); err == nil {
			set(value)
		}
		*typed = ""
	}
	n.Behaviour = graph.Behaviour{Name: name, Focusable: true, Typing: true, OnPointer: func(graph.Pointer) {}, OnBlur: apply}
	n.Editing = &graph.Editing{Text: shown(), Caret: -1, Numeric: true, Set: func(text string, _ int) {
		value, _ := strconv.Atoi(text)
		*typed = strconv.Itoa(graph.Clamp(value, 0, s.Max))
	}}
	n.OnKey = func(key graph.Key) bool {
		char, _ := key.Char()
		_, dy, _ := key.Arrow()
		switch {
		case dy != 0:
			*typed = ""
			set(s.Value - dy)
		case key == "Enter":
			apply()
			return false // it goes on to the dialog's own button
		case key == "Escape" && *typed != "":
			*typed = ""
		case char >= '0' && char <= '9':
			value, _ := strconv.Atoi(*typed + string(char))
			*typed = strconv.Itoa(min(value, s.Max))
		case key == "Backspace":
			value, _ := strconv.Atoi(shown())
			*typed = strconv.Itoa(value / 10)
		default:
			return false
		}
		return true
	}
	style := Heading.In(Either(*typed == "", Ink, Amber)).Centred()
	Face(n, 10, Background).Label(shown(), controls, style)
	more.Build(group, rightEnd) // last, so that Tab goes from left to right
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
