package scenes

import (
	"testing"

	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/sounds"
)

func TestTheMenuAndEachGameHaveAThemeOfTheirOwn(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Wait(0.1)
	menu := p.Music
	if menu.Theme != sounds.MenuTheme || menu.Volume <= 0 || menu.Volume >= p.App.Volume {
		t.Errorf("the menu has %+v", menu)
	}
	heard := map[sounds.Theme]bool{menu.Theme: true}
	for _, game := range games.Games() {
		p.App.Open(game.ID)
		p.Wait(0.1)
		if heard[p.Music.Theme] || p.Music.Tension != 0 {
			t.Errorf("%s begins with %+v", game.ID, p.Music)
		}
		heard[p.Music.Theme] = true
	}
	for !p.App.OnMenu() {
		p.App.Back()
	}
	p.Wait(0.1)
	if p.Music != menu {
		t.Errorf("back on the menu, it is %+v", p.Music)
	}
}

func TestMusicHasItsOwnVolumeAndObeysMute(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	expect := func(volume float64) {
		t.Helper()
		p.Wait(0.1)
		if p.Music.Volume != volume {
			t.Fatalf("the music is at %v, not %v", p.Music.Volume, volume)
		}
	}
	p.Tap("Settings")
	p.Reach("Music")
	p.Press("End")
	expect(p.App.Volume)
	p.Press("m")
	expect(0)
	p.Press("Left")
	expect(0)
	p.Press("End")
	expect(p.App.Volume)
	p.Press("Home")
	expect(0)
	p.Heard = nil
	p.Press("Escape", "2")
	p.ExpectSound(sounds.Whoosh)
	p.Restart()
	expect(0)
}
