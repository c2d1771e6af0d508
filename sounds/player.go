package sounds

import "math/rand/v2"

// Player plays effects and music. Without a sound device it stays silent.
type Player struct{ speaker *speaker }

// NewPlayer starts looking for a sound device, and does not wait for the answer. A program that calls
// it must call AnswerProbe first thing in main.
func NewPlayer() *Player { return &Player{newSpeaker()} }

// Play starts a cue at a volume from 0 to 1. No two plays are quite alike, so that repeats do not tire.
func (p *Player) Play(cue Cue, volume float64) {
	if volume <= 0 {
		return
	}
	const detune, softer = 0.3, 0.15 // in semitones, and as a share
	cue.Pitch += detune * (2*rand.Float64() - 1)
	p.speaker.play(cue, gainAt(volume)*(1-softer*rand.Float64()))
}

// SetMusic is told at every tick what should be playing. Each change is faded.
func (p *Player) SetMusic(music Music) { p.speaker.setMusic(music) }
