package shell

// setMusicVolume lifts Mute only when the music is turned up, since someone who turns it down wants no more sound.
func (a *App) setMusicVolume(volume float64) {
	a.Muted = a.Muted && volume <= a.MusicVolume
	a.MusicVolume = volume
}
