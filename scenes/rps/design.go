package rps

import (
	"context"
	"math"

	"quartet/engine/kind"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// design is a machine in the workshop.
type design struct {
	machine.Machine
	title string
	// untouched is set while it is only the blank one, or a copy of a match's.
	untouched bool
}

const untouchedTerm = "untouched"

func blankDesign() design {
	return design{Machine: machine.Machine{States: []machine.State{{}}}, untouched: true}
}

var machineFormat = &session.WorkKind[design]{
	Title: "Your machine",
	Preview: func(d design) contract.Preview {
		return contract.Preview{
			Players: "Rock paper scissors", Result: "A machine of " + wording.Count(len(d.States), "state"),
			Picture: func(p graph.Pen) { drawStates(p, d.Machine) }, Purposes: []contract.Purpose{contract.Continue},
		}
	},
	Format: &kind.Format[design]{
		ID: "workshop", Terms: []string{duel.MachineTerm}, First: blankDesign,
		Read: func(_ context.Context, record timeline.Record) (design, error) {
			m, err := machine.Parse(record.Terms[duel.MachineTerm])
			return design{m, record.Title, record.Terms[untouchedTerm] != ""}, err
		},
		Write: func(d design) timeline.Record {
			record := d.link()
			if d.untouched {
				record.Terms[untouchedTerm] = "yes"
			}
			return record
		},
		Shared: design.link,
		Blank:  func(d design) bool { return d.untouched },
		Size:   func(d design) int { return 32 * len(d.States) },
	},
}

func (d design) link() timeline.Record {
	setup := timeline.Setup{Terms: timeline.Terms{duel.MachineTerm: machine.Format(d.Machine)}}
	return timeline.Record{Label: timeline.Label{Kind: "workshop", Title: d.title}, Setup: setup}
}

// drawStates pictures a machine as a ring of its first few states.
func drawStates(p graph.Pen, m machine.Machine) {
	count := min(len(m.States), 6)
	at := func(state int) graph.Pt {
		return graph.P(120, 90).Add(graph.Polar(min(60, 60*float64(count-1)), 2*math.Pi*float64(state)/float64(count)))
	}
	for from, state := range m.States[:count] {
		for _, to := range state.Next {
			if to < count {
				p.Line(at(from), at(to), 4, ui.Muted)
			}
		}
	}
	for state := range count {
		art.Ball(p, at(state), 22, ui.Either(state == m.Start, art.Amber, art.Blue))
	}
}
