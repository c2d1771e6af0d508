//go:build !js

package window

import (
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"quartet/scenes/kit/graph"
)

var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "Left", ebiten.KeyArrowRight: "Right", ebiten.KeyArrowUp: "Up", ebiten.KeyArrowDown: "Down",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyTab: "Tab",
	ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete", ebiten.KeyInsert: "Insert",
	ebiten.KeyHome: "Home", ebiten.KeyEnd: "End", ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown",
	ebiten.KeyF1: "F1", ebiten.KeyF11: "F11",
}

// stroke is a key that was pressed, or that is repeating because it is held.
type stroke struct {
	key  graph.Key
	held bool
}

// keyboard turns characters and key presses into the stage's keys, and repeats a held key.
type keyboard struct {
	held     ebiten.Key
	repeated graph.Key
	repeatAt float64
	// typedBy holds, for each character that may still be held, the keys that went down as it was typed.
	typedBy map[rune][]ebiten.Key
}

// characters tells typed characters from the system's repeats, which Ebitengine reports alike.
func (k *keyboard) characters(pressed []ebiten.Key) (strokes []stroke) {
	pressed = slices.DeleteFunc(slices.Clone(pressed), func(key ebiten.Key) bool { return strings.HasPrefix(key.String(), "Shift") })
	maps.DeleteFunc(k.typedBy, func(_ rune, keys []ebiten.Key) bool {
		return slices.ContainsFunc(keys, inpututil.IsKeyJustPressed) || !down(keys...)
	})
	for _, char := range ebiten.AppendInputChars(nil) {
		_, held := k.typedBy[char]
		strokes = append(strokes, stroke{graph.Key(string(char)), held})
	}
	for _, typed := range strokes {
		if !typed.held {
			char, _ := typed.key.Char()
			k.typedBy[char] = pressed
		}
	}
	return strokes
}

func (k *keyboard) poll(now float64) (strokes []stroke) {
	const firstRepeat, nextRepeat = 0.4, 0.05
	pressed := inOrderOfPressing(inpututil.AppendJustPressedKeys(nil))
	// AltGr, which types characters, looks like Ctrl+Alt on Windows.
	command := down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) && !down(ebiten.KeyAltRight)
	typed := k.characters(pressed)
	if command {
		typed = nil
	}
	for i, key := range pressed {
		name := keyNames[key]
		if name == "" && command {
			name = letterOn(key)
		}
		if name == "" {
			continue
		}
		if down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
			name = "Shift+" + name
		}
		if command {
			name = "Ctrl+" + name
		}
		// The characters that were typed before this key went down come first.
		before := len(typed) - typedLast(typed, typingKeys(pressed[i+1:]))
		strokes = append(strokes, typed[:before]...)
		strokes = append(strokes, stroke{key: graph.Key(name)})
		typed = typed[before:]
		k.held, k.repeated, k.repeatAt = key, graph.Key(name), now+firstRepeat
	}
	strokes = append(strokes, typed...)
	if k.held == ebiten.KeyEscape || k.held == ebiten.KeyEnter || k.held == ebiten.KeyF11 || !ebiten.IsKeyPressed(k.held) {
		k.repeated = ""
	}
	if k.repeated != "" && now >= k.repeatAt {
		strokes = append(strokes, stroke{key: k.repeated, held: true})
		k.repeatAt = now + nextRepeat
	}
	return strokes
}

// down reports whether any of the keys is held, or was let go within this tick.
func down(keys ...ebiten.Key) bool {
	for _, key := range keys {
		if ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) {
			return true
		}
	}
	return false
}

// letterOn returns the Latin letter that the user's layout puts on a key, or else the US one, or "".
func letterOn(key ebiten.Key) string {
	for _, name := range []string{strings.ToUpper(ebiten.KeyName(key)), key.String()} {
		if len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z' {
			return name
		}
	}
	return ""
}
