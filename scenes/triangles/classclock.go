package triangles

import (
	"time"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// clockFace is what a clock in a tournament shows.
type clockFace struct {
	time         string
	running, low bool
}

func clockOf(class contract.Watched, place room.Place) clockFace {
	if !class.Connected() { // it runs on if only this device is cut off, but not if the host is down
		return clockFace{time: wording.UnknownClock}
	}
	left, running := time.Duration(place.Left)*time.Millisecond, place.Awaited && class.Class().Ticking
	if running {
		left = max(0, left-class.Since())
	}
	return clockFace{wording.Clock(left), running, left < room.LowTime}
}

// Tick redraws the desk when a clock changes, and sounds once when the student's runs low.
func (d *classDesk) Tick(float64) {
	for seat := range d.group.Places {
		face := d.clockFace(seat)
		if face == d.clocks[seat] {
			continue
		}
		if seat == d.seat && face.running && face.low && !d.clocks[seat].low {
			d.env.Play(sounds.Alarm)
		}
		d.clocks[seat] = face
		d.env.Stage().Invalidate()
	}
}

func (d *classDesk) clockFace(seat int) clockFace {
	place := d.group.Places[seat]
	if d.pupil.Connected() && seat == d.seat && place.Awaited && !d.hasTurn(d.game) { // a line on its way has stopped it
		return clockFace{time: d.clocks[seat].time, low: d.clocks[seat].low}
	}
	return clockOf(d.pupil, place)
}

// clockRow has a clock for each seat, on the same side as its card.
func (d *classDesk) clockRow() layout.Part {
	return layout.Sized(0, 32, func(n *graph.Node, r graph.Rect) {
		for seat, box := range graph.Around(r.Centre(), min(r.W, 300), r.H).Columns(2, ui.Gap) {
			face, back, ink := d.clocks[seat], ui.Background, ui.SideColour(seat)
			if face.running {
				back, ink = ui.Either(face.low, ui.Danger, ink), back
			}
			n.Fill(box, 10, back)
			n.Label(ui.Either(seat == d.seat, "Yours ", "Theirs ")+face.time, box.Inset(6, 0), ui.Heading.In(ink).Centred())
		}
	})
}
