package ui

import "quartet/scenes/kit/graph"

// Keypad types characters into a buffer, for a mouse or a finger. It ends with a key that erases.
func Keypad(parent *graph.Node, area *graph.Rect, buffer *Buffer, chars string) {
	keys := make([]Button, 0, len(chars)+1)
	for _, char := range chars {
		key := Button{Label: string(char), OnTap: func() { buffer.Insert(string(char)) }}
		if char == ' ' {
			key.Label = "Space"
		}
		keys = append(keys, key)
	}
	keys = append(keys, Button{Label: "Erase", Icon: EraseIcon, OnTap: buffer.Backspace})
	most := max(1, int((area.W+Gap)/(Target+Gap)))
	rows := (len(keys) + most - 1) / most
	n := parent.Child("keypad", area.CutTop(float64(rows)*(Target+Gap)-Gap, Gap))
	cells := n.Bounds.Grid((len(keys)+rows-1)/rows, rows, Gap)
	for i, key := range keys {
		if i == len(keys)-1 {
			cells[i] = cells[i].Union(cells[len(cells)-1])
		}
		key.Repeats = true
		key.Build(n, cells[i]).Focusable = false // a keyboard has its own
	}
}
