// Package uitest plays the real game, in a window under Xvfb or in Chromium. Its tests run with -tags e2e.
package uitest

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"time"
)

// Point is a place on the screen, in pixels.
type Point struct{ X, Y float64 }

// Rect is where a control is.
type Rect struct{ X, Y, W, H float64 }

// At returns the point at fractions of the width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + x*r.W, r.Y + y*r.H} }

// Outline is the game's own account of what is on the screen.
type Outline struct {
	Controls map[string]Rect
	Text     []string
	Resting  bool
}

// Device is a running game.
type Device interface {
	// Outline returns JSON, or nothing before the first frame.
	Outline() []byte
	Click(Point) error
	// Press takes a key's name as xdotool knows it, such as "Return" or "ctrl+a".
	Press(key string) error
	Type(text string) error
	Screenshot() (image.Image, error)
}

// Reporter is told when the game does not do as expected. It does not return. *testing.T is one.
type Reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// User plays on a device, and waits for each thing that they need to see.
type User struct {
	Device Device
	T      Reporter
}

func (u User) check(err error) {
	u.T.Helper()
	if err != nil {
		u.T.Fatalf("%v", err)
	}
}

// Look returns what is on the screen now.
func (u User) Look() Outline {
	var outline Outline
	if data := u.Device.Outline(); len(data) > 0 {
		u.check(json.Unmarshal(data, &outline))
	}
	return outline
}

// Until waits for the screen to be as wanted.
func (u User) Until(what string, wanted func(Outline) bool) Outline {
	u.T.Helper()
	for deadline := time.Now().Add(90 * time.Second); ; time.Sleep(15 * time.Millisecond) {
		outline := u.Look()
		if wanted(outline) {
			return outline
		}
		if time.Now().After(deadline) {
			u.T.Fatalf("waited in vain for %s; the screen says %q", what, outline.Text)
		}
	}
}

// Says reports whether the words are on the screen.
func (o Outline) Says(words string) bool { return strings.Contains(strings.Join(o.Text, " "), words) }

// Expect waits for words.
func (u User) Expect(words ...string) {
	u.T.Helper()
	for _, want := range words {
		u.Until(fmt.Sprintf("%q", want), func(o Outline) bool { return o.Says(want) })
	}
}

// Find waits for a control to be enabled and to have stopped moving.
func (u User) Find(name string) Rect {
	u.T.Helper()
	var place Rect
	var since time.Time
	u.Until("the control "+name, func(o Outline) bool {
		if r := o.Controls[name]; r != place {
			place, since = r, time.Now()
		}
		return place.W > 0 && (o.Resting || time.Since(since) > 300*time.Millisecond)
	})
	return place
}

// doubleClick is the time within which the game takes a second click at one place for part of the first.
const doubleClick = 300 * time.Millisecond

// Tap clicks or touches each control in turn.
func (u User) Tap(names ...string) {
	u.T.Helper()
	for _, name := range names {
		u.Click(u.Find(name).At(0.5, 0.5))
		time.Sleep(doubleClick)
	}
}

// Click clicks or touches a point.
func (u User) Click(at Point) { u.check(u.Device.Click(at)) }

// Press presses keys in turn.
func (u User) Press(keys ...string) {
	for _, key := range keys {
		u.check(u.Device.Press(key))
	}
}

// Type types text.
func (u User) Type(text string) { u.check(u.Device.Type(text)) }

// Screenshot takes a picture of the game.
func (u User) Screenshot() image.Image {
	picture, err := u.Device.Screenshot()
	u.check(err)
	return picture
}
