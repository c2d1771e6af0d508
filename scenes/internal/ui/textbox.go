package ui

import (
	"math"
	"strings"

	"quartet/engine/textfile"
	"quartet/scenes/internal/graph"
)

// TextBox edits a Buffer, in the monospaced font.
type TextBox struct {
	Name   string
	Buffer *Buffer
	Env    Env
	// Invalid marks the text as wrong.
	Invalid bool
	// TakeFocus gives the box the keyboard when it appears.
	TakeFocus bool
}

const textRowHeight = 24

type textBoxState struct {
	scrollState
	rows             textRows
	buffer           *Buffer
	version, columns int
}

// Build places the box.
func (t TextBox) Build(parent *graph.Node, r graph.Rect) {
	frame := parent.Child(t.Name, r)
	inside := r.Inset(12, 10)
	n := frame.Child("text", inside)
	b, state := t.Buffer, graph.State[textBoxState](n)
	if t.TakeFocus && state.rows == nil {
		n.Focus()
	}
	edge := Rule.Mix(Muted, frame.Switch("hover", n.Hovered(), Quick)/2).Mix(Ink, frame.Switch("focus", n.Focused(), Quick))
	frame.Fill(r, 10, Background)
	frame.Outline(r, 10, 2, edge.Mix(Danger, frame.Switch("invalid", t.Invalid, Quick)))

	advance := Code.Size * graph.MonoAdvance
	if columns := max(1, int(inside.W/advance)); state.buffer != b || state.version != b.version || state.columns != columns {
		state.rows, state.buffer, state.version, state.columns, state.followed = wrapRows(b.text, columns), b, b.version, columns, -1
	}
	rows, caretRow := state.rows, state.rows.find(b.caret)
	state.height = float64(len(rows)) * textRowHeight
	if state.followed != b.caret {
		state.followed = b.caret
		state.reveal(float64(caretRow)*textRowHeight, float64(caretRow+1)*textRowHeight, inside.H)
	}
	n.Behaviour = graph.Behaviour{Name: t.Name, Focusable: true, Typing: true, OnPaste: t.paste}
	n.OnKey = func(key graph.Key) bool { return t.move(key, rows) || t.change(key) }
	offset := state.scroller(n)
	n.OnPointer = func(p graph.Pointer) {
		row := int(math.Floor((p.At.Y - inside.Y + offset) / textRowHeight))
		b.MoveTo(rows.position(row, int(math.Round((p.At.X-inside.X)/advance))), p.Phase != graph.Down)
	}

	p := n.Clipped(r.Inset(2, 6))
	from, to := b.selection()
	for i := int(offset / textRowHeight); i < len(rows) && float64(i)*textRowHeight < offset+inside.H; i++ {
		row, top := rows[i], inside.Y+float64(i)*textRowHeight-offset
		x := func(at int) float64 { return inside.X + advance*float64(at-row.start) }
		if from < to && from <= row.end && to > row.start {
			p.Fill(graph.R(x(max(from, row.start)), top, x(min(to, row.end+1))-x(max(from, row.start)), textRowHeight), 3, Blue.Alpha(0.35))
		}
		p.Text(string(b.text[row.start:row.end]), pt(inside.X, top+textRowHeight/2), Code)
		if i == caretRow && n.Focused() {
			p.Fill(graph.R(x(b.caret)-1, top+2, 2, textRowHeight-4), 1, Amber)
		}
	}
}

func (t TextBox) paste(text string) {
	if len(t.Buffer.text)+len(text) > textfile.MaxBytes {
		t.Env.Notify("That is too much text to paste: the limit is 16 MB.")
		return
	}
	t.Buffer.Insert(strings.ReplaceAll(textfile.New("", text).Text, "\t", " "))
}

// move answers the keys that move the caret. With Shift they select.
func (t TextBox) move(key graph.Key, rows textRows) bool {
	b := t.Buffer
	plain := strings.Replace(string(key), "Shift+", "", 1)
	selecting := plain != string(key)
	row := rows.find(b.caret)
	column := b.caret - rows[row].start
	left, right := b.caret-1, b.caret+1
	if b.caret != b.anchor && !selecting {
		left, right = b.selection()
	}
	at, moves := map[string]int{
		"Left": left, "Right": right, "Ctrl+Left": b.wordEdge(-1), "Ctrl+Right": b.wordEdge(1),
		"Up": rows.position(row-1, column), "Down": rows.position(row+1, column),
		"PageUp": rows.position(row-10, column), "PageDown": rows.position(row+10, column),
		"Home": rows[row].start, "End": rows.position(row, math.MaxInt), "Ctrl+Home": 0, "Ctrl+End": len(b.text),
	}[plain]
	if moves {
		b.MoveTo(at, selecting)
	}
	return moves
}

// change answers the keys that edit.
func (t TextBox) change(key graph.Key) bool {
	switch b := t.Buffer; key {
	case "Backspace", "Shift+Backspace":
		b.Backspace()
	case "Ctrl+Backspace":
		b.Erase(b.wordEdge(-1))
	case "Delete":
		b.Erase(b.caret + 1)
	case "Ctrl+A":
		b.SelectAll()
	case "Ctrl+C", "Ctrl+X":
		if selected := b.Selected(); selected != "" {
			t.Env.Copy(selected)
		}
		if key == "Ctrl+X" {
			b.Insert("")
		}
	case "Ctrl+Z":
		b.Undo()
	case "Ctrl+Y", "Ctrl+Shift+Z":
		b.Redo()
	default:
		char, isChar := key.Char()
		if isChar {
			b.Insert(string(char))
		}
		return isChar
	}
	return true
}
