package mines

import (
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// raceForm asks which field a race is to be on.
type raceForm struct {
	env contract.Env
	// chosen is a place among the levels, or the one after them for the sandbox's field.
	chosen int
	// own is the sandbox's field, and par says whether it can be passed.
	own *mines.Field
	par parFinder
}

func (f *raceForm) show(own *mines.Field) {
	f.own = own
	f.choose(f.chosen)
	f.env.Show(&ui.Dialog{Title: "Race on which field?", Width: 480, Body: f.build, Actions: f.actions})
}

func (f *raceForm) onOwnField() bool { return f.chosen == len(race.Levels()) }

func (f *raceForm) choose(place int) {
	f.chosen = place
	if f.onOwnField() && race.CheckField(f.own) == nil {
		f.par.watch(f.env.Stage(), f.own)
	}
}

func (f *raceForm) build(n *graph.Node) float64 {
	choice := ui.Choice{ID: "field", Chosen: f.chosen, OnChoose: f.choose}
	for _, level := range race.Levels() {
		choice.Options = append(choice.Options, wording.Capital(level.ID))
	}
	choice.Options = append(choice.Options, "My field")
	about := layout.Sized(0, 64, func(n *graph.Node, r graph.Rect) { n.Paragraph(f.about(), r, ui.Body) })
	return body(layout.Sized(0, ui.Target, choice.Build), about)(n)
}

func (f *raceForm) about() string {
	if !f.onOwnField() {
		return fmt.Sprintf("A fresh field of %d mines, which neither of you has seen. It can be cleared.", race.Levels()[f.chosen].Mines)
	}
	if err := race.CheckField(f.own); err != nil {
		return wording.Sentence(err.Error()) + " Paint one in the Sandbox."
	}
	return fmt.Sprintf("The Sandbox's field: %s. Your script there is not sent. %s", measures(f.own), wording.Sentence(f.par.of(f.own)))
}

func (f *raceForm) actions() []ui.Button {
	next := ui.EnterButton("Next", ui.Dismissing(f.env, func() { f.env.Invite(f.proposal()) }))
	next.Disabled = f.onOwnField() && race.CheckField(f.own) != nil
	return []ui.Button{next}
}

func (f *raceForm) proposal() contract.Proposal {
	const fewMines = 4
	proposal := contract.Proposal{Kind: kinds.Race.ID}
	count, where := f.own.Count(), "your field"
	if f.onOwnField() {
		proposal.Terms = timeline.Terms{race.FieldTerm: f.own.OneLine()}
	} else {
		level := race.Levels()[f.chosen]
		proposal.Terms = timeline.Terms{race.LevelTerm: level.ID}
		count, where = level.Mines, "a fresh field"
	}
	proposal.About = fmt.Sprintf("A race on %s of %s. You both write at once, and the higher score wins.", where, wording.Count(count, "mine"))
	for _, minutes := range ui.Either(count <= fewMines, []int{2, 5, 10}, []int{5, 10, 20}) {
		proposal.Clocks = append(proposal.Clocks, room.Clock{Seconds: 60 * minutes})
	}
	return proposal
}
