//go:build unix

// Command played is the real window, playing a scene by itself while it is measured.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/engine/timeline"
	"quartet/scenes/app/games"
	"quartet/scenes/app/shell"
	"quartet/scenes/dev/bench/busiest"
	"quartet/scenes/dev/bench/meter"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
	"quartet/scenes/device/window"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

type played struct {
	*window.Game
	meter.Meter
	app   *shell.App
	scene string
	due   float64
}

func (p *played) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.app.Stage().Press(graph.Key(key))
	}
}

func (p *played) Update() error {
	if script, now := busiest.Scripts[p.scene], p.app.Stage().Now(); p.Mode == meter.Busy && now >= p.due {
		if p.due == 0 {
			p.press(script.Start)
		}
		p.press(script.Again)
		p.due = now + max(0.4, script.Period)
	}
	if p.Mode == meter.Rest && p.due == 0 {
		p.press(ui.Either(p.scene == "mines" || p.scene == "crowd", "End", ""))
		for p.due = 1; p.app.Stage().Now() < 5; p.app.Stage().Frame() {
			p.app.Advance(0.1)
		}
	}
	if err := p.Frame(p.Painted()); err != nil {
		return err
	}
	return p.Game.Update()
}

// soak plays at random for 30 minutes of game time, and prints the heap after each 5, in MB.
type soak struct {
	*window.Game
	app    *shell.App
	host   *scenetest.Host
	frames int
}

func (s *soak) Update() error {
	const secondsAFrame, framesIn5Minutes = 0.5, 600
	scenes := []string{"triangles", "mines", "boxes", "rps"}
	if s.frames%150 == 0 {
		s.app.Open(scenes[s.frames/150%4])
	}
	s.frames++
	scenetest.Fidget(s.app, timeline.Chance(uint64(s.frames)))
	s.app.Advance(secondsAFrame)
	s.host.Heard = nil
	if s.frames%framesIn5Minutes == 0 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		fmt.Printf("%.0f ", float64(memory.HeapAlloc)/1e6)
	}
	return ui.Either(s.frames == 6*framesIn5Minutes, ebiten.Termination, nil)
}

func main() {
	host := scenetest.NewHost()
	app := shell.New(scenetest.NoFiles{Host: host}, host.Disk, games.Games(), 1)
	app.Open(os.Args[2])
	if os.Args[2] == "crowd" {
		app.Drop(tour.Crowd())
	}
	game, err := window.New(app)
	if err == nil && os.Args[1] == "memory" {
		ebiten.SetVsyncEnabled(false)
		err = ebiten.RunGame(&soak{Game: game, app: app, host: host})
	} else if err == nil {
		err = ebiten.RunGame(&played{Game: game, Meter: meter.Meter{Mode: os.Args[1]}, app: app, scene: os.Args[2]})
	}
	if err != nil {
		log.Fatal(err)
	}
}
