package ui

import (
	"strings"
	"unicode/utf8"

	"quartet/scenes/kit/graph"
)

// editor is the one way in which a Buffer is edited, under every field and text box. A desktop's keys and a page's own
// field both come to the same insert, so they cannot differ.
type editor struct {
	*Buffer
	stage *graph.Stage
	// refuse hears why the buffer's keeper would not take an edit.
	refuse func(error)
}

// editing is what a page shows in its own field, and how it reports what was done there.
func (e editor) editing() *graph.Editing {
	return &graph.Editing{Text: e.text, Anchor: e.anchor, Caret: e.caret, Set: e.edit, Select: e.selectRange}
}

func (e editor) insert(text string) {
	if err := e.TryInsert(text); err != nil {
		e.refuse(err)
	}
}

func (e editor) pasteAsLine(text string) {
	if line := strings.Join(strings.Fields(text), " "); line != "" { // or pasting nothing would erase what is selected
		e.insert(line)
	}
}

// edit takes the text as a page's own field has left it, and makes that change as if it had been typed.
func (e editor) edit(text string, caret int) {
	from, to := e.selection()
	replacesSelection := from <= caret && text[:from] == e.text[:from] && text[caret:] == e.text[to:]
	if !replacesSelection {
		from, to = changedPart(e.text, text, caret)
		e.anchor, e.caret = from, to
	}
	e.insert(text[from : len(text)-(len(e.text)-to)])
}

// changedPart returns what an edit that ended at the caret replaced in the old text.
func changedPart(old, text string, caret int) (from, to int) {
	kept := text[caret:]
	if !strings.HasSuffix(old, kept) {
		kept = ""
	}
	to = len(old) - len(kept)
	for from < min(to, len(text)-len(kept)) && old[from] == text[from] {
		from++
	}
	for from > 0 && from < len(old) && !utf8.RuneStart(old[from]) {
		from--
	}
	return from, to
}

// press answers the keys that move the caret or edit, and reports whether the key was one.
func (e editor) press(key graph.Key) bool { return e.move(key) || e.change(key) }

func (e editor) move(key graph.Key) bool {
	left, right := e.previous(), e.next()
	if e.caret != e.anchor && !strings.Contains(string(key), "Shift+") {
		left, right = e.selection()
	}
	return e.moveBy(key, map[string]int{
		"Left": left, "Right": right, "Ctrl+Left": e.previousWord(), "Ctrl+Right": e.nextWord(),
		"Home": 0, "End": len(e.text), "Ctrl+Home": 0, "Ctrl+End": len(e.text),
	})
}

// moveBy takes the caret to the key's place, if it has one. With Shift it selects.
func (e editor) moveBy(key graph.Key, places map[string]int) bool {
	plain := strings.Replace(string(key), "Shift+", "", 1)
	at, moves := places[plain]
	if moves {
		e.MoveTo(at, plain != string(key))
	}
	return moves
}

func (e editor) change(key graph.Key) bool {
	switch key {
	case "Backspace", "Shift+Backspace":
		e.Backspace()
	case "Ctrl+Backspace":
		e.Erase(e.previousWord())
	case "Delete":
		e.Erase(e.next())
	case "Ctrl+A":
		e.SelectAll()
	case "Ctrl+C", "Ctrl+X":
		if selected := e.Selected(); selected != "" {
			e.stage.Copy(selected)
		}
		if key == "Ctrl+X" {
			e.Insert("")
		}
	case "Ctrl+Z":
		e.keeper.Undo()
	case "Ctrl+Y", "Ctrl+Shift+Z":
		e.keeper.Redo()
	default:
		char, isChar := key.Char()
		if isChar {
			e.insert(string(char))
		}
		return isChar
	}
	return true
}
