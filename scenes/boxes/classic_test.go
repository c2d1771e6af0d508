package boxes

import (
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
	"quartet/sounds"
)

func TestSteppingAndAutoplay(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Press("Right", "Right", "Right", "Right", "Right") // faster than tokens fly
		p.ExpectTidy()
		p.Expect("Turn 5 of 8", "((1 + 5) / 2)²", "22", "25")
		p.Tap("Back")
		p.Expect("Turn 4 of 8", "13")
		p.Tap("Autoplay")
		p.Wait(5)
		p.Expect("155", "366.25", "Player B wins by 211.25")
		p.ExpectSound(sounds.Victory)
		p.ExpectTidy()
	})
}

func TestTypingTheTokens(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Edit tokens")
		p.Type("2 x")
		p.Press("Enter")
		p.Expect(`Token 2: "x" is not a number`)
		p.ExpectTidy()
		for _, key := range []string{"Erase", "3", ".", "5"} {
			p.Reach(key)
		}
		p.Tap("Use these")
		p.Press("End")
		p.Expect("Player B wins by 8.25")
		p.Tap("Edit tokens")
		p.Reach("Random")
		p.Tap("Use these")
		p.Expect("Turn 0 of 12")
	})
}

func TestPastingRowsThatEndInCommas(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Clipboard = "1,1,\r\n2,3,\r\n"
	p.Tap("Edit tokens", "Paste")
	p.Expect("4 tokens")
	p.Tap("Use these")
	p.Press("End")
	p.Expect("Player B wins by 12")
}

func TestTheLongestList(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Clipboard = strings.Repeat("4294967295\r\n", 100_000)
	p.Tap("Edit tokens", "Paste")
	p.Await("Reading the list…")
	p.Await("100000 tokens")
	p.Press("Enter")
	p.Expect("Getting it ready…")
	p.Settle()
	p.Press("End")
	p.Expect("Turn 100000 of 100000", "A tie")
}
