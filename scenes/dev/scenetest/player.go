// Package scenetest plays scenes without a window, by feeding them input and reading what they show.
package scenetest

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"quartet/scenes/app/contract"
	"quartet/scenes/app/shell"
	"quartet/scenes/device/platform"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// Sizes are the windows that every scene must fit.
var Sizes = []graph.Pt{{X: 1280, Y: 720}, {X: 800, Y: 600}, {X: 390, Y: 844}, {X: 390, Y: 740}, {X: 844, Y: 390}}

// Host records what the app asks of the machine.
type Host struct {
	Heard     []sounds.Effect
	Music     sounds.Music
	Clipboard string
	Net       Network
	// Machine is set by OnDesktop.
	Machine *Desktop
	platform.Files
	*Disk
	fullscreen bool
	// Erasable makes it a browser that may erase the save. AskedToLast counts the times that it was asked not to.
	Erasable    bool
	AskedToLast int
}

func NewHost() *Host { return &Host{Disk: &Disk{}} }

func (h *Host) Play(cue sounds.Cue, _ float64)           { h.Heard = append(h.Heard, cue.Effect) }
func (h *Host) SetMusic(music sounds.Music)              { h.Music = music }
func (h *Host) ReadClipboard(answer func(string, error)) { answer(h.Clipboard, nil) }

func (h *Host) Copy(text string, answer func(error)) {
	h.Clipboard = text
	answer(nil)
}

func (*Host) Address() string         { return "" }
func (*Host) OffersFullscreen() bool  { return true }
func (h *Host) Fullscreen() bool      { return h.fullscreen }
func (h *Host) SetFullscreen(on bool) { h.fullscreen = on }

func (h *Host) StorageLasts(ask bool, answer func(bool)) {
	if ask {
		h.AskedToLast++
	}
	answer(!h.Erasable)
}

// Player is a user in front of the app.
type Player struct {
	*Host
	T     testing.TB
	App   *shell.App
	games []contract.Game
	// starts is the seed of the latest start, so that no two share their chance.
	starts uint64
	// paused is how far the finger's clock is ahead of the stage's.
	paused float64
	// working counts the pieces of work that are running off the game loop.
	working atomic.Int32
}

// Start shows the menu of the games, at the first of Sizes.
func Start(t testing.TB, games ...contract.Game) *Player {
	p := &Player{Host: NewHost(), T: t, games: games}
	p.Restart()
	return p
}

// Restart closes the app, if it is open, and opens it again on the same saves.
func (p *Player) Restart() {
	if p.App != nil {
		p.App.SaveNow()
		p.App.Disconnect()
	}
	p.starts++
	p.App = shell.New(p.Host, p.Disk, p.games, p.starts)
	p.App.Resize(Sizes[0], 1)
	p.FailOnClash(p.App)
	p.App.Stage().Delay = p.counted
}

func (p *Player) counted(work graph.Work) graph.Work {
	p.working.Add(1)
	return func(ctx context.Context) func() {
		defer p.working.Add(-1)
		return work(ctx)
	}
}

// standAside gives way to work off the game loop. With none, an animation is waited out at full speed.
func (p *Player) standAside() {
	runtime.Gosched() // which is enough for a save
	if p.working.Load() > 0 {
		time.Sleep(time.Millisecond)
	}
}

// FailOnClash fails the test if any of the app's builds uses a key twice.
func (p *Player) FailOnClash(app *shell.App) {
	told := map[string]bool{}
	app.Stage().Clashed = func(problem string) {
		if !told[problem] {
			told[problem] = true
			p.T.Errorf("in %s, %s", app.Title(), problem)
		}
	}
}

// SecondWindow opens the app again on the same saves, and leaves this one open.
func (p *Player) SecondWindow() *Player {
	p.App.SaveNow()
	other := &Player{Host: &Host{Disk: p.Disk}, T: p.T, games: p.games, starts: 100}
	other.Restart()
	return other
}

// Settle waits until no record is being loaded.
func (p *Player) Settle() {
	p.T.Helper()
	p.Until("the loading to end", func() bool { return !p.App.Loading() })
}

// Saved returns the whole save, once all that has changed is in it.
func (p *Player) Saved() string {
	p.App.SaveNow()
	data, _ := p.Read()
	return string(data)
}

// Link returns a link to what is on the screen, by way of the Share button.
func (p *Player) Link() string {
	p.T.Helper()
	p.Tap("Share", "Copy link")
	return p.Clipboard
}

