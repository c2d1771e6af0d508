package ui

import (
	"math"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"quartet/engine/text/textfile"
	"quartet/scenes/kit/graph"
)

// TextBox edits a Buffer, in the monospaced font.
type TextBox struct {
	Name   string
	Buffer *Buffer
	Window Window
	// Fits, if set, refuses pasted text that is too long before any work is done on it.
	Fits func(text string) error
	// Invalid marks the text as wrong.
	Invalid bool
	// TakeFocus gives the box the keyboard when it appears, or gets another Buffer.
	TakeFocus bool
	// Invited is TakeFocus that never raises a phone's keyboard.
	Invited bool
	// Paragraphs lets Enter start a new line.
	Paragraphs bool
	// Syntax, if set, makes the box an editor of numbered lines, in which Enter starts a new one.
	Syntax *Syntax
}

// Syntax dresses an editor's text. Lines count from 0.
type Syntax struct {
	// Word colours a word, and says whether it is wrong. The words before it on its row come with it.
	Word func(word string, before []string) (colour graph.Colour, wrong bool)
	// Remark, if set, starts text that runs to the end of its line. That is muted, and Word does not see it.
	Remark string
	// Band gives the colour behind a line.
	Band func(line int) graph.Colour
	// Follow is a line to bring into view whenever it changes.
	Follow int
}

const textRowHeight, textPadding = 24, 10

// TextBoxHeight is that of a box which shows so many rows.
func TextBoxHeight(rows int) float64 { return float64(rows*textRowHeight + 2*textPadding) }

type textBoxState struct {
	scrollState
	rows             textRows
	buffer           *Buffer
	version, columns int
	followedLine     int
}

// Build places the box.
func (t TextBox) Build(parent *graph.Node, r graph.Rect) {
	frame := parent.Child(t.Name, r)
	inside := r.Inset(12, textPadding)
	n := frame.Child("text", r)
	inside.H = max(1, math.Floor(inside.H/textRowHeight)) * textRowHeight // so that no row is cut at rest
	b, state := t.Buffer, graph.State[textBoxState](n)
	if t.TakeFocus && state.buffer != b {
		n.Focus()
	}
	if t.Invited && state.buffer != b {
		n.Invite()
	}
	hover, focus := frame.Switch("hover", n.Hovered(), Quick), frame.Switch("focus", n.Focused(), Quick)
	edge := Rule.Mix(Muted, hover/2).Mix(Ink, focus)
	frame.Fill(r, 12, Background.Alpha(0.8))
	frame.Outline(r, 12, 1.5, edge.Mix(Danger, frame.Switch("invalid", t.Invalid, Quick)))

	advance := Code.Size * graph.MonoAdvance
	if t.Syntax != nil && state.buffer != nil {
		digits := max(2, len(strconv.Itoa(len(state.rows.all))))
		inside.CutLeft(advance*0.85*float64(digits), Gap) // the gutter, for the lines' numbers
	} else if t.Syntax != nil {
		n.Stage.Invalidate() // the gutter's width is known once the rows are
	}
	columns := max(1, int(inside.W/advance))
	if state.buffer != b || state.version != b.version || state.columns != columns {
		state.rows = wrapRows(b.text, columns, state.rows.all)
		state.buffer, state.version, state.columns = b, b.version, columns
		state.followed = -1 // so that the caret is brought into view
	}
	rows, caretRow := state.rows, state.rows.find(b.caret)
	state.height = float64(len(rows.all)) * textRowHeight
	reveal := func(row int) { state.reveal(float64(row)*textRowHeight, float64(row+1)*textRowHeight, inside.H) }
	if state.followed != b.caret {
		state.followed = b.caret
		reveal(caretRow)
	}
	if t.Syntax != nil && state.followedLine != t.Syntax.Follow {
		state.followedLine = t.Syntax.Follow
		reveal(sort.Search(len(rows.all), func(i int) bool { return rows.all[i].line >= t.Syntax.Follow }))
	}
	e := editor{b, n.Stage, t.refuse}
	n.Behaviour = graph.Behaviour{Name: t.Name, Focusable: true, Typing: true, Swiped: true, OnPaste: func(text string) { t.paste(e, text) }}
	n.Editing = e.editing()
	n.Editing.Lines = true
	n.OnKey = func(key graph.Key) bool { return t.press(e, key, rows) }
	offset := state.scroller(n, inside)
	n.OnPointer = func(p graph.Pointer) {
		row := int(math.Floor((p.At.Y - inside.Y + offset) / textRowHeight))
		column := int(math.Round((p.At.X - inside.X) / advance))
		selecting := p.Phase != graph.Down && !p.Touch
		b.MoveTo(rows.position(row, column), selecting)
	}

	t.drawRows(n, r, inside, rows, offset)
}

