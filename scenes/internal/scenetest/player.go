// Package scenetest plays scenes without a window, by feeding them input and reading what they show.
package scenetest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/platform"
	"quartet/scenes/internal/shell"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// Sizes are the windows that every scene must fit.
var Sizes = []graph.Pt{{X: 1280, Y: 720}, {X: 800, Y: 600}, {X: 390, Y: 844}, {X: 390, Y: 740}}

// Host records what the app asks of the machine.
type Host struct {
	Heard     []sounds.Effect
	Clipboard string
	platform.Files
	Disk
	fullscreen bool
}

func (h *Host) Play(effect sounds.Effect, _ float64)     { h.Heard = append(h.Heard, effect) }
func (h *Host) Copy(text string) error                   { h.Clipboard = text; return nil }
func (h *Host) ReadClipboard(answer func(string, error)) { answer(h.Clipboard, nil) }

func (h *Host) Fullscreen() bool      { return h.fullscreen }
func (h *Host) SetFullscreen(on bool) { h.fullscreen = on }

// Player is a user in front of the app.
type Player struct {
	*Host
	T     testing.TB
	App   *shell.App
	games []ui.Game
}

// Start shows the menu of the games, at the first of Sizes.
func Start(t testing.TB, games ...ui.Game) *Player {
	p := &Player{Host: &Host{}, T: t, games: games}
	p.Restart()
	return p
}

// Restart closes the app, if it is open, and opens it again on the same saves.
func (p *Player) Restart() {
	if p.App != nil {
		p.App.SaveNow()
	}
	p.App = shell.New(p.Host, &p.Disk, p.games, 1)
	p.App.Resize(Sizes[0], 1)
}

// Open starts in a game.
func Open(t testing.TB, game ui.Game) *Player {
	p := Start(t, game)
	p.App.Open(game.ID)
	return p
}

// AtEverySize runs a test on the game in each window.
func AtEverySize(t *testing.T, game ui.Game, test func(*Player)) {
	for _, size := range Sizes {
		t.Run(fmt.Sprint(size.X, "x", size.Y), func(t *testing.T) {
			p := Open(t, game)
			p.App.Resize(size, 1)
			test(p)
		})
	}
}

// Wait lets time pass, a frame at a time.
func (p *Player) Wait(seconds float64) {
	const frame = 1.0 / 20
	for ; seconds > 1e-9; seconds -= frame {
		p.App.Stage().Frame()
		p.App.Advance(min(frame, seconds))
	}
}

func (p *Player) Press(keys ...graph.Key) {
	for _, key := range keys {
		p.App.Stage().Press(key)
	}
}

func (p *Player) Type(text string) {
	for _, char := range text {
		p.Press(ui.Either(char == '\n', "Enter", graph.Key(string(char))))
	}
}

// Has reports whether a control is shown and enabled.
func (p *Player) Has(name string) bool {
	_, found := p.App.Stage().Outline().Controls[name]
	return found
}

// Find returns where a control is.
func (p *Player) Find(name string) graph.Rect {
	p.T.Helper()
	outline := p.App.Stage().Outline()
	r, found := outline.Controls[name]
	if !found {
		p.T.Fatalf("no control %q; the screen says %q", name, outline.Text)
	}
	return r
}

// Tap touches the middle of each control in turn.
func (p *Player) Tap(names ...string) {
	p.T.Helper()
	for _, name := range names {
		at := p.Find(name).Centre()
		p.Drag(at, at)
	}
}

// Drag puts a finger down, moves it and lifts it.
func (p *Player) Drag(from, to graph.Pt) {
	for _, event := range []graph.Pointer{{Phase: graph.Down, At: from}, {Phase: graph.Move, At: to}, {Phase: graph.Up, At: to}} {
		event.Touch = true
		p.App.Stage().Point(event)
	}
}

func (p *Player) Sees(words string) bool { return p.App.Stage().Outline().Says(words) }

// Expect fails unless all the words are on the screen, now or once they have faded in.
func (p *Player) Expect(words ...string) {
	p.T.Helper()
	for _, want := range words {
		if !p.Sees(want) {
			p.Wait(ui.Quick)
		}
		if !p.Sees(want) {
			p.T.Fatalf("%q is not on the screen, which says %q", want, p.App.Stage().Outline().Text)
		}
	}
}

// ExpectSound fails unless the effect was played since the last call.
func (p *Player) ExpectSound(effect sounds.Effect) {
	p.T.Helper()
	if !slices.Contains(p.Heard, effect) {
		p.T.Fatalf("heard %v, not %v", p.Heard, effect)
	}
	p.Heard = nil
}

// Await lets time pass until work off the game loop has put the words on the screen.
func (p *Player) Await(words string) {
	p.T.Helper()
	p.Until(words, func() bool { return p.Sees(words) })
}

// Until lets time pass until something holds.
func (p *Player) Until(what string, holds func() bool) {
	p.T.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if p.Wait(0.05); time.Now().After(deadline) {
			p.T.Fatalf("waited in vain for %q; the screen says %q", what, p.App.Stage().Outline().Text)
		}
	}
}
