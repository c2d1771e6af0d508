package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/engine/text/graphemes"
	"quartet/scenes/kit/undo"
)

// Buffer is text being edited, with its caret and its selection. Positions count bytes.
type Buffer struct {
	text          string
	caret, anchor int
	version       int
	// wordEnd is where the next letter would join the word being typed, or -1.
	wordEnd int
	keeper  Keeper
	// OnChange, if set, hears that the text has changed, and OnMove that the caret has been placed.
	OnChange, OnMove func()
}

// Keeper keeps a buffer's text and its history, perhaps with other things. After an Undo or a Redo it calls Show.
type Keeper interface {
	// Keep takes the text after an edit, which may join the last one. Its error refuses the edit.
	Keep(text string, joins bool) error
	Undo()
	Redo()
}

// NewKeptBuffer returns a buffer with the caret at its end.
func NewKeptBuffer(text string, keeper Keeper) *Buffer {
	return &Buffer{text: text, caret: len(text), anchor: len(text), wordEnd: -1, keeper: keeper}
}

// NewBuffer returns a buffer with a history of its own.
func NewBuffer(text string) *Buffer {
	keeper := &ownHistory{history: undo.New(text, func(text string) int { return len(text) })}
	keeper.buffer = NewKeptBuffer(text, keeper)
	return keeper.buffer
}

type ownHistory struct {
	buffer  *Buffer
	history *undo.History[string]
}

func (h *ownHistory) Keep(text string, joins bool) error {
	if joins {
		h.history.Amend(text)
	} else {
		h.history.Do(text)
	}
	return nil
}

func (h *ownHistory) Undo() {
	h.history.Undo()
	h.buffer.Show(h.history.Now())
}

func (h *ownHistory) Redo() {
	h.history.Redo()
	h.buffer.Show(h.history.Now())
}

func (b *Buffer) String() string { return b.text }

// Version changes whenever the text does.
func (b *Buffer) Version() int { return b.version }

// Caret returns the caret's position.
func (b *Buffer) Caret() int { return b.caret }

// Show takes text that was changed elsewhere, and puts the caret at the end of the change.
func (b *Buffer) Show(text string) {
	b.wordEnd = -1
	if text == b.text {
		return
	}
	start, shorter := 0, min(len(text), len(b.text))
	for start < shorter && text[start] == b.text[start] {
		start++
	}
	tail := 0
	for start+tail < shorter && text[len(text)-1-tail] == b.text[len(b.text)-1-tail] {
		tail++
	}
	b.change(text, len(text)-tail)
}

func (b *Buffer) change(text string, caret int) {
	b.text = text
	b.version++
	b.MoveTo(caret, false)
	if b.OnChange != nil {
		b.OnChange()
	}
}

// Line returns the caret's line: its number from 0, its text, and where it ends.
func (b *Buffer) Line() (number int, text string, end int) {
	start := strings.LastIndexByte(b.text[:b.caret], '\n') + 1
	text, _, _ = strings.Cut(b.text[start:], "\n")
	return strings.Count(b.text[:start], "\n"), text, start + len(text)
}

func (b *Buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

// Selected returns the selected text.
func (b *Buffer) Selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

// MoveTo puts the caret before a character, and selects up to there if asked.
func (b *Buffer) MoveTo(at int, selecting bool) {
	b.caret = max(0, min(at, len(b.text)))
	for b.caret > 0 && b.caret < len(b.text) && !utf8.RuneStart(b.text[b.caret]) {
		b.caret--
	}
	if !selecting {
		b.anchor = b.caret
	}
	if b.OnMove != nil {
		b.OnMove()
	}
}

func (b *Buffer) SelectAll() { b.selectRange(0, len(b.text)) }

func (b *Buffer) selectRange(anchor, caret int) {
	b.MoveTo(anchor, false)
	b.MoveTo(caret, true)
}

// Set replaces all the text, in a way that can be undone.
func (b *Buffer) Set(text string) {
	b.SelectAll()
	b.Insert(text)
}

// Insert replaces the selection, unless the keeper refuses that.
func (b *Buffer) Insert(text string) { _ = b.TryInsert(text) }

// TryInsert is Insert for text that may be too long, and returns the keeper's reason.
func (b *Buffer) TryInsert(text string) error {
	from, to := b.selection()
	if from == to && text == "" {
		return nil
	}
	// The letters of a word are undone together.
	char, size := utf8.DecodeRuneInString(text)
	isLetter := text != "" && size == len(text) && !unicode.IsSpace(char)
	edited := b.text[:from] + text + b.text[to:]
	joins := isLetter && from == to && from == b.wordEnd
	if err := b.keeper.Keep(edited, joins); err != nil {
		return err
	}
	b.change(edited, from+len(text))
	b.wordEnd = Either(isLetter, b.caret, -1)
	return nil
}

// Erase removes the selection, or if there is none, the text between the caret and a position.
func (b *Buffer) Erase(upTo int) {
	if b.caret == b.anchor {
		b.MoveTo(upTo, true)
	}
	b.Insert("")
}

func (b *Buffer) Backspace() { b.Erase(b.previous()) }

// EraseWord removes the selection, or the word before the caret with the space or line break before that.
func (b *Buffer) EraseWord() { b.Erase(strings.LastIndexFunc(b.text[:b.caret], unicode.IsSpace)) }

// characterReach is how many bytes beside the caret are searched for the ends of a character, such as a joined emoji.
const characterReach = 128

// previous and next return the position a character away from the caret.
func (b *Buffer) previous() int {
	before := graphemes.Split([]rune(b.text[max(0, b.caret-characterReach):b.caret]))
	if len(before) == 0 {
		return b.caret
	}
	at := b.caret
	for range before[len(before)-1] {
		_, size := utf8.DecodeLastRuneInString(b.text[:at])
		at -= size
	}
	return at
}

func (b *Buffer) next() int {
	after := graphemes.Split([]rune(b.text[b.caret:min(len(b.text), b.caret+characterReach)]))
	if len(after) == 0 {
		return b.caret
	}
	at := b.caret
	for range after[0] {
		_, size := utf8.DecodeRuneInString(b.text[at:])
		at += size
	}
	return at
}

func inWord(char rune) bool { return !unicode.IsSpace(char) }

// previousWord and nextWord return the position a word away from the caret.
func (b *Buffer) previousWord() int {
	return len(strings.TrimRightFunc(strings.TrimRightFunc(b.text[:b.caret], unicode.IsSpace), inWord))
}

func (b *Buffer) nextWord() int {
	return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(b.text[b.caret:], unicode.IsSpace), inWord))
}
