//go:build e2e

package uitest

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var tourSize = graph.P(800, 600)

// control is one that stands for its kind, and the stop of the tour where it is.
type control struct {
	graph.Item
	kind string
	stop tour.Stop
	// title is that of the page at the stop.
	title string
}

// kindOf tells apart the controls that the page treats differently. It is empty for what cannot be pressed.
func kindOf(item graph.Item) string {
	switch {
	case item.Disabled || slices.Contains([]graph.Role{graph.TextRole, graph.TitleRole, graph.HeadingRole}, item.Role) || item.Role == graph.NewsRole || item.Role == graph.DialogRole:
		return ""
	case item.Role == graph.ButtonRole && item.Skipped:
		return "part of a picture or a keypad"
	case item.On != nil && *item.On: // it may be one of several, and chosen already
		return ""
	case item.Role == graph.ButtonRole && item.On != nil:
		return "option"
	case item.Role == graph.ButtonRole && strings.HasPrefix(item.Name, "Hint"):
		return "hint"
	case item.Editing != nil && item.Editing.Lines:
		return "text box"
	case item.Editing != nil && item.Editing.Numeric:
		return "stepper"
	}
	return string(item.Role)
}

// oneOfEachKind takes the whole tour without a browser, and picks a control of each kind in each game and in the shell.
// The way back to the menu is passed over, since it would stand for every game's buttons.
func oneOfEachKind(t *testing.T) (picked []control) {
	seen := map[string]bool{}
	linked := slices.DeleteFunc(slices.Clone(tour.Stops), func(stop tour.Stop) bool { return !startsAtALink(stop) })
	others := slices.DeleteFunc(slices.Clone(tour.Stops), startsAtALink)
	for _, stop := range slices.Concat(linked, others) {
		if stop.IsStaged() {
			continue
		}
		p := scenetest.Start(t, games.All()...)
		p.App.Resize(tourSize, 1)
		p.App.Stage().Mirrored, p.App.Stage().ReducedMotion = true, true
		stop.Reach(p)
		p.Wait(1)
		if !p.App.Stage().Resting() { // an answer could not be told from what goes on anyway
			continue
		}
		game, _, _ := strings.Cut(p.App.Title(), ",")
		for _, item := range p.App.Stage().Mirror() {
			kind := kindOf(item)
			if kind == "" || seen[game+kind] || item.Name == "Menu" || !inView(item) {
				continue
			}
			seen[game+kind] = true
			picked = append(picked, control{item, kind, stop, p.App.Title()})
		}
	}
	return picked
}

func inView(item graph.Item) bool {
	return !item.Bounds.Empty() && graph.R(0, 0, 1, 0.95).Contains(item.Bounds.Centre())
}

// startsAtALink reports whether a stop is reached from anywhere, which spares the time of loading the page again.
func startsAtALink(stop tour.Stop) bool { return strings.HasPrefix(stop.Way, "#") }

// startAfresh loads the page with nothing saved.
func (b *tab) startAfresh(t *testing.T) {
	b.MustNavigate("about:blank")
	erase := proto.StorageClearDataForOrigin{Origin: strings.TrimSuffix(b.url, "/some/path/"), StorageTypes: "local_storage,indexeddb"}
	User{b, t}.check(erase.Call(b))
	b.visit(t, "").Find("Your games")
}

// place returns where the page has a control, which is empty if it has none.
func (b *tab) place(c control) (r Rect) {
	const find = `(name) => [...document.querySelectorAll("#game > :not(p, [aria-disabled])")]
		.find((e) => (e.ariaLabel ?? e.textContent) === name)?.getBoundingClientRect().toJSON() ?? {}`
	box := b.MustEval(find, c.label())
	return Rect{box.Get("x").Num(), box.Get("y").Num(), box.Get("width").Num(), box.Get("height").Num()}
}

func (c control) label() string { return cmp.Or(c.Name, "List") }

