//go:build e2e

package render

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var update = flag.Bool("update", false, "write the golden images afresh")

// tests runs them in a game's first frame, since pixels can be read only there.
type tests struct {
	*testing.M
	status int
}

func (t *tests) Update() error            { t.status = t.Run(); return ebiten.Termination }
func (*tests) Draw(*ebiten.Image)         {}
func (*tests) Layout(int, int) (int, int) { return 64, 64 }

func TestMain(m *testing.M) {
	all := &tests{M: m}
	if err := ebiten.RunGame(all); err != nil {
		log.Fatal(err)
	}
	os.Exit(all.status)
}

func newScreen(size graph.Pt) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, int(size.X), int(size.Y)), &ebiten.NewImageOptions{Unmanaged: true})
}

func newRenderer(t *testing.T) *Renderer {
	renderer, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return renderer
}

func pixels(screen *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	return picture
}

// differing counts the pixels with a channel that is further off than a tolerance, and returns the last.
func differing(a, b *image.RGBA, tolerance int) (count int, last image.Point) {
	for i := range a.Pix {
		at := image.Pt(i%a.Stride/4, i/a.Stride)
		if off := int(a.Pix[i]) - int(b.Pix[i]); max(off, -off) > tolerance && (count == 0 || at != last) {
			count, last = count+1, at
		}
	}
	return count, last
}

// drawings each fill 120 by 60 units.
var drawings = map[string]func(graph.Pen){
	"boxes": func(p graph.Pen) {
		p.Fill(graph.R(4, 4, 30, 22), 6, ui.Amber)
		p.Outline(graph.R(40, 4, 76, 52), 14, 3, ui.Blue)
		p.Ring(graph.P(78, 30), 20, 2, ui.Good)
		p.Line(graph.P(6, 52), graph.P(32, 34), 4, ui.Ink.Alpha(0.5))
	},
	"gradients": func(p graph.Pen) {
		p.Blend(graph.R(4, 4, 50, 52), 8, ui.Amber, ui.Blue.Alpha(0.2))
		p.Graded(graph.P(60, 0), graph.P(116, 0), ui.Good).Triangle(graph.P(60, 56), graph.P(88, 4), graph.P(116, 56), ui.Danger)
	},
	"glow": func(p graph.Pen) {
		p.Additive().Glow(graph.P(48, 30), 28, ui.Danger)
		p.Additive().Glow(graph.P(72, 30), 28, ui.Blue)
	},
	"sprites": func(p graph.Pen) {
		art.Face{Who: art.Robot}.Draw(p, graph.P(30, 34), 24)
		p.Figure(art.Star, graph.P(88, 30), 2.2, 0.3, graph.White)
	},
	"particles": func(p graph.Pen) {
		art.Sparkles(p, graph.Burst{Seed: 7, Count: 16, From: graph.P(60, 30), Reach: 34}, 0.5, 6, art.Amber.Light)
	},
	"words": func(p graph.Pen) {
		p.Fill(graph.R(0, 0, 120, 30), 0, ui.Blue)
		p.Text("Quartet", graph.P(6, 15), ui.Shout.Sized(24).In(ui.Amber))
		p.Clipped(graph.R(0, 30, 90, 30)).Text("Cut off at the clip", graph.P(6, 44), ui.Body)
	},
}

func TestDrawingsMatchTheirGoldenImages(t *testing.T) {
	for name, draw := range drawings {
		stage := graph.NewStage(func(root *graph.Node) {
			root.Backdrop("plain", graph.White, func(p graph.Pen, window graph.Rect) { p.Fill(window, 0, ui.Background) })
			draw(root.Pen)
		})
		size := graph.P(240, 120)
		stage.Resize(size, 2)
		screen := newScreen(size)
		newRenderer(t).Draw(screen, stage)
		got := pixels(screen)
		// Graphics drivers round a little differently.
		if count, at := differing(got, golden(t, name, got), 6); count > 0 {
			t.Errorf("%s differs in %d pixels, such as %v", name, count, at)
		}
	}
}

func golden(t *testing.T, name string, got *image.RGBA) *image.RGBA {
	path := filepath.Join("testdata", name+".png")
	var written bytes.Buffer
	if *update {
		if err := cmp.Or(png.Encode(&written, got), os.WriteFile(path, written.Bytes(), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.RGBA)
}

func TestPartialRepaintsEqualAFullOne(t *testing.T) {
	const frames = 12
	size := graph.P(800, 600)
	for _, film := range tour.Films {
		p := scenetest.Start(t, games.Games()...)
		p.App.Resize(size, 1)
		film.Reach(p)
		p.Wait(3)
		patching, patched := newRenderer(t), newScreen(size)
		whole, fresh := newRenderer(t), [2]*ebiten.Image{newScreen(size), newScreen(size)} // another screen is painted in full
		whole.images = patching.images                                                     // a sprite is rounded differently at another place in the atlas
		patching.Draw(patched, p.App.Stage())
		p.Press(film.Key)
		for frame := range frames {
			p.Wait(film.Seconds / frames)
			patching.Draw(patched, p.App.Stage())
			whole.Draw(fresh[frame%2], p.App.Stage())
			if count, at := differing(pixels(patched), pixels(fresh[frame%2]), 0); count > 0 {
				t.Errorf("%s: frame %d differs in %d pixels, such as %v", film.Name, frame, count, at)
			}
		}
		if patching.Painted < frames/2 {
			t.Errorf("%s painted only %d frames", film.Name, patching.Painted)
		}
	}
}

func TestBatchesDrawWhatTheShapesWouldInTheirOwnOrder(t *testing.T) {
	size := graph.P(800, 600)
	for _, film := range tour.Films {
		p := scenetest.Start(t, games.Games()...)
		p.App.Resize(size, 1)
		film.Reach(p)
		p.Press(film.Key)
		p.Wait(film.Seconds / 2)
		renderer, batched, inOrder := newRenderer(t), newScreen(size), newScreen(size)
		renderer.Draw(batched, p.App.Stage())
		var oneEach batches
		for i, shape := range renderer.shown {
			oneEach = append(oneEach, batch{strokes: []stroke{{&renderer.shown[i], shape.Clip}}})
		}
		renderer.paint(inOrder, oneEach)
		if count, at := differing(pixels(batched), pixels(inOrder), 0); count > 0 {
			t.Errorf("%s differs in %d pixels, such as %v", film.Name, count, at)
		}
	}
}
