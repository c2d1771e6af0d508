package scenetest

import (
	"flag"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"quartet/assets"
	"quartet/engine/textfile"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/shell"
	"quartet/scenes/internal/ui"
)

var monkeyInputs = flag.Int("inputs", 3000, "random inputs in each monkey test")

var (
	monkeyKeys = []graph.Key{
		"Left", "Right", "Up", "Down", "Enter", "Enter", " ", "Tab", "Tab", "Shift+Tab", "Escape", "Backspace", "Delete", "Home", "End",
		"PageUp", "PageDown", "Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+Z", "Ctrl+Y", "Ctrl+Enter", "Shift+Left", "Shift+Down",
	}
	monkeyChars = []rune("00111223349abcdefghjklnprstuv?.-/é漢")
	monkeyTexts = []string{"", assets.SampleField, assets.SampleScript, "gama\n\n", "0001,0010,1001", "5x6:4445", "1 2.5 4294967295", "-1/3", "\x00\xff😀", "."}
)

// NoFiles is a Host whose file dialogs touch no disk.
type NoFiles struct{ *Host }

func (NoFiles) OpenFile(_ ui.Env, take func(textfile.File)) {
	take(textfile.New("opened", assets.SampleField))
}

func (NoFiles) SaveFile(_ ui.Env, _ string, write func(io.Writer) error) { _ = write(io.Discard) }

// Fidget gives the app one random input, most often aimed at a control.
func Fidget(app *shell.App, rng *rand.Rand) {
	stage := app.Stage()
	text := monkeyTexts[rng.IntN(len(monkeyTexts))]
	switch roll := rng.IntN(100); {
	case roll < 40:
		controls := stage.Outline().Controls
		names := slices.Sorted(maps.Keys(controls))
		if len(names) == 0 { // the window is too small to show any
			return
		}
		r, touch := controls[names[rng.IntN(len(names))]], rng.IntN(2) == 0
		at := r.At(rng.Float64(), rng.Float64())
		stage.Point(graph.Pointer{Phase: graph.Down, At: at, Touch: touch})
		if rng.IntN(4) == 0 {
			at = r.At(2*rng.Float64()-0.5, 2*rng.Float64()-0.5)
			stage.Point(graph.Pointer{Phase: graph.Move, At: at, Touch: touch})
		}
		stage.Point(graph.Pointer{Phase: graph.Up, At: at, Touch: touch})
	case roll < 50:
		stage.Point(graph.Pointer{Phase: graph.Phase(rng.IntN(3)), At: graph.P(1400*rng.Float64()-50, 900*rng.Float64()-50)})
	case roll < 70:
		stage.Press(monkeyKeys[rng.IntN(len(monkeyKeys))])
	case roll < 94:
		stage.Press(graph.Key(string(monkeyChars[rng.IntN(len(monkeyChars))])))
	case roll < 97:
		stage.Wheel(graph.P(rng.NormFloat64(), rng.NormFloat64()).Mul(200))
	case roll < 99:
		stage.Paste(text)
	default:
		app.Drop([]textfile.File{textfile.New("dropped", text)})
	}
}

// Monkey sends a game seeded random inputs and resizes. It must not panic, and what it saves must open again.
func Monkey(t *testing.T, game ui.Game) {
	rng, host := ui.Seeded(1), NoFiles{&Host{}}
	var app *shell.App
	for i := range *monkeyInputs {
		if i%1500 == 0 {
			app = shell.New(host, &host.Disk, []ui.Game{game}, uint64(i))
			app.Resize(Sizes[0], 1)
			app.Open(game.ID)
			if app.Advance(0); app.Stage().Outline().Says("About your save") {
				t.Fatalf("after %d inputs: %q", i, app.Stage().Outline().Text)
			}
		}
		if rng.IntN(50) == 0 {
			app.Resize(graph.P(float64(1+rng.IntN(4000)), float64(1+rng.IntN(2200))), 1+float64(rng.IntN(5))/2)
		} else {
			Fidget(app, rng)
		}
		app.Advance(0.1 * rng.ExpFloat64())
		app.Stage().Frame()
		host.Heard = nil
	}
}