func (t TextBox) drawRows(n *graph.Node, r, inside graph.Rect, rows textRows, offset float64) {
	b, advance := t.Buffer, Code.Size*graph.MonoAdvance
	p := n.Muted().Clipped(graph.R(r.X+2, inside.Y, r.W-4, inside.H))
	from, to := b.selection()
	caretRow := rows.find(b.caret)
	for i := int(offset / textRowHeight); i < len(rows.all) && float64(i)*textRowHeight < offset+inside.H; i++ {
		row, top := rows.all[i], inside.Y+float64(i)*textRowHeight-offset
		x := func(at int) float64 { return inside.X + advance*float64(rows.column(i, min(at, len(rows.text)))) }
		line := graph.R(inside.X, top, inside.W, textRowHeight)
		if t.Syntax != nil {
			p.Fill(graph.R(r.X+4, top, r.W-8, textRowHeight), 5, t.Syntax.Band(row.line))
		}
		if from < to && from <= row.end && to > row.start {
			left, right := x(max(from, row.start)), x(min(to, row.end+1))
			p.Fill(graph.R(left, top, right-left, textRowHeight), 3, Blue.Alpha(0.35))
		}
		text := b.text[row.start:row.end]
		switch {
		case t.Syntax == nil:
			p.Text(text, line.At(0, 0.5), Code)
		case i > 0 && rows.all[i-1].line == row.line: // the rest of a wrapped line has no number
			lineStart := strings.LastIndexByte(b.text[:row.start], '\n') + 1
			t.Syntax.draw(p, line, b.text[lineStart:row.start], text, "")
		default:
			t.Syntax.draw(p, line, "", text, strconv.Itoa(row.line+1))
		}
		if i == caretRow && n.Focused() {
			p.Fill(graph.R(x(b.caret)-1, top+2, 2, textRowHeight-4), 1, Amber)
		}
	}
}

// remarkStart returns where a row's remark begins, or its length. earlier is what its line has on the rows above.
func (s *Syntax) remarkStart(earlier, text string) int {
	switch {
	case s.Remark == "":
	case strings.Contains(earlier, s.Remark):
		return 0
	case strings.Contains(text, s.Remark):
		return strings.Index(text, s.Remark)
	}
	return len(text)
}

func (s *Syntax) draw(p graph.Pen, r graph.Rect, earlier, text, number string) {
	p.Text(number, r.At(0, 0.5).Plus(-Gap, 0), Note.Right())
	advance := Code.Size * graph.MonoAdvance
	split := s.remarkStart(earlier, text)
	code, remark := text[:split], text[split:]
	if remark != "" {
		p.Text(remark, r.At(0, 0.5).Plus(advance*float64(utf8.RuneCountInString(code)), 0), Code.In(Muted))
	}
	var before []string
	column := 0
	for word := range strings.SplitSeq(code, " ") {
		at, length := r.At(0, 0.5).Plus(advance*float64(column), 0), utf8.RuneCountInString(word)
		column += length + 1
		if word == "" {
			continue
		}
		colour, wrong := s.Word(word, before)
		p.Text(word, at, Code.In(colour))
		if wrong {
			p.Dashes(at.Plus(0, 10), at.Plus(advance*float64(length), 10), 1.5, 5, Danger)
		}
		before = append(before, word)
	}
}

func (t TextBox) paste(e editor, text string) {
	if len(t.Buffer.text)+len(text) > textfile.MaxBytes {
		t.Window.Notify("That is too much text to paste: the limit is 16 MB.")
		return
	}
	if t.Fits != nil {
		if err := t.Fits(text); err != nil {
			t.Window.Notify("That was not pasted: " + err.Error() + ".")
			return
		}
	}
	e.insert(strings.ReplaceAll(textfile.New("", text).Text, "\t", " "))
}

func (t TextBox) refuse(err error) { t.Window.Notify("That was not added: " + err.Error() + ".") }

// press answers the keys that have to do with rows, and leaves the rest to the editor.
func (t TextBox) press(e editor, key graph.Key, rows textRows) bool {
	switch {
	case (key == "Enter" || key == "Shift+Enter") && (t.Syntax != nil || t.Paragraphs):
		e.insert("\n")
		return true
	case key == "Escape" && t.Syntax != nil:
		e.stage.Blur()
		return true
	}
	row := rows.find(e.caret)
	column := rows.column(row, e.caret)
	places := map[string]int{
		"Up": rows.position(row-1, column), "Down": rows.position(row+1, column),
		"PageUp": rows.position(row-10, column), "PageDown": rows.position(row+10, column),
		"Home": rows.all[row].start, "End": rows.position(row, math.MaxInt),
	}
	return e.moveBy(key, places) || e.press(key)
}
