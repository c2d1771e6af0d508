package mines

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// classPlan is the teacher's choice of a field and a timer. It never shows the field or its par, since the class may be watching.
type classPlan struct {
	env     contract.Env
	options []fieldOption
	chosen  int
	minutes int
	par     parFinder
}

// fieldOption is a level of fresh fields, or one field.
type fieldOption struct {
	label, about string
	terms        timeline.Terms
	// field is nil for a level.
	field *mines.Field
}

func newClassPlan(env contract.Env, terms timeline.Terms) contract.Plan {
	p := &classPlan{env: env, minutes: race.UsualSeconds / 60}
	if seconds, err := strconv.Atoi(terms[race.SecondsTerm]); err == nil {
		p.minutes = max(1, seconds/60)
	}
	for _, level := range race.Levels() {
		p.options = append(p.options, fieldOption{
			label: wording.Capital(level.ID), terms: timeline.Terms{race.LevelTerm: level.ID},
			about: fmt.Sprintf("Each round has a fresh field of %d mines, which nobody has seen. It can be cleared.", level.Mines),
		})
	}
	if own, err := kinds.FieldToRace(env.Library(), sandboxSlot); err == nil {
		p.offer("My field", "The Sandbox's field", own)
	}
	if given, err := race.ParseField(terms[race.FieldTerm]); err == nil && p.find(terms) < 0 {
		p.offer("Same", "The field that you gave before", given)
	}
	p.choose(max(0, p.find(terms)))
	return p
}

func (p *classPlan) offer(label, whose string, field *mines.Field) {
	p.options = append(p.options, fieldOption{
		label: label, field: field, terms: timeline.Terms{race.FieldTerm: field.OneLine()},
		about: fmt.Sprintf("%s: %s. Each round is on it, until you change that.", whose, measures(field)),
	})
}

// find returns the place of the option that some terms chose, or -1.
func (p *classPlan) find(terms timeline.Terms) int {
	return slices.IndexFunc(p.options, func(option fieldOption) bool {
		if level := terms[race.LevelTerm]; level != "" {
			return option.terms[race.LevelTerm] == level
		}
		return option.field != nil && option.terms[race.FieldTerm] == terms[race.FieldTerm]
	})
}

func (p *classPlan) choose(place int) {
	p.chosen = place
	if field := p.options[place].field; field != nil {
		p.par.watch(p.env.Stage(), field)
	}
}

func (p *classPlan) Terms() timeline.Terms {
	terms := maps.Clone(p.options[p.chosen].terms)
	terms[race.SecondsTerm] = strconv.Itoa(60 * p.minutes)
	return terms
}

func (p *classPlan) about() string {
	option := p.options[p.chosen]
	switch {
	case len(p.options) == len(race.Levels()):
		return option.about + " For a field of your own, paint it first in Mine clearing's Sandbox."
	case option.field != nil && p.par.none && !p.par.search.Running():
		return option.about + " " + wording.Sentence(p.par.of(option.field))
	}
	return option.about
}

func (p *classPlan) Layout(n *graph.Node) layout.Part {
	choice := ui.Choice{ID: "field", Chosen: p.chosen, OnChoose: p.choose}
	for _, option := range p.options {
		choice.Options = append(choice.Options, option.label)
	}
	timer := ui.Stepper{Label: "Minutes to write", Value: p.minutes, Min: 1, Max: race.MostSeconds / 60, Fine: true, OnChange: func(minutes int) { p.minutes = minutes }}
	about := func(n *graph.Node, r graph.Rect) { n.Paragraph(p.about(), r, ui.Body) }
	return layout.Column(
		layout.Sized(0, ui.Target, choice.Build),
		layout.Sized(0, ui.Either(ui.FormOf(n) == ui.Upright, 86.0, 44), about), // fixed, so that a choice moves no control
		layout.Sized(0, ui.Target, timer.Build),
	)
}
