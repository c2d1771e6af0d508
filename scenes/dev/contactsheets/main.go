// Command sheets writes a contact sheet of every screen and dialog at each size, and a filmstrip of each
// main animation. It needs a display.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
	"quartet/scenes/device/render"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var (
	out     = flag.String("out", "dist/sheets", "the `folder` to write to")
	only    = flag.String("only", "", "take only the screens whose size and name match this `pattern`, such as 390x844.*mines")
	perPage = flag.Int("page", 12, "pictures on a sheet")
)

// reporter stands in for a test, which is what a scenetest.Player reports to.
type reporter struct{ testing.TB }

func (reporter) Helper()                           {}
func (reporter) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }
func (reporter) Errorf(format string, args ...any) { log.Printf(format, args...) }

// TempDir and Cleanup are for the rooms that some screens are in. The folders go when the program ends.
func (reporter) Cleanup(func()) {}

func (reporter) TempDir() string {
	folder, err := os.MkdirTemp(scratch, "")
	check(err)
	return folder
}

// scratch holds the folders that TempDir makes.
var scratch string

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// sheet is a page of pictures with their names.
type sheet struct {
	*ebiten.Image
	cell    graph.Pt
	columns int
	count   int
}

func newSheet(size graph.Pt, pictures int) *sheet {
	const width, caption = 1920, 18
	columns := min(pictures, 3)
	if size.X < size.Y {
		columns = min(pictures, 6)
	}
	cell := size.Mul(min(1, width/float64(columns)/size.X)).Plus(0, caption)
	rows := (pictures + columns - 1) / columns
	return &sheet{ebiten.NewImage(int(cell.X)*columns, int(cell.Y)*rows), cell, columns, 0}
}

func (s *sheet) add(name string, picture *ebiten.Image) {
	x, y := int(s.cell.X)*(s.count%s.columns), int(s.cell.Y)*(s.count/s.columns)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	scale := (s.cell.X - 4) / float64(picture.Bounds().Dx())
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(x), float64(y+18))
	s.DrawImage(picture, &options)
	ebitenutil.DebugPrintAt(s.Image, name, x, y)
	s.count++
}

func (s *sheet) save(name string) {
	picture := image.NewRGBA(s.Bounds())
	s.ReadPixels(picture.Pix)
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	file, err := os.Create(filepath.Join(*out, name+".png"))
	check(err)
	check(cmp.Or((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close()))
	s.Deallocate()
}

// camera paints a player's screen.
type camera struct {
	*scenetest.Player
	renderer *render.Renderer
	screen   *ebiten.Image
}

func reach(stop tour.Stop, size graph.Pt) camera {
	renderer, err := render.New()
	check(err)
	p := scenetest.Start(reporter{}, games.All()...)
	p.App.Resize(size, 1)
	stop.Reach(p)
	p.Wait(ui.Either(stop.Name == "notice", 0.5, 3))
	return camera{p, renderer, ebiten.NewImage(int(size.X), int(size.Y))}
}

func (c camera) shoot() *ebiten.Image {
	c.renderer.Draw(c.screen, c.App.Stage())
	return c.screen
}

// jobs runs one in each frame, since Ebitengine frees images only between frames.
type jobs []func()

func (j *jobs) Update() error {
	if len(*j) == 0 {
		return ebiten.Termination
	}
	(*j)[0]()
	*j = (*j)[1:]
	return nil
}

func (*jobs) Draw(*ebiten.Image)         {}
func (*jobs) Layout(int, int) (int, int) { return 64, 64 }

func (j *jobs) addScreens(size graph.Pt, wanted *regexp.Regexp) {
	label := fmt.Sprint(size.X, "x", size.Y)
	stops := slices.DeleteFunc(slices.Clone(tour.Stops), func(stop tour.Stop) bool { return !wanted.MatchString(label + " " + stop.Name) })
	for number, page := range slices.Collect(slices.Chunk(stops, *perPage)) {
		s := newSheet(size, len(page))
		for _, stop := range page {
			*j = append(*j, func() {
				picture := reach(stop, size).shoot()
				s.add(stop.Name, picture)
				picture.Deallocate()
			})
		}
		*j = append(*j, func() { s.save(fmt.Sprint(label, "-", number+1)) })
	}
}

func (j *jobs) addFilm(film tour.Film) {
	const frames = 9
	*j = append(*j, func() {
		c, s := reach(film.Stop, tour.Sizes[0]), newSheet(tour.Sizes[0], frames)
		c.Press(film.Key)
		for frame := range frames {
			c.Wait(film.Seconds / frames)
			s.add(fmt.Sprintf("%.2f s", film.Seconds*float64(frame+1)/frames), c.shoot())
		}
		s.save("film " + film.Name)
	})
}

func main() {
	flag.Parse()
	scratch = reporter{}.TempDir()
	defer func() { check(os.RemoveAll(scratch)) }()
	wanted, err := regexp.Compile(*only)
	check(cmp.Or(err, os.MkdirAll(*out, 0o755)))
	var all jobs
	for _, size := range tour.Sizes {
		all.addScreens(size, wanted)
	}
	for _, film := range tour.Films {
		if wanted.MatchString("film " + film.Name) {
			all.addFilm(film)
		}
	}
	ebiten.SetWindowSize(64, 64)
	check(ebiten.RunGame(&all))
}
