package window

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"quartet/scenes/internal/graph"
)

var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "Left", ebiten.KeyArrowRight: "Right", ebiten.KeyArrowUp: "Up", ebiten.KeyArrowDown: "Down",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyTab: "Tab",
	ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete", ebiten.KeyInsert: "Insert",
	ebiten.KeyHome: "Home", ebiten.KeyEnd: "End", ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown",
	ebiten.KeyF1: "F1", ebiten.KeyF11: "F11",
}

// keyboard turns characters and key presses into the stage's keys, and repeats a held key.
type keyboard struct {
	held     ebiten.Key
	repeated graph.Key
	repeatAt float64
}

func (k *keyboard) poll(now float64) []graph.Key {
	const firstRepeat, nextRepeat = 0.4, 0.05
	var keys []graph.Key
	// AltGr, which types characters, looks like Ctrl+Alt on Windows.
	command := (down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)) && !down(ebiten.KeyAltRight)
	if !command {
		for _, char := range ebiten.AppendInputChars(nil) {
			keys = append(keys, graph.Key(string(char)))
		}
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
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
		keys = append(keys, graph.Key(name))
		k.held, k.repeated, k.repeatAt = key, graph.Key(name), now+firstRepeat
	}
	if k.held == ebiten.KeyEscape || k.held == ebiten.KeyEnter || k.held == ebiten.KeyF11 || !ebiten.IsKeyPressed(k.held) {
		k.repeated = ""
	}
	if k.repeated != "" && now >= k.repeatAt {
		keys, k.repeatAt = append(keys, k.repeated), now+nextRepeat
	}
	return keys
}

// down also counts a key that was let go within this tick.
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
