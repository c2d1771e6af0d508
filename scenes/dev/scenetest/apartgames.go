package scenetest

import (
	"reflect"

	"quartet/engine/timeline"
)

// KeepApart puts a game in Your games, as Ann's against Bob on two devices.
// It returns a check that the game is still as it was.
func (p *Player) KeepApart(record timeline.Record) (expectUnchanged func()) {
	const id = "apart"
	record.Origin, record.Names = timeline.Apart, [2]string{"Ann", "Bob"}
	record.Seats = [2]timeline.Seat{timeline.Person, timeline.Person}
	p.App.Library().Put(id, record, [2]string{1: "Bob"}, false)
	return func() {
		p.T.Helper()
		p.App.SaveNow()
		if kept, err := p.App.Library().Game(id); err != nil || !reflect.DeepEqual(kept, record) {
			p.T.Errorf("%+v has become %+v (%v)", record, kept, err)
		}
	}
}
