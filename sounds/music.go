package sounds

// Theme names a piece of music.
type Theme int

// The themes.
const (
	MenuTheme Theme = iota
	GlassTheme
	WaterTheme
	WorkshopTheme
	StageTheme
)

// Music is what should be playing.
type Music struct {
	Theme Theme
	// Volume is from 0 to 1. At 0 the music stops, and keeps its place.
	Volume float64
	// Tension is from 0 to 1, and brings in the theme's swell.
	Tension float64
}

// A gain moves towards its aim by about two thirds of the way in so many seconds. The old theme leaves more slowly
// than the new one comes, so that there is no hole between them.
const (
	fadeInTime  = 0.5
	fadeOutTime = 0.9
	swellTime   = 1.2
	volumeTime  = 0.04
)

// gainAt squares a volume, which is closer to how loudness is heard.
func gainAt(volume float64) float64 { return volume * volume }
