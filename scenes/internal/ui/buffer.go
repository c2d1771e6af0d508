package ui

import (
	"slices"
	"unicode"
)

// Buffer is text being edited: its caret, its selection and its history.
type Buffer struct {
	text          []rune
	caret, anchor int
	undo, redo    []edit
	version       int
}

// edit replaces removed with added at a position.
type edit struct {
	at             int
	removed, added []rune
}

// NewBuffer returns a buffer with the caret at its end.
func NewBuffer(text string) *Buffer {
	runes := []rune(text)
	return &Buffer{text: runes, caret: len(runes), anchor: len(runes)}
}

func (b *Buffer) String() string { return string(b.text) }

// Version changes whenever the text does.
func (b *Buffer) Version() int { return b.version }

// Caret returns how many characters lie before the caret.
func (b *Buffer) Caret() int { return b.caret }

// Line returns the caret's line: its number from 0, its text, and where it ends.
func (b *Buffer) Line() (number int, text string, end int) {
	start := 0
	for end = 0; end < len(b.text) && (end < b.caret || b.text[end] != '\n'); end++ {
		if b.text[end] == '\n' {
			number, start = number+1, end+1
		}
	}
	return number, string(b.text[start:end]), end
}

// EraseWord removes the selection, or the word before the caret with the space or line break before that.
func (b *Buffer) EraseWord() {
	start := b.caret
	for start > 0 && !unicode.IsSpace(b.text[start-1]) {
		start--
	}
	b.Erase(start - 1)
}

func (b *Buffer) CanUndo() bool { return len(b.undo) > 0 }

func (b *Buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

// Selected returns the selected text.
func (b *Buffer) Selected() string {
	from, to := b.selection()
	return string(b.text[from:to])
}

// MoveTo puts the caret before a character, and selects up to there if asked.
func (b *Buffer) MoveTo(at int, selecting bool) {
	b.caret = max(0, min(at, len(b.text)))
	if !selecting {
		b.anchor = b.caret
	}
}

func (b *Buffer) SelectAll() { b.anchor, b.caret = 0, len(b.text) }

// Set replaces all the text, in a way that can be undone.
func (b *Buffer) Set(text string) {
	b.SelectAll()
	b.Insert(text)
}

// Insert replaces the selection.
func (b *Buffer) Insert(text string) {
	const mostKept = 500
	from, to := b.selection()
	e := edit{from, slices.Clone(b.text[from:to]), []rune(text)}
	if from == to && text == "" {
		return
	}
	b.apply(e)
	b.redo = nil
	// The letters of a word are undone together.
	if last := len(b.undo) - 1; last >= 0 && from == to && len(e.added) == 1 && !unicode.IsSpace(e.added[0]) {
		if earlier := &b.undo[last]; len(earlier.added) > 0 && earlier.at+len(earlier.added) == from &&
			!slices.ContainsFunc(earlier.added, unicode.IsSpace) {
			earlier.added = append(earlier.added, e.added...)
			return
		}
	}
	b.undo = append(b.undo[max(0, len(b.undo)-mostKept):], e)
}

// Erase removes the selection, or if there is none, the text between the caret and a position.
func (b *Buffer) Erase(upTo int) {
	if b.caret == b.anchor {
		b.MoveTo(upTo, true)
	}
	b.Insert("")
}

func (b *Buffer) Backspace() { b.Erase(b.caret - 1) }

func (b *Buffer) apply(e edit) {
	b.text = slices.Replace(b.text, e.at, e.at+len(e.removed), e.added...)
	b.MoveTo(e.at+len(e.added), false)
	b.version++
}

func (b *Buffer) Undo() { b.revert(&b.undo, &b.redo) }
func (b *Buffer) Redo() { b.revert(&b.redo, &b.undo) }

func (b *Buffer) revert(from, to *[]edit) {
	if last := len(*from) - 1; last >= 0 {
		e := (*from)[last]
		e.removed, e.added = e.added, e.removed
		b.apply(e)
		*from, *to = (*from)[:last], append(*to, e)
	}
}

// wordEdge returns the position a word away from the caret, backwards for -1 and forwards for 1.
func (b *Buffer) wordEdge(step int) int {
	at := b.caret
	for _, spaces := range []bool{true, false} {
		for next := at + min(step, 0); next >= 0 && next < len(b.text) && unicode.IsSpace(b.text[next]) == spaces; next += step {
			at += step
		}
	}
	return at
}
