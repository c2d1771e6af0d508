package kinds

import (
	"context"

	"quartet/engine/kind"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/timeline"
)

// Design is a machine in the workshop.
type Design struct {
	machine.Machine
	Title string
	// Untouched is set while it is only the blank one, or a copy of a match's.
	Untouched bool
}

const workshopID, untouchedTerm = "workshop", "untouched"

// BlankDesign has one state, which plays rock.
func BlankDesign() Design {
	return Design{Machine: machine.Machine{States: []machine.State{{}}}, Untouched: true}
}

// Workshop is a machine that the player builds.
var Workshop = &kind.Format[Design]{
	ID: workshopID, Terms: []string{duel.MachineTerm}, First: BlankDesign,
	Read: readDesign, Write: Design.saved, Shared: Design.link,
	Blank: func(d Design) bool { return d.Untouched },
	Size:  func(d Design) int { return 32 * len(d.States) },
}

func readDesign(_ context.Context, record timeline.Record) (Design, error) {
	m, err := machine.Parse(record.Terms[duel.MachineTerm])
	return Design{Machine: m, Title: record.Title, Untouched: record.Terms[untouchedTerm] != ""}, err
}

func (d Design) link() timeline.Record {
	setup := timeline.Setup{Terms: timeline.Terms{duel.MachineTerm: machine.Format(d.Machine)}}
	return timeline.Record{Label: timeline.Label{Kind: workshopID, Title: d.Title}, Setup: setup}
}

func (d Design) saved() timeline.Record {
	record := d.link()
	if d.Untouched {
		record.Terms[untouchedTerm] = "yes"
	}
	return record
}