// OpenListed goes to Your games, and chooses what to do with the row that says some words.
func (p *Player) OpenListed(words string, action string) {
	p.T.Helper()
	p.Wait(0.35)
	if p.Has("Menu") {
		p.Tap("Menu")
	}
	p.Tap("Your games")
	p.Settle()
	for row := 1; ; row++ {
		name := fmt.Sprint("Game ", row)
		if p.App.Stage().Outline().Controls[name].H < ui.Target {
			p.Press("Down", "Down", "Down")
			p.Wait(0.3)
		}
		p.Tap(name)
		if p.dialogSays(words) {
			break
		}
		p.Tap("Close")
	}
	p.Tap(action)
	p.Settle()
}

// dialogSays looks only at what was drawn after the list of games.
func (p *Player) dialogSays(words string) bool {
	outline := p.App.Stage().Outline()
	return strings.Contains(strings.Join(outline.Text[outline.Covered:], " "), words)
}

// ExpectNot fails if any of the words are on the screen.
func (p *Player) ExpectNot(words ...string) {
	p.T.Helper()
	for _, unwanted := range words {
		if p.Sees(unwanted) {
			p.T.Fatalf("%q is on the screen, which says %q", unwanted, p.App.Stage().Outline().Text)
		}
	}
}

// Open starts in a game.
func Open(t testing.TB, game contract.Game) *Player {
	p := Start(t, game)
	p.App.Open(game.ID)
	return p
}

// AtEverySize runs a test on the game in each window.
func AtEverySize(t *testing.T, game contract.Game, test func(*Player)) {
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
	// Whole grains add up exactly, so no animation gains or loses a frame by how long an earlier answer was awaited.
	const grain = 1.0 / (1 << 20)
	for ; seconds > 1e-9; seconds -= frame {
		p.App.Stage().Frame()
		p.App.Advance(grain * math.Ceil(min(frame, seconds)/grain))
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
		p.pause()
		p.Drag(at, at)
		p.pause()
	}
}

// pause parts two taps, so that they are no double tap. No frame passes meanwhile.
func (p *Player) pause() { p.paused += 2 * graph.DoubleClick }

// DoubleTap touches the middle of a control twice, 140 ms apart, on a machine so slow that a second of frames lies between.
func (p *Player) DoubleTap(name string) {
	p.T.Helper()
	at := p.Find(name).Centre()
	p.pause()
	p.Drag(at, at)
	p.Wait(1)
	p.paused += 0.14 - 1
	p.Drag(at, at)
	p.paused++
}

// Reach is Tap for a control that a dialog may have to be scrolled to.
func (p *Player) Reach(name string) {
	p.T.Helper()
	for _, key := range []graph.Key{"PageUp", "Down"} {
		for tries := 0; tries < 40 && p.App.Stage().Outline().Controls[name].H < ui.Target/2; tries++ {
			p.App.Stage().Blur()
			p.Press(key)
			p.Wait(0.15)
		}
	}
	p.Tap(name)
}

// Drag puts a finger down, moves it and lifts it.
func (p *Player) Drag(from, to graph.Pt) {
	for _, event := range []graph.Pointer{{Phase: graph.Down, At: from}, {Phase: graph.Move, At: to}, {Phase: graph.Up, At: to}} {
		event.Touch, event.Time = true, p.App.Stage().Now()+p.paused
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
	for deadline := time.Now().Add(time.Minute); !holds(); p.standAside() {
		p.Wait(0.05)
		if time.Now().After(deadline) {
			p.T.Fatalf("waited in vain for %q; the screen says %q", what, p.App.Stage().Outline().Text)
		}
	}
}

// Slowly holds back the work that an action starts, until release is called. That returns once the answers are taken.
func (p *Player) Slowly(action func()) (release func()) {
	stage, released := p.App.Stage(), make(chan struct{})
	usual, awaited := stage.Delay, 0
	stage.Delay = func(work graph.Work) graph.Work {
		awaited++
		work = usual(work)
		return func(ctx context.Context) func() {
			<-released
			finish := work(ctx)
			return func() {
				awaited--
				if finish != nil {
					finish()
				}
			}
		}
	}
	action()
	stage.Delay = usual
	if awaited == 0 {
		p.T.Fatal("no work was started")
	}
	return func() {
		close(released)
		p.Until("the late answers", func() bool { return awaited == 0 })
	}
}
