//go:build e2e

package uitest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// gameBinary comes from the Linux package, unpacked away from the source.
func gameBinary() string { return filepath.Join(dist, "unpacked", "quartet") }

func openWindow(t *testing.T, home string, args ...string) (User, *Window) {
	display, err := NewDisplay(1280, 900)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	window, err := display.Open(gameBinary(), home, args...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(window.Close)
	return User{window, t}, window
}

func write(t *testing.T, folder, name, text string) {
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestWindowPlaysEveryGameWithoutASoundDevice(t *testing.T) {
	u, _ := openWindow(t, t.TempDir())
	playEveryGame(u)
}

func TestWindowTakesDragsAndKeys(t *testing.T) {
	u, window := openWindow(t, t.TempDir(), "--scene", "triangles")
	u.Tap("Two players")
	place := boardPlace(u)
	u.check(window.Drag(place(2, 2), place(1, 3)))
	u.Expect("2213")
	u.Press("Right", "Return", "Down", "Return")
	u.Expect("0010")
	u.Press("ctrl+z")
	u.Expect("Player 2 to draw")
	u.Press("question")
	u.Expect("How to play")
}

func TestWindowKeepsFastKeysInOrder(t *testing.T) {
	u, window := openWindow(t, t.TempDir(), "--scene", "mines")
	u.Tap("Start", "Script")
	u.check(window.xdotool("key", "--delay", "0", "n", "o", "r", "t", "h", "Return", "g", "a", "m", "m", "a"))
	u.Expect("1 north 2 gamma")
}

func TestWindowPlaysFilesAndMakesSound(t *testing.T) {
	home := t.TempDir()
	recording := filepath.Join(home, "sound.raw")
	write(t, home, ".asoundrc", `pcm.!default { type file; slave.pcm null; format raw; file "|tr -d '\\000' | { dd bs=1 count=999 of=`+recording+` 2>/dev/null; cat >/dev/null; }" }`)
	write(t, home, "field", "h....\r\n")
	write(t, home, "script", "\r\n\r\nWest Gamma\r\n")
	u, _ := openWindow(t, home, "--field", "field", "--script", "script")
	u.Expect("pass (3)")
	u.Until("sound", func(Outline) bool {
		heard, _ := os.ReadFile(recording)
		return len(heard) > 0
	})
}

func TestNoDisplayIsExplainedInOneLine(t *testing.T) {
	for _, display := range []string{"", "unix:9876"} {
		game := exec.Command(gameBinary())
		game.Env = []string{"DISPLAY=" + display, "HOME=" + t.TempDir()}
		out, err := game.CombinedOutput()
		if err == nil || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "quartet-cli") {
			t.Errorf("DISPLAY=%s: %v: %s", display, err, out)
		}
	}
}

func TestWindowPlaysPerfectAndOpensTheReview(t *testing.T) {
	u, _ := openWindow(t, t.TempDir())
	playPerfect(u)
}

func TestWindowMendsAScriptForThreeStars(t *testing.T) {
	u, _ := openWindow(t, t.TempDir(), "--scene", "mines")
	u.Tap("Choose…", "Fire, then move", "Script")
	u.Type("gamma west\nwest gama")
	u.Expect(`Line 2: unknown word "gama"`)
	u.Press("Left")
	u.Type("m")
	u.Tap("Play")
	u.Expect("Three stars")
}

func TestWindowPlaysTheLab(t *testing.T) {
	u, _ := openWindow(t, t.TempDir(), "--scene", "rps")
	u.Tap("Strategies", "You: rock against scissors")
	u.Type("2\n")
	u.Expect("5/12")
	u.Tap("Rock")
	u.Expect("Random played")
	u.Tap("Champion")
	u.Type("rrrrrrrr")
	u.Expect("so it expected rock")
	u.Tap("Friend")
	u.Type("al")
	u.Expect("Rock blunts scissors")
	u.Tap("Machine", "Build", "Let it play…", "Champion", "Start", "Skip to the end")
	u.Expect("Champion wins the match")
}

func TestWindowHostsAMatchToItsEnd(t *testing.T) {
	u, _ := openWindow(t, t.TempDir(), "--scene", "triangles")
	u.Tap("Bots")
	u.Click(u.Find("Pace").At(0.02, 0.5))
	u.Tap("Set up", "Moves first: Random", "Host")
	u.Expect("Greedy wins")
}

func TestAHeldKeyChoosesOnce(t *testing.T) {
	u, window := openWindow(t, t.TempDir(), "--scene", "rps")
	u.Tap("Friend")
	u.check(window.xdotool("key", "a", "keydown", "l", "sleep", "2.5", "keyup", "l"))
	u.Expect("Round 2 of 5")
	if u.Look().Says("Ready") {
		t.Error("the key chose for the next round")
	}
	u.Tap("Menu", "Mine clearing", "Start")
	u.check(window.xdotool("keydown", "x", "sleep", "1.5", "keyup", "x"))
	u.Expect("xxx") // in an editor it does repeat
}

func TestTwoWindowsShareOneSave(t *testing.T) {
	home := t.TempDir()
	busy, _ := openWindow(t, home, "--link", "https://example.org/#scene=triangles")
	idle, window := openWindow(t, home, "--scene", "triangles")
	busy.Type("00010010")
	idle.Expect("0010")
	idle.check(window.Resize(900, 700))
	idle.Type("1001")
	busy.Expect("Triangle! Player 1 goes again")
}

func TestWindowContinuesAfterAKill(t *testing.T) {
	home := t.TempDir()
	u, window := openWindow(t, home, "--scene", "triangles")
	u.Type("00010010")
	u.Expect("0010") // Ebitengine sets the size as it shows the window, which would undo an earlier resize
	u.check(window.Resize(900, 700))
	u.Until("the save", func(Outline) bool {
		saved, _ := os.ReadFile(filepath.Join(home, "quartet", "save.json"))
		return strings.Contains(string(saved), "0001,0010") && strings.Contains(string(saved), "900")
	})
	window.Close()
	u, _ = openWindow(t, home)
	u.Tap("Continue: Triangles")
	u.Expect("0010", "Player 1 to draw")
	if size := u.Screenshot().Bounds().Size(); size.X != 900 || size.Y != 700 {
		t.Errorf("the window is %v", size)
	}
}

func TestASoundDeviceThatFailsLosesNoProgress(t *testing.T) {
	home := t.TempDir()
	write(t, home, ".asoundrc", `pcm.!default { type file; slave.pcm null; format raw; file "|tr -d '\\000' | head -c 1 >/dev/null" }`)
	u, _ := openWindow(t, home, "--scene", "mines")
	u.Until("the log", func(Outline) bool {
		log, _ := os.ReadFile(filepath.Join(home, "quartet", "crash.log"))
		return strings.Contains(string(log), "audio")
	})
	if saved, _ := os.ReadFile(filepath.Join(home, "quartet", "save.json")); !strings.Contains(string(saved), `"last": "mines"`) {
		t.Errorf("saved %s", saved)
	}
}
