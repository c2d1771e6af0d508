package classes

import (
	"fmt"
	"slices"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// endingButton asks first while most students may still be playing, since a round cannot be opened again.
func (p *projector) endingButton(label string, verb room.Verb) ui.Button {
	button := p.verbButton(label, verb)
	button.OnTap = func() {
		class := p.line.Class()
		done, people := peopleDone(class)
		_, timed := timeLeft(p.line) // against a timer nobody is done: they go on improving what they have
		if class.Phase == room.Playing && (2*done < people || timed && people > 0) {
			p.askToEnd(verb)
		} else {
			p.command(room.Command{Do: verb})
		}
	}
	return button
}

// askToEnd follows the round, which goes on under the question and may end there.
func (p *projector) askToEnd(verb room.Verb) {
	round := p.line.Class().Round
	goesOn := func() bool { return p.line.Class().Round == round && p.line.Class().Phase == room.Playing }
	end := ui.Dismissing(p.env, func() { p.command(room.Command{Do: verb}) })
	dialog := ui.Message(p.env, "End the round already?", "")
	dialog.Body = func(n *graph.Node) float64 {
		return n.Paragraph(ui.Either(goesOn(), p.whyWait(), "The round has ended meanwhile."), n.Bounds, ui.Body)
	}
	dialog.Actions = func() []ui.Button {
		return []ui.Button{
			ui.EnterButton(ui.Either(goesOn(), "Cancel", "OK"), p.env.Dismiss),
			{Label: "End it anyway", Tint: art.Danger.Light, Disabled: !goesOn(), OnTap: end},
		}
	}
	p.env.Show(dialog)
}

// whyWait says how far the students are.
func (p *projector) whyWait() string {
	class := p.line.Class()
	done, people := peopleDone(class)
	words := fmt.Sprintf("So far %d of %d %s", done, people, p.activity.Done)
	if slices.ContainsFunc(class.Students, func(s room.Student) bool { return s.Computer }) {
		words += ", not counting the computers"
	}
	if left, timed := timeLeft(p.line); timed {
		words += ". There is " + wording.Clock(left) + " left to work"
	}
	return words + ". A round cannot be opened again."
}

// peopleDone counts the students of the latest round, and those who are done. Computer students are left out.
func peopleDone(class *room.Class) (done, people int) {
	if class.Present == nil {
		return 0, 0
	}
	for _, group := range class.Present.Groups {
		for _, place := range group.Places {
			if class.Student(place.Student).Computer {
				continue
			}
			people++
			if place.Done {
				done++
			}
		}
	}
	return done, people
}
