package scenes

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

// stopwatch plays frame by frame, and keeps the slowest.
type stopwatch struct {
	*scenetest.Player
	slowest time.Duration
	during  string
}

// frame does an input, and all else that a frame does except paint.
func (w *stopwatch) frame(name string, input func()) {
	start := time.Now()
	w.App.Advance(1.0 / 60)
	input()
	w.App.Stage().Frame()
	if took := time.Since(start); took > w.slowest {
		w.slowest, w.during = took, name
	}
	time.Sleep(time.Millisecond)
}

// do goes on after an input until the screen says some words, and then until that has been saved.
func (w *stopwatch) do(name string, input func(), words string) {
	w.frame(name, input)
	for deadline := time.Now().Add(time.Minute); w.App.Loading() || !w.Sees(words); w.frame(name, func() {}) {
		if time.Now().After(deadline) {
			w.T.Fatalf("%s: the screen says %.500q", name, w.App.Stage().Outline().Text)
		}
	}
	for range 20 {
		w.frame("saving after "+name, func() {})
	}
}

func (w *stopwatch) press(key graph.Key, words string) {
	w.do(string(key), func() { w.Press(key) }, words)
}
func (w *stopwatch) tap(name, words string) { w.do(name, func() { w.Tap(name) }, words) }

func (w *stopwatch) reopen(game, words string) {
	w.Restart()
	w.do("reopening", func() { w.App.Open(game) }, words)
	w.tap("Share", "Copy link")
	w.tap("Copy link", "")
	w.tap("Menu", "Your games")
	w.tap("Your games", "")
}

var atTheLimits = map[string]func(*stopwatch){
	"champion": func(w *stopwatch) {
		link := "game=champion&seats=person,champion&moves=" + strings.Repeat("rp,ss,pr,", 33_332)
		w.do("the link", func() { w.App.Follow(link) }, "Round 99997")
		w.press("r", "Round 99998")
		w.reopen("rps", "Round 99998")
	},
	"tokens": func(w *stopwatch) {
		var list strings.Builder
		for rng, i := timeline.Chance(1), 0; i < 100_000; i++ {
			fmt.Fprintf(&list, "%d.%020d%019d1\n", rng.Uint32(), rng.Uint64(), rng.Int64())
		}
		w.App.Open("boxes")
		w.tap("Edit tokens", "8 tokens")
		w.do("pasting", func() { w.App.Stage().Paste(list.String()) }, "100000 tokens")
		w.press("Backspace", "100000 tokens")
		w.press("Enter", "Turn 0 of 100000")
		w.press("End", "wins by")
		w.press("e", "100000 tokens")
		w.press("Escape", "")
		w.reopen("boxes", "wins by")
	},
	"field": func(w *stopwatch) {
		field := textfile.New("full.field", strings.Repeat(strings.Repeat("Z", 1001)+"\n", 1001))
		script := textfile.New("long.script", strings.Repeat("alpha east\n", 99_999))
		w.App.Open("mines")
		w.do("the drop", func() { w.App.Drop([]textfile.File{field, script}) }, "Step 3 of 52")
		w.tap("Script", "")
		w.press(" ", "")
		w.do("a flood", func() { w.App.Stage().Paste(flood) }, "not pasted")
		w.tap("Paint", "Width")
		w.tap("Field", "")
		w.tap("Fewer Width", "999×1001")
		w.tap("Undo", "1001×1001")
		w.reopen("mines", "1001×1001")
	},
	"table": func(w *stopwatch) {
		rng, cells := timeline.Chance(1), make([]any, 18)
		for i := range cells {
			digits := func() string { return fmt.Sprint(rng.Uint64(), rng.Uint64(), rng.Uint64(), rng.Uint64(), rng.Uint64()) }
			cells[i] = strings.ReplaceAll(digits()+"/"+digits(), " ", "")
		}
		const table = "%s,%s,%s;%s,%s,%s;%s,%s,%s"
		w.do("the link", func() { w.App.Follow(fmt.Sprintf("human="+table+"&cpu="+table, cells...)) }, "Round 1")
		w.press("r", "Round 2")
		w.tap("Raise the cell", "Round 1")
		w.reopen("rps", "Round 1")
	},
}

var flood = strings.Repeat("\n", 14<<20)

// BenchmarkSlowestFrame works at the limits of size, where no frame may take over 100 ms.
func BenchmarkSlowestFrame(b *testing.B) {
	for name, play := range atTheLimits {
		b.Run(name, func(b *testing.B) {
			var w stopwatch
			for b.Loop() {
				w.Player = scenetest.Start(b, games.Games()...)
				play(&w)
			}
			b.ReportMetric(float64(w.slowest.Milliseconds()), "ms/frame")
			b.Log("the slowest was", w.during)
		})
	}
}
