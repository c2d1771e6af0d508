package window

import (
	"encoding/json"
	"syscall/js"
	"time"

	"quartet/scenes/device/platform"
	"quartet/scenes/kit/graph"
)

// input is the page's. Its scripts send every event here, in order and past Ebitengine, and each is answered
// before the browser's handler returns: only then may a page copy, open a file or raise a phone's keyboard.
type input struct {
	game *Game
	page js.Value
	// waiting holds the events that have come while a frame or an earlier event was being worked on.
	waiting []pageEvent

	mirroredBuild int
	mirroredAt    time.Time
}

// pageEvent is what assets/web/input.js sends. X and Y are shares of the window, or for a wheel, pixels.
type pageEvent struct {
	Type, ID, Text, After string
	Phase                 graph.Phase
	X, Y, Value, Seconds  float64
	Anchor, Caret         int
	Touch, Held, On       bool
}

func newInput(game *Game) *input {
	in := &input{game: game, page: js.Global().Get("quartetPage")}
	game.app.Stage().Mirrored = true
	in.page.Call("connect", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var event pageEvent
		if json.Unmarshal([]byte(args[0].String()), &event) == nil {
			in.waiting = append(in.waiting, event)
			// A handler must not block. Unless the goroutine does, it ends before the browser has the thread back.
			go in.answer()
		}
		return nil
	}))
	platform.OnDrop(game.app, game.app.Drop)
	return in
}

func (in *input) answer() {
	in.game.turn.Lock()
	defer in.game.turn.Unlock()
	defer in.game.saveOnPanic()
	for len(in.waiting) > 0 {
		event := in.waiting[0]
		in.waiting = in.waiting[1:]
		in.apply(event)
		isMotion := event.Type == "wheel" || event.Type == "pointer" && event.Phase == graph.Move
		if !isMotion {
			in.mirror()
		}
	}
}

func (in *input) apply(event pageEvent) {
	app, stage := in.game.app, in.game.app.Stage()
	at := graph.P(event.X*stage.Pixels().X, event.Y*stage.Pixels().Y)
	switch event.Type {
	case "pointer":
		stage.Point(graph.Pointer{Phase: event.Phase, At: at, Touch: event.Touch, Time: event.Seconds})
	case "pinch":
		stage.Pinch(at, event.Value)
	case "wheel":
		stage.Wheel(graph.P(event.X, event.Y))
	case "key":
		if event.Held {
			stage.Repeat(graph.Key(event.Text))
		} else {
			stage.Press(graph.Key(event.Text))
		}
	case "paste":
		stage.Paste(event.Text)
	case "activate":
		stage.Activate(event.ID)
	case "focus":
		stage.FocusOn(event.ID)
	case "edit":
		stage.Edit(event.ID, event.Text, event.After)
	case "select":
		stage.Select(event.ID, event.Anchor, event.Caret)
	case "slide":
		stage.Slide(event.ID, event.Value)
	case "back":
		for range int(event.Value) {
			app.Back()
		}
	case "reduced motion":
		app.FollowSystemMotion(event.On)
	case "fullscreen": // the browser grants it some time after it is asked, and the page may keep its size
		stage.Invalidate()
	}
}

// poll keeps the mirror up with changes that no event made. While things move, a few times a second is enough.
func (in *input) poll(now time.Time) {
	if _, build := in.game.app.Stage().Frame(); build != in.mirroredBuild && now.Sub(in.mirroredAt) > time.Second/6 {
		in.mirror()
	}
}

// mirror sends the page what is on the screen, to show as elements that a screen reader can reach.
func (in *input) mirror() {
	stage := in.game.app.Stage()
	screen := struct {
		Items []graph.Item
		Title string
		Depth int
	}{stage.Mirror(), in.game.app.Title(), in.game.app.Depth()}
	if data, err := json.Marshal(screen); err == nil { // it fails only in a window of no size
		in.page.Call("show", string(data))
	}
	_, in.mirroredBuild = stage.Frame()
	in.mirroredAt = time.Now()
}

func (in *input) setCursor(c cursor) {
	in.page.Call("setCursor", [...]string{arrowCursor: "default", handCursor: "pointer", textCursor: "text"}[c])
}

func fullscreenOffered() bool { return js.Global().Get("document").Get("fullscreenEnabled").Truthy() }

func isFullscreen() bool { return js.Global().Get("document").Get("fullscreenElement").Truthy() }

// setFullscreen enlarges the whole page, and not the canvas alone, so that its fields can still raise a keyboard.
func setFullscreen(on bool) { js.Global().Get("quartetPage").Call("setFullscreen", on) }
