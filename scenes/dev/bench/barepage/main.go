// Command barepage is the page that the web build is measured against. It only clears its canvas.
package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

type bare struct{}

func (bare) Update() error                       { return nil }
func (bare) Draw(screen *ebiten.Image)           { screen.Fill(color.RGBA{15, 20, 32, 255}) }
func (bare) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(bare{}); err != nil {
		panic(err)
	}
}
