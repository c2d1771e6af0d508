package learn

import (
	"fmt"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// lastStopKey holds the stop that the player last set out for along the path. A link or a shelf does not move them.
func (t *Tab) lastStopKey() string { return t.course.Game + "/journey" }

// here returns the player's place on the journey.
func (t *Tab) here() int {
	last, _ := library.Read[string](t.env.Library(), t.lastStopKey())
	return t.course.Journey().Here(t.env.Library(), last)
}

// travel moves the player to a place, and opens what is there.
func (t *Tab) travel(place int) {
	j := t.course.Journey()
	if place == j.End() {
		t.show(nil)
		t.choose(place)
		if t.here() == j.End() {
			t.env.Play(sounds.Victory)
		}
		return
	}
	t.env.Library().Set(t.lastStopKey(), j.Stops[place].ID)
	t.visit(place)
}

// visit opens a stop, in whichever tab it is played.
func (t *Tab) visit(place int) {
	stop := t.course.Journey().Stops[place]
	t.show(nil)
	switch {
	case stop.Rival != nil:
		t.OnRival(stop.Rival.Seat)
	case stop.Rating == challenge.Mission:
		t.OnMission(stop.ID)
	default:
		t.run(stop.Unit)
	}
}

// Onwards returns the button that leads from a stop to the next that is not done, or to the ending.
// There is none from what is not on the path, or is not done itself.
func (t *Tab) Onwards(id string) (button ui.Button, leads bool) {
	j, records := t.course.Journey(), t.env.Library()
	from := j.Place(id)
	if from < 0 || !j.Stops[from].Done(records) {
		return button, false
	}
	next := j.Ahead(records, from+1)
	button.OnTap = func() { t.travel(next) }
	switch {
	case next == j.End():
		button.Label = endTitle
	case j.Stops[next].Rival != nil:
		button.Label = "Play " + j.Stops[next].Title
	default:
		noun, _, _ := t.course.numbered(j.Stops[next].Unit)
		button.Label = "Next " + strings.ToLower(noun)
	}
	return button, true
}

// Signpost says where Onwards leads from a stop that is done, and whether that stop completed its chapter.
func (t *Tab) Signpost(id string) (words string) {
	j, records := t.course.Journey(), t.env.Library()
	from := j.Place(id)
	chapter := j.Stops[from].Chapter
	if j.Ahead(records, j.Opening(chapter)) >= j.Opening(chapter+1) {
		words = fmt.Sprintf("Chapter %d is done! ", chapter+1)
	}
	if next := j.Ahead(records, from+1); next < j.End() {
		return words + "Next on the journey: " + j.Stops[next].Title + "."
	}
	return words + "That was the journey's last stop."
}

// Lead points the card of a game against a rival along the journey: on from a win, and otherwise back to the path.
func (t *Tab) Lead(card *ui.Result, rival timeline.Seat, won bool) {
	if onwards, leads := t.Onwards(journey.RivalID(rival)); won && leads {
		if card.Next.Label != onwards.Label { // the card may offer that rival already
			card.More = append(card.More, card.Next)
		}
		card.Next = onwards
		return
	}
	card.More = append(card.More, ui.Button{Label: "The journey", OnTap: func() { t.show(nil) }})
}
