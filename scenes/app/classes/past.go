package classes

import (
	"fmt"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// Past shows a class that was kept, round by round. It is a contract.View and a contract.Ticker.
type Past struct {
	frame
	whole, shown results.Results
}

// NewPast opens on the last round. The results must have one.
func NewPast(env contract.Env, activity *contract.Activity, kept results.Results) *Past {
	p := &Past{whole: kept, shown: kept.Until(len(kept.Rounds))}
	p.frame = frame{env: env, lecture: p}
	p.projection = activity.NewProjection(env, p)
	p.projection.Show()
	return p
}

func (p *Past) Class() *room.Class   { return &p.shown.Class }
func (p *Past) Rounds() []room.Round { return p.shown.Rounds }
func (*Past) Since() time.Duration   { return 0 }
func (*Past) Connected() bool        { return true }
func (p *Past) Tick(seconds float64) { p.projection.Tick(seconds) }

func (p *Past) stepButton(label string, icon ui.Icon, key graph.Key, by int) ui.Button {
	round := len(p.shown.Rounds) + by
	return ui.Button{Label: label, Icon: icon, Keys: ui.Keys(key), Repeats: true, Disabled: round < 1 || round > len(p.whole.Rounds), OnTap: func() {
		p.shown = p.whole.Until(round)
		p.projection.Show()
	}}
}

func (p *Past) Build(n *graph.Node) {
	leaders, buttons := p.arrange(n)
	round := fmt.Sprintf("Round %d of %d", len(p.shown.Rounds), len(p.whole.Rounds))
	steps := layout.Row(
		layout.Button(p.stepButton("Earlier round", ui.StepBackIcon, "PageUp", -1)),
		layout.Sized(150, ui.Target, func(n *graph.Node, r graph.Rect) { n.Label(round, r, ui.Heading.Centred()) }),
		layout.Button(p.stepButton("Later round", ui.StepIcon, "PageDown", 1)),
	)
	actions := []layout.Part{steps}
	for _, button := range append(buttons, saveButton(p.env, p.whole)) {
		actions = append(actions, layout.Button(button))
	}
	title := layout.If(ui.FormOf(n) != ui.Short, layout.Heading(p.shown.Class.Title, ui.Title.Centred()))
	layout.Column(title, layout.Row(p.stage(), leaders), layout.Flow(actions...)).Build(n, n.Bounds)
}
