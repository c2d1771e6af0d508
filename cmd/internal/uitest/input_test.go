//go:build e2e

package uitest

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// tapAt clicks or touches a point, and gives the events their own time, whenever the page gets to them.
func (b *tab) tapAt(at Point, when time.Time) error {
	stamp := proto.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
	if b.touch {
		return errors.Join(
			proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y}}, Timestamp: stamp}.Call(b),
			proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: []*proto.InputTouchPoint{}, Timestamp: stamp}.Call(b),
		)
	}
	press := proto.InputDispatchMouseEvent{Type: "mousePressed", X: at.X, Y: at.Y, Button: "left", ClickCount: 1, Timestamp: stamp}
	release := press
	release.Type = "mouseReleased"
	return errors.Join(press.Call(b), release.Call(b))
}

// doubleTap makes two taps 140 ms apart, of which the page hears the second late, as a slow one does.
func (b *tab) doubleTap(u User, name string) {
	u.T.Helper()
	at, first := u.Find(name).At(0.5, 0.5), time.Now()
	u.check(b.tapAt(at, first))
	time.Sleep(2 * doubleClick)
	u.check(errors.Join(b.frames(), b.tapAt(at, first.Add(140*time.Millisecond)), b.frames()))
}

func atRest(u User) Outline {
	u.T.Helper()
	return u.Until("the screen to rest", func(o Outline) bool { return o.Resting })
}

func TestEveryKindOfFieldInThePageIsEmptiedAndRetyped(t *testing.T) {
	browser := openTab(t, 1280, 720, false)
	retype := func(u User, field, old, text string) {
		t.Helper()
		u.Tap(field)
		browser.expectFocused(u, "value", old)
		u.Press("End")
		for range old {
			u.check(browser.Keyboard.Type(input.Backspace))
		}
		browser.expectFocused(u, "value", "")
		u.Type(text)
		browser.expectFocused(u, "value", text)
	}
	u := browser.visit(t, "#scene=rps")
	u.Tap("Strategies")
	retype(u, "You: rock against paper", "-1", "5")
	u.Press("Return")
	u.Tap("CPU: rock against paper")
	browser.expectFocused(u, "value", "-5")

	u.Tap("Settings", "Name 1")
	u.Type("One\r")
	retype(u, "Name 1", "One", "Two")
	browser.MustEval(`() => document.activeElement.setSelectionRange(1, 2)`) // as a phone's keyboard may
	u.check(browser.frames())
	u.Press("Right")
	u.Type("i\r")
	u.Expect("Twio")

	u.Tap("Close", "Machine", "New match")
	retype(u, "Rounds", "10", "7")
	u.Press("Return")
	u.Expect("Round 1 of 7")

	u = browser.visit(t, "#field=..c&script=north")
	retype(u, "Script", "north", "east")
	u.Expect("1 east")
}

func TestADoubleTapInThePageBuysNoHint(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	u := browser.visit(t, "#scene=triangles&learn=puzzle-6")
	drawBestLines(u, "Next puzzle")
	browser.doubleTap(u, "Next puzzle")
	u.Expect("Puzzle 7")
	drawBestLines(u, "Next puzzle")
	u.Expect("Solved", "3 stars")

	u = browser.visit(t, "#scene=triangles&learn=loops")
	u.Find("Board")
	asked := atRest(u).Text
	u.Type("1222")
	browser.doubleTap(u, "Try again")
	if again := atRest(u).Text; !slices.Equal(again, asked) {
		t.Errorf("the step said %q, and now says %q", asked, again)
	}
}

func TestOneSlowTapOnChoosePicksNoMission(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	u := browser.visit(t, "#scene=mines")
	at := u.Find("Choose…").At(0.5, 0.5)
	// However fast this machine is, the tap takes over a second to answer.
	browser.MustEval(`() => document.addEventListener("pointerup", () => { for (const end = Date.now() + 1200; Date.now() < end; ); }, {once: true})`)
	u.check(proto.EmulationSetCPUThrottlingRate{Rate: 6}.Call(browser))
	u.check(errors.Join(browser.tapAt(at, time.Now()), browser.frames()))
	u.check(proto.EmulationSetCPUThrottlingRate{Rate: 1}.Call(browser))
	if screen := atRest(u); screen.Controls["Endless patrols"].W == 0 {
		t.Errorf("the missions are not on offer: %q", screen.Text)
	}
}

func TestADoubleClickPlaysOneRoundAndQuickKeysPlayEach(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "#scene=rps&learn=puzzle-12")
	browser.doubleTap(u, "Rock")
	u.Type("pprssrppr") // with one rock before them, these crack it
	u.Expect("Cracked in 10 rounds")
}

func TestLessonOneIsDoneAsItSays(t *testing.T) {
	for _, touch := range []bool{false, true} {
		u := openTab(t, 390, 844, touch).visit(t, "")
		u.Tap("Triangles: lesson 1")
		u.Click(u.Find("Grid").At(0.25, 0.25))
		u.Tap("Rising diagonal")
		u.Expect("It is yours")
	}
}

func TestBackClosesADialogAndLeavesWatchBeforeTheGame(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "")
	backTo := func(control string) {
		t.Helper()
		browser.MustEval(`() => history.back()`)
		u.Find(control)
	}
	u.Tap("Settings")
	backTo("Your games")
	u.Tap("Mine clearing", "Settings", "Close", "Choose…")
	backTo("Watch")
	u.Tap("Watch")
	backTo("Watch")
	backTo("Your games")
	browser.MustWait(`() => history.state === null`)
}
