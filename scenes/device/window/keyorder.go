//go:build !js

package window

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	_ "unsafe" // for go:linkname

	"github.com/hajimehoshi/ebiten/v2"
)

// pressTimes tells in which order keys last went down. Ebitengine keeps that at the start of its input state, but its
// API gives a frame's keys and characters apart and in no order. TestWindowKeepsFastKeysInOrder fails if an upgrade moves it.
//
//go:linkname pressTimes github.com/hajimehoshi/ebiten/v2/internal/inputstate.Get
func pressTimes() *[ebiten.KeyMax + 1]int64

// inOrderOfPressing sorts keys that went down within one frame.
func inOrderOfPressing(keys []ebiten.Key) []ebiten.Key {
	times := pressTimes()
	slices.SortStableFunc(keys, func(a, b ebiten.Key) int { return cmp.Compare(times[a], times[b]) })
	return keys
}

// typedLast returns how many of a frame's characters, at its end, so many different keys can have typed.
func typedLast(characters []stroke, keys int) (count int) {
	seen := map[rune]bool{}
	for _, typed := range slices.Backward(characters) {
		char, _ := typed.key.Char()
		seen[unicode.ToLower(char)] = true
		if len(seen) > keys {
			break
		}
		count++
	}
	return count
}

// typingKeys counts the keys that type a character.
func typingKeys(keys []ebiten.Key) (count int) {
	for _, key := range keys {
		isModifier := slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta", "CapsLock"}, func(name string) bool {
			return strings.HasPrefix(key.String(), name)
		})
		if keyNames[key] == "" && !isModifier {
			count++
		}
	}
	return count
}
