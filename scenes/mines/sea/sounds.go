package sea

import (
	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// soundsBetween lists what is heard as time goes forwards from one moment to another, each on its side of the field.
func (r run) soundsBetween(from, to float64) (heard []sounds.Cue) {
	cue := func(time float64, effect sounds.Effect, at mines.Point) {
		if from < time && time <= to {
			heard = append(heard, sounds.Cue{Effect: effect, Pan: float64(at.X) / float64(max(2, r.Field.Width()/2))})
		}
	}
	for k := int(from); k < r.Steps() && float64(k) < to; k++ {
		after := r.Frames[k+1]
		for i, action := range r.Script[k] {
			begin, end := span(r.Script[k], i)
			cue(float64(k)+begin+0.001, ui.Either(action.Fires(), sounds.Torpedo, sounds.Thrust), after.Vessel)
			if action.Fires() && len(after.Hit) > 0 {
				cue(float64(k)+graph.Lerp(begin, end, impact), sounds.Explosion, after.Hit[0].At)
			}
		}
		if mine, urgent := r.urgent(k + 1); urgent && k+1 < r.Steps() {
			cue(float64(k+1), sounds.Alarm, mine.At)
		} else if urgent && mine.Depth == k+1 {
			cue(float64(k+1), sounds.Breach, mine.At)
		}
	}
	return heard
}
