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
	slideTo := func(share float64) {
		slider := p.Find("Music")
		p.Drag(slider.Centre(), slider.At(share, 0.5))
		p.Wait(1)
	}
	p.Tap("Settings")
	slideTo(1)
	expect(p.App.Volume)
	p.Tap("Mute")
	expect(0)
	slideTo(0)
	if !p.App.Muted {
		t.Error("turning the music down lifted Mute")
	}
	slideTo(1)
	expect(p.App.Volume)
	slideTo(0)
	expect(0)
	p.Heard = nil
	p.Press("Escape", "2")
	p.ExpectSound(sounds.Whoosh)
	p.Restart()
	p.Wait(0.1)
	if p.App.MusicVolume != 0 || p.App.Volume == 0 {
		t.Errorf("after a restart the settings are %+v", p.App.Settings)
	}
}

func TestTheMusicSwellsInACloseEndingAndInNoOther(t *testing.T) {
	for link, tense := range map[string]bool{
		"game=friend&rounds=5&moves=rp,pr,rr,ss":                                                              true,
		"game=friend&rounds=5&moves=rp,rp,rr,ss":                                                              false,
		"game=friend&rounds=5&moves=rp,pr,rr,ss,rp":                                                           false,
		"game=draft&deal=1,1,1,1,1,1&moves=1,2,3,4":                                                           true,
		"game=draft&deal=1,1,1,1,1,1&moves=1":                                                                 false,
		"game=triangles&size=3x3&moves=2112,1102,1222,0010,0102,1121,2122,2011,1011,0111,0011,0212,2021,1112": true,
		"game=triangles&size=3x3&moves=0001":                                                                  false,
	} {
		p := scenetest.Start(t, games.Games()...)
		p.App.Follow("#" + link)
		p.Until("the game", func() bool { return !p.App.OnMenu() && !p.App.Loading() })
		p.Wait(0.1)
		if p.Music.Tension > 0 != tense {
			t.Errorf("%s has a tension of %v", link, p.Music.Tension)
		}
	}
}

func TestTheMusicSwellsBeforeTheLastMineOfARun(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.App.Follow("#field=a../.d./...&script=alpha;east;west;gamma")
	p.Until("the swell", func() bool { return p.Music.Tension > 0 })
	p.Until("calm", func() bool { return p.Music.Tension == 0 })
}
