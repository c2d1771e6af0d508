//go:build e2e

package uitest

import (
	"fmt"
	"image"
	"os/exec"
	"strings"
	"testing"
)

// lookalikes are pairs of names of one length, which would be the same row of boxes without a font.
// They need Debian's fonts-wqy-microhei, fonts-dejavu-core, fonts-lohit-deva and fonts-noto-color-emoji.
var lookalikes = map[string][2]string{
	"Chinese": {"小明", "美玲"}, "Korean": {"민준", "서연"}, "Arabic": {"سارة", "محمد"},
	"Hebrew": {"שרה", "דוד"}, "Devanagari": {"कमल", "नयन"}, "emoji": {"🦊", "🐸"},
}

// unassigned is a character that no font has.
const unassigned = "\u0379"

func TestWindowDrawsNamesInTheSystemsFonts(t *testing.T) {
	u, window := openWindow(t, t.TempDir())
	expectNamesDrawn(t, u, func(text string) {
		copier := exec.Command("xclip", "-display", window.display.Name, "-selection", "clipboard") // it ends with the display
		copier.Stdin = strings.NewReader(text)
		u.check(copier.Run())
		u.Press("ctrl+v")
	})
}

func TestBrowserDrawsNamesInItsOwnFonts(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	expectNamesDrawn(t, browser.visit(t, ""), func(text string) {
		browser.MustEval(`text => {
			const clipboardData = new DataTransfer()
			clipboardData.setData("text/plain", text)
			document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))
		}`, text)
	})
}

func expectNamesDrawn(t *testing.T, u User, paste func(string)) {
	u.Tap("Settings")
	field := u.Find("Name 1")
	enter := func(name string) {
		u.Tap("Name 1")
		paste(name)
		u.Expect(name)
		u.Press("Return")
	}
	for script, names := range lookalikes {
		var seen [2]string
		for i, name := range names {
			enter(name)
			u.Until(fmt.Sprint(script, " to be drawn, and not as boxes"), func(o Outline) bool {
				before := seen[i] // a screenshot may be a frame behind the outline
				seen[i] = ink(u.Screenshot(), field)
				return o.Resting && seen[i] == before && seen[i] != "" && seen[0] != seen[1]
			})
			if u.Look().Says("no font") {
				t.Errorf("Settings says that %s has no font", script)
			}
		}
	}

	enter("Maria")
	u.Tap("Name 1")
	u.Press("End")
	paste(strings.Repeat("a long paste ", 500))
	u.Expect("At most 12 characters fit here.", "Maria")
	u.Press("Return")

	enter(unassigned)
	u.Expect("This device has no font")
}

// ink lists the bright pixels inside a field.
func ink(picture image.Image, field Rect) string {
	var bright []byte
	for y := int(field.Y) + 6; y < int(field.Y+field.H)-6; y++ {
		for x := int(field.X) + 6; x < int(field.X+field.W)-6; x++ {
			if r, g, _, _ := picture.At(x, y).RGBA(); max(r, g) > 0xa000 {
				bright = fmt.Append(bright, x, y, ";")
			}
		}
	}
	return string(bright)
}
