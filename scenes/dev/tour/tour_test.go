package tour

import (
	"fmt"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

func TestEveryScreenIsTidyAtEverySizeAndComesToRest(t *testing.T) {
	for _, stop := range Stops {
		t.Run(stop.Name, func(t *testing.T) {
			p := scenetest.Start(t, games.Games()...)
			for i, size := range Sizes {
				t.Run(fmt.Sprint(size.X, "x", size.Y), func(t *testing.T) {
					if i > 0 {
						p = scenetest.Start(t, games.Games()...)
					}
					p.T = t
					p.App.Resize(size, 1)
					stop.Reach(p)
					p.Wait(1)
					p.ExpectTidy()
					if p.Wait(2); i == 0 && !p.App.Stage().Outline().Resting {
						p.Until("it to rest", func() bool { return p.App.Stage().Outline().Resting }) // a search may still be at work
					}
				})
			}
		})
	}
}

func TestEachInterfaceSizeIsLargerThanTheLastOnAPhone(t *testing.T) {
	p, last := scenetest.Start(t, games.Games()...), 1e9
	p.App.Resize(graph.P(390, 844), 1)
	p.Tap("Settings", "More settings")
	for _, size := range []string{"Small", "Normal", "Large", "Largest"} {
		p.Wait(0.4)
		p.Tap(size)
		if width := p.App.Stage().Size().X; width >= last {
			t.Errorf("%s leaves %.0f units across", size, width)
		}
		last = p.App.Stage().Size().X
	}
}

func TestReducedMotionHasNoFlashesParticlesOrShakes(t *testing.T) {
	for _, film := range Films {
		p := scenetest.Start(t, games.Games()...)
		p.Tap("Settings", "Reduced motion", "Close")
		film.Reach(p)
		p.Wait(3)
		p.Press(film.Key)
		pictures, last := 0, ""
		for range 40 {
			p.Wait(film.Seconds / 40)
			shapes, _ := p.App.Stage().Frame()
			if picture := fmt.Sprint(shapes); picture != last && !p.Has("Time") { // the time slider's knob still travels
				pictures, last = pictures+1, picture
			}
		}
		if pictures > 5 {
			t.Errorf("%s goes through %d pictures", film.Name, pictures)
		}
	}
}
