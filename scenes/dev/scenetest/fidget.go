package scenetest

import (
	"io"
	"maps"
	"math/rand/v2"
	"slices"

	"quartet/assets"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/shell"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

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

func (NoFiles) OpenFile(_ ui.Window, take func(textfile.File)) {
	take(textfile.New("opened", assets.SampleField))
}

func (NoFiles) SaveFile(_ ui.Window, _ string, write func(io.Writer) error) { _ = write(io.Discard) }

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
