package tour

import (
	"flag"
	"fmt"
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

var afresh = flag.Bool("afresh", false, "take the way to each screen at every size, and do not just resize the window there")

func TestEveryScreenIsMirroredComesToRestAndIsTidyAtEverySize(t *testing.T) {
	for _, stop := range Stops {
		t.Run(stop.Name, func(t *testing.T) {
			var p *scenetest.Player
			for i, size := range Sizes {
				t.Run(fmt.Sprint(size.X, "x", size.Y), func(t *testing.T) {
					if p == nil || *afresh {
						p = reach(t, stop, size)
					}
					p.T = t
					p.App.Resize(size, 1)
					p.Wait(1)
					p.ExpectTidy()
					if p.Wait(2); i == 0 {
						p.Until("it to rest", func() bool { return p.App.Stage().Outline().Resting }) // a search may still be at work
					}
				})
			}
		})
	}
}

// reach goes to a stop in a new window, and fails unless a screen reader can find its title and name its controls.
func reach(t *testing.T, stop Stop, size graph.Pt) *scenetest.Player {
	p := scenetest.Start(t, games.All()...)
	p.App.Resize(size, 1)
	stop.Reach(p)
	stage := p.App.Stage()
	stage.Mirrored = true
	stage.Invalidate()
	ids, titled := map[string]bool{}, false
	for _, item := range stage.Mirror() {
		if ids[item.ID] || item.Name == "" && item.Role != graph.AreaRole {
			t.Errorf("%+v has no name, or another's ID", item)
		}
		ids[item.ID] = true
		titled = titled || item.Role == graph.TitleRole
	}
	if !titled {
		t.Error("there is no title for a screen reader to jump to")
	}
	stage.Mirrored = false
	return p
}

func TestEachInterfaceSizeIsLargerThanTheLastOnAPhone(t *testing.T) {
	p, last := scenetest.Start(t, games.All()...), 1e9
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
		p := scenetest.Start(t, games.All()...)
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