// reach follows a stop's way in the page.
func (b *tab) reach(t *testing.T, stop tour.Stop) {
	u := User{b, t}
	if !startsAtALink(stop) {
		b.startAfresh(t)
	}
	for step := range strings.SplitSeq(stop.Way, "|") {
		switch verb, rest, _ := strings.Cut(step, " "); {
		case step == "":
		case strings.HasPrefix(step, "#"):
			b.MustEval(`(link) => { location.hash = link }`, step)
			b.MustWait(`() => !location.hash`)
		case verb == "key":
			b.keyDown(map[string]any{"key": rest})
		case verb == "type":
			u.Type(strings.ReplaceAll(rest, "\n", "\r"))
		case verb == "await":
			u.Expect(rest)
		default:
			u.Tap(step)
		}
		u.check(b.frames())
	}
}

// press uses a control as a person would, and reports whether the game answered, by more than moving the focus.
func (b *tab) press(u User, c control) bool {
	var place Rect
	u.Until(c.label()+" to stand still in the page", func(o Outline) bool {
		earlier := b.place(c)
		time.Sleep(200 * time.Millisecond) // the page's elements follow the picture a few times a second
		u.check(b.frames())
		place = b.place(c)
		return o.Resting && place.W > 0 && place == earlier
	})
	if c.Role == graph.AreaRole {
		return b.steer(u, c)
	}
	at := place.At(0.5, 0.5)
	if c.Range != nil { // the end that its knob is not at
		at = place.At(ui.Either(c.Range.Value > c.Range.Max/2, 0.1, 0.9), 0.5)
	}
	before := b.shown(u)
	time.Sleep(doubleClick) // the last control may have been at the same place
	u.Click(at)
	if c.Editing != nil {
		u.Type("3")
	}
	return soon(func() bool { return b.shown(u) != before })
}

// steer tries the arrows on a picture or a list.
func (b *tab) steer(u User, c control) bool {
	b.MustElement(fmt.Sprintf(`#game > [role=group][aria-label=%q]`, c.label())).MustFocus()
	u.check(b.frames())
	atRest(u)
	before := b.MustScreenshot()
	u.check(b.Keyboard.Type(input.ArrowLeft, input.ArrowDown))
	return soon(func() bool { return !bytes.Equal(b.MustScreenshot(), before) })
}

// shown returns the words that the game has drawn, and the states that it has given to the page.
func (b *tab) shown(u User) string {
	const states = `() => [...document.querySelectorAll("#game > [data-id]")].map((e) => [e.textContent, e.ariaChecked, e.ariaPressed]).join()`
	return fmt.Sprint(u.Look().Text, b.MustEval(states).Str())
}

func soon(holds func() bool) bool {
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

func TestEachKindOfControlOnTheTourAnswersInThePage(t *testing.T) {
	browser := openTab(t, int(tourSize.X), int(tourSize.Y), false)
	stillness := proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}
	User{browser, t}.check(stillness.Call(browser))
	controls := oneOfEachKind(t)
	for _, kind := range []string{"button", "option", "checkbox", "slider", "field", "stepper", "text box", "area", "hint"} {
		if !slices.ContainsFunc(controls, func(c control) bool { return c.kind == kind }) {
			t.Errorf("the tour has no %s", kind)
		}
	}
	browser.startAfresh(t)
	for i, c := range controls {
		t.Run(fmt.Sprintf("%s, %s %.20s", c.stop.Name, c.kind, c.Name), func(t *testing.T) {
			u := User{browser, t}
			sameScreen := i > 0 && controls[i-1].stop == c.stop && browser.MustEval(`() => document.title`).Str() == c.title
			if !sameScreen || browser.place(c).W == 0 {
				browser.reach(t, c.stop)
			}
			if !browser.press(u, c) {
				t.Errorf("nothing answered; the screen says %q", u.Look().Text)
			}
		})
	}
}
