package scenes

import (
	"strings"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func withName(t *testing.T, name string) *scenetest.Player {
	p := scenetest.Start(t, games.Games()...)
	p.Tap("Settings", "Name 1")
	p.Type(name + "\n")
	return p
}

func TestEndAndBackspaceEraseOneWholeCharacterOfAName(t *testing.T) {
	for name, want := range map[string]string{
		"Maria": "Mari", "Zoe\u0308": "Zo", "सीता": "सी", "Al👩\u200d🚀": "Al", "🇫🇷🇯🇵": "🇫🇷", "👍👍🏽": "👍", "🦊👩\u200d🚀": "🦊",
	} {
		p := withName(t, name)
		p.Tap("Name 1")
		p.Press("End", "Backspace", "Enter")
		if got := p.App.Names[0]; got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}

func TestAPasteTooLongForANameIsExplained(t *testing.T) {
	for _, text := range []string{"Bartholomew II", strings.Repeat("名", 5000), strings.Repeat("a b\n", 5000), strings.Repeat(" ", 90) + "Bartholomew II"} {
		p := withName(t, "Maria")
		p.Tap("Name 1")
		p.App.Stage().Paste(text)
		p.Wait(0.5)
		p.Expect("At most 12 characters fit here.", "Maria")
	}
}

func TestABlankPasteLeavesANameAlone(t *testing.T) {
	p := withName(t, "Maria")
	p.Tap("Name 1")
	p.App.Stage().Paste(" \n")
	p.Press("Enter")
	p.Expect("Maria")
}

// A scene test has only the embedded fonts.
func TestSettingsSaysWhenANameHasNoFont(t *testing.T) {
	withName(t, "Zoë Жук").ExpectNot("no font")
	p := withName(t, "小明")
	p.Expect("This device has no font for some of these characters")
	p.ExpectTidy()
}
