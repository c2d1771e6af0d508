// Package sounds synthesises Quartet's effects and music, and plays them.
package sounds

// Effect names a sound.
type Effect string

// The effects.
const (
	Tap       Effect = "tap"
	Refuse    Effect = "refuse"
	Rewind    Effect = "rewind"
	Victory   Effect = "victory"
	Defeat    Effect = "defeat"
	Tie       Effect = "tie"
	Pen       Effect = "pen"
	Capture   Effect = "capture"
	Double    Effect = "double"
	Thrust    Effect = "thrust"
	Torpedo   Effect = "torpedo"
	Explosion Effect = "explosion"
	Alarm     Effect = "alarm"
	Toss      Effect = "toss"
	Land      Effect = "land"
	Pump      Effect = "pump"
	Stone     Effect = "stone"
	Page      Effect = "page"
	Snip      Effect = "snip"
	Whoosh    Effect = "whoosh"
	Snap      Effect = "snap"
	Star      Effect = "star"
	Breach    Effect = "breach"
	Roll      Effect = "roll"
	Score     Effect = "score"
	Bump      Effect = "bump"
)

// Pitches, in hertz. One key for all the tunes lets them overlap without clashing.
const (
	c4, e4, g4, a4 = 261.63, 329.63, 392.0, 440.0
	c5, e5, g5, c6 = 2 * c4, 2 * e4, 2 * g4, 4 * c4
)

// Loudness of the effects that mark an event, and of those that only accompany a movement.
const (
	foreground = 0.15
	background = 0.09
)

// recipes makes new voices each time, since a voice is used up by mixing it.
func recipes() map[Effect]recipe {
	return map[Effect]recipe{
		Tap:    {background, []voice{wood(740, 0.07, 1), hiss(2400, 1800, 0.02, 0.4)}},
		Refuse: {foreground, []voice{wood(196, 0.12, 1), wood(165, 0.18, 1).after(0.09), hiss(500, 300, 0.04, 0.4)}},
		Rewind: {background, []voice{glide(620, 360, 0.14, 0.7), hiss(2200, 700, 0.15, 0.7).swelling(0.04)}},
		Victory: {foreground, []voice{
			chime(c5, 0.4, 1), chime(e5, 0.4, 1).after(0.11), chime(g5, 0.5, 1).after(0.22),
			chime(c6, 1, 1).after(0.35), chime(e5, 1, 0.5).after(0.35), chime(c4, 1, 0.6).after(0.35),
		}},
		Defeat: {foreground, []voice{
			chime(a4, 0.4, 1), chime(e4, 0.45, 1).after(0.18), chime(c4, 0.9, 1).after(0.38), chime(a4/2, 0.9, 0.8).after(0.38),
		}},
		Tie:     {foreground, []voice{wood(g4, 0.2, 1), wood(g4, 0.4, 1).after(0.13), chime(g4/2, 0.4, 0.4).after(0.13)}},
		Pen:     {background, []voice{hiss(1400, 3200, 0.15, 0.8).swelling(0.04), wood(a4, 0.12, 0.8).after(0.07)}},
		Capture: {foreground, []voice{wood(g4, 0.1, 0.6), chime(c5, 0.3, 1).after(0.04), chime(g5, 0.5, 1).after(0.12)}},
		Double: {foreground, []voice{
			wood(g4, 0.1, 0.6), chime(c5, 0.3, 1).after(0.04), chime(g5, 0.4, 1).after(0.12), chime(c6, 0.6, 1).after(0.2),
		}},
		Thrust:  {background, []voice{hiss(260, 620, 0.3, 1).swelling(0.08), glide(90, 140, 0.3, 0.4).swelling(0.06)}},
		Torpedo: {background, []voice{glide(980, 240, 0.26, 0.7), hiss(2600, 600, 0.3, 0.8), glide(160, 70, 0.08, 0.6)}},
		Explosion: {foreground, []voice{
			hiss(900, 70, 0.7, 1), glide(130, 38, 0.5, 1), hiss(3000, 700, 0.12, 0.5), hiss(420, 120, 0.35, 0.5).after(0.12),
		}},
		Alarm: {background, []voice{chime(932, 0.14, 1), chime(659, 0.14, 1).after(0.13), chime(932, 0.2, 1).after(0.26)}},
		Toss:  {background, []voice{hiss(600, 2000, 0.2, 1).swelling(0.08), glide(330, 560, 0.16, 0.25).swelling(0.05)}},
		Land: {foreground, []voice{
			wood(175, 0.18, 1), struck(1320, 0.25, 0.35, 1.5, 2.7), glide(110, 170, 0.22, 0.4).after(0.05), hiss(1500, 800, 0.03, 0.5),
		}},
		Whoosh: {background, []voice{hiss(380, 1500, 0.28, 1).swelling(0.12), glide(180, 360, 0.24, 0.2).swelling(0.1)}},
		Snap: {foreground, []voice{
			hiss(1400, 3200, 0.09, 0.4).swelling(0.04), struck(880, 0.1, 1, 2.3, 3.9).after(0.1), wood(220, 0.12, 0.7).after(0.1),
		}},
		Star:   {foreground, []voice{chime(g5, 0.45, 1), chime(2*g5, 0.35, 0.4).after(0.05), hiss(5000, 6500, 0.2, 0.15).swelling(0.04)}},
		Breach: {foreground, []voice{struck(98, 1, 1, 1.41, 2.9, 4.3), glide(420, 140, 0.8, 0.5).after(0.1), hiss(300, 90, 0.9, 0.6).swelling(0.1)}},
		Roll: {background, []voice{
			hiss(900, 1700, 0.3, 0.6).swelling(0.1), struck(1900, 0.06, 0.4, 1.5).after(0.05), struck(2100, 0.06, 0.4, 1.5).after(0.15),
		}},
		Score: {background, []voice{chime(e5, 0.12, 0.8), chime(c6, 0.3, 1).after(0.06)}},
		Bump:  {foreground, []voice{glide(210, 110, 0.14, 1), hiss(800, 400, 0.05, 0.6), glide(150, 260, 0.18, 0.5).after(0.1)}},
		Pump:  {background, []voice{glide(190, 80, 0.1, 1), hiss(700, 300, 0.06, 0.6)}},
		Stone: {foreground, []voice{
			glide(150, 55, 0.22, 1), struck(410, 0.08, 0.7, 1.7, 3.3), hiss(1800, 500, 0.05, 0.8),
			struck(560, 0.05, 0.3, 1.9).after(0.11), hiss(900, 500, 0.1, 0.25).after(0.14),
		}},
		Page: {foreground, []voice{
			hiss(1500, 4200, 0.17, 0.7).swelling(0.09), hiss(5200, 2200, 0.16, 0.9).after(0.13).swelling(0.015),
			hiss(700, 400, 0.08, 0.5).after(0.17),
		}},
		Snip: {foreground, []voice{
			hiss(3400, 6000, 0.07, 0.7).swelling(0.04), struck(2350, 0.09, 0.7, 1.47, 2.09).after(0.06),
			hiss(3600, 6200, 0.07, 0.7).after(0.16).swelling(0.04), struck(2600, 0.14, 0.8, 1.47, 2.09).after(0.22),
		}},
	}
}

type recipe struct {
	loudness float64
	voices   []voice
}

// render returns an effect's mono samples, scaled to its loudness.
func render(effect Effect) []float64 {
	recipe := recipes()[effect]
	samples := mix(recipe.voices)
	gain := recipe.loudness / loudness(samples)
	for i := range samples {
		samples[i] *= gain
	}
	return samples
}
