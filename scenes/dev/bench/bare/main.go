//go:build unix

// Command bare is the window that the game is measured against. It only clears, or at rest does nothing.
package main

import (
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/dev/bench/meter"
)

type bare struct {
	meter.Meter
	painted int
}

func (b *bare) Update() error { return b.Frame(b.painted) }

func (b *bare) Draw(screen *ebiten.Image) {
	if b.Mode != meter.Rest {
		b.painted++
		screen.Fill(color.RGBA{15, 20, 32, 255})
	}
}

func (*bare) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(&bare{Meter: meter.Meter{Mode: os.Args[1]}}); err != nil {
		log.Fatal(err)
	}
}
