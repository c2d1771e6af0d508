package shell

import (
	"quartet/scenes/app/contract"
	"quartet/sounds"
)

// music returns what suits the screen.
func (a *App) music() sounds.Music {
	music := sounds.Music{Theme: sounds.MenuTheme}
	if !a.Muted {
		music.Volume = a.Volume * a.MusicVolume
	}
	if a.current == nil {
		return music
	}
	music.Theme = a.current.Theme
	if view, is := a.current.view().(contract.Tense); is {
		music.Tension = view.Tension()
	}
	return music
}

// setMusicVolume lifts Mute only when the music is turned up, since someone who turns it down wants no more sound.
func (a *App) setMusicVolume(volume float64) {
	a.Muted = a.Muted && volume <= a.MusicVolume
	a.MusicVolume = volume
}
