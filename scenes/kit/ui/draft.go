package ui

import (
	"math"

	"quartet/engine/text/graphemes"
	"quartet/scenes/kit/graph"
)

// draft is the text of a one-line field, until that is applied. It starts wholly selected, so what is typed replaces it.
type draft struct {
	*Buffer
	// original is the text that it started from.
	original string
	// admit says why some text may not even be typed.
	admit func(text string) error
	// aiming is set while the press that places the caret lasts.
	aiming bool
}

// draftOf returns a node's draft, which follows the given text until it is edited.
func draftOf(n *graph.Node, text string, admit func(string) error) *draft {
	d := graph.State[draft](n)
	d.admit = admit
	if d.Buffer == nil || d.original != text && !d.edited() {
		d.start(text)
	}
	return d
}

func (d *draft) start(text string) {
	d.Buffer, d.original = NewBuffer(text), text
	d.keeper = admitting{d.keeper, d}
	d.SelectAll()
}

// drop forgets what was typed.
func (d *draft) drop() { d.start(d.original) }

func (d *draft) edited() bool { return d.version > 0 }

// untouched reports whether the draft is still as it started.
func (d *draft) untouched() bool { return !d.edited() && d.Selected() == d.text }

// admitting is a Keeper that refuses what its draft does not admit.
type admitting struct {
	Keeper
	draft *draft
}

func (a admitting) Keep(text string, joins bool) error {
	if err := a.draft.admit(text); err != nil {
		return err
	}
	return a.Keeper.Keep(text, joins)
}

// attach makes the node a field that edits the draft. Its own keys come before the editor's.
func (d *draft) attach(n *graph.Node, style graph.Style, refuse func(error), ownKeys func(graph.Key) bool) {
	e, hadFocus := editor{d.Buffer, n.Stage, refuse}, n.Focused()
	n.Focusable, n.Typing, n.Editing = true, true, e.editing()
	n.OnKey = func(key graph.Key) bool {
		undoesTheGame := !d.edited() && (key == "Ctrl+Z" || key == "Ctrl+Y" || key == "Ctrl+Shift+Z")
		return ownKeys(key) || !undoesTheGame && e.press(key)
	}
	if hadFocus { // what is pasted elsewhere on the screen is not meant for it
		n.OnPaste = e.pasteAsLine
	}
	n.OnPointer = func(p graph.Pointer) {
		if p.Phase == graph.Down {
			d.aiming = hadFocus && !p.Doubled
		}
		if d.aiming {
			d.MoveTo(d.layOut(n.Bounds, style).positionAt(p.At.X), p.Phase != graph.Down && !p.Touch)
		} else {
			d.SelectAll()
		}
	}
}

// draw shows the text with its selection, or its caret.
func (d *draft) draw(p graph.Pen, r graph.Rect, style graph.Style) {
	line := d.layOut(r, style)
	from, to := d.selection()
	left, right, top := line.x(from), line.x(to), r.Centre().Y-10
	if from < to {
		p.Fill(graph.R(left-2, top, right-left+4, 20), 3, Blue.Alpha(0.35))
	} else {
		p.Fill(graph.R(left-1, top, 2, 20), 1, Amber)
	}
	p.Label(line.lead+d.text[line.from:], line.area, line.style)
}

// draftLine is a draft as it is shown: from a position, after an ellipsis if that is not the start.
type draftLine struct {
	text, lead string
	from       int
	area       graph.Rect
	style      graph.Style
}

// layOut centres the text. What is too long shrinks, and then loses its start until the caret is in view.
func (d *draft) layOut(r graph.Rect, style graph.Style) draftLine {
	const smallest = 11
	room := max(1, r.W-8)
	if width := style.Width(d.text); width > room {
		style.Size = max(smallest, math.Floor(style.Size*room/width))
	}
	style.Align = 0
	line := draftLine{text: d.text, style: style, area: graph.Around(r.Centre(), min(style.Width(d.text)+1, room), r.H)}
	for _, char := range graphemes.Split([]rune(d.text[:d.caret])) {
		if style.Width(line.lead+d.text[line.from:d.caret]) <= room || line.from+len(string(char)) > d.caret {
			break
		}
		line.lead, line.from = "…", line.from+len(string(char))
	}
	return line
}

// x returns where a position is, or the nearest edge if it is out of view.
func (l draftLine) x(at int) float64 {
	return min(l.area.X+l.style.Width(l.lead+l.text[l.from:max(l.from, at)]), l.area.Right())
}

// positionAt returns the position between two characters that is nearest to x.
func (l draftLine) positionAt(x float64) int {
	at := l.from
	for _, char := range graphemes.Split([]rune(l.text[l.from:])) {
		next := min(len(l.text), at+len(string(char)))
		if x < (l.x(at)+l.x(next))/2 {
			break
		}
		at = next
	}
	return at
}
