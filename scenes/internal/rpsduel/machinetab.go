package rpsduel

import (
	"fmt"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// machineTab is a match against a random machine.
type machineTab struct {
	env     ui.Env
	seed    uint64
	machine machine.Machine
	player  *machine.Player
	duel    *duel
	peeking bool
}

func newMachineTab(env ui.Env) *machineTab {
	s := &machineTab{env: env}
	s.start(10, 3)
	return s
}

// start takes numbers that the set-up has kept within the rules' limits.
func (s *machineTab) start(rounds, states int) {
	s.seed, s.peeking = s.env.Seed(), false
	s.machine, _ = machine.Random(states, ui.Seeded(s.seed))
	s.player = machine.NewPlayer(s.machine)
	match, _ := rps.NewMatch(s.player, rounds)
	s.duel = newDuel(s.env, match, [2]string{"You", "Machine"})
}

func (s *machineTab) setUp() {
	rounds, states := s.duel.match.Length(), len(s.machine.States)
	s.env.Show(&ui.Dialog{
		Title: "New match", Width: 400,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			ui.Stepper{Label: "Rounds", Value: rounds, Min: 1, Max: rps.MaxRounds, OnChange: func(v int) { rounds = v }}.Build(n, r.CutTop(ui.Target, ui.Gap))
			ui.Stepper{Label: "States", Value: states, Min: 1, Max: machine.MaxStates, OnChange: func(v int) { states = v }}.Build(n, r.CutTop(ui.Target, ui.Pad))
			r.CutTop(n.Paragraph("A new machine is drawn at random. The more states it has, the harder it is to learn.", r, ui.Note), 0)
			return r.Y - n.Bounds.Y
		},
		Actions: func() []ui.Button {
			return []ui.Button{{Label: "Start", Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() { s.env.Dismiss(); s.start(rounds, states) }}}
		},
	})
}

func (s *machineTab) Tick(float64) { s.duel.tick() }

func (s *machineTab) open() bool { return s.peeking || s.duel.over() }

func (s *machineTab) Build(n *graph.Node) {
	area, gutter := n.Bounds, ui.Gutter(n)
	var side, choices, history, buttons graph.Rect
	if ui.Narrow(n) {
		buttons = area.CutBottom(ui.Target, gutter)
		history = area.CutBottom(ui.Either(area.H > 680, 98.0, 74), gutter)
		side = area.CutBottom(area.H*0.39, gutter)
		choices = area.CutBottom(88, gutter)
	} else {
		side = area.CutRight(graph.Clamp(area.W*0.33, 300, 440), gutter)
		choices = area.CutBottom(graph.Clamp(area.H*0.24, 112, 160), gutter)
		buttons = side.CutBottom(ui.Target, gutter)
		history = side.CutBottom(graph.Clamp(side.H*0.3, 122, 170), gutter)
	}
	s.duel.buildArena(n, area)
	s.duel.buildChoices(n, choices)
	s.buildInside(n, side)
	s.duel.buildHistory(n, ui.Panel(n.Pen, history, "History"), func(round int) string {
		path := s.player.Path()
		return ui.Either(s.open(), fmt.Sprintf("state %d → %d", path[round], path[round+1]), "")
	})
	ui.Row(n, buttons,
		ui.Button{ID: "peek", Label: ui.Either(s.peeking, "Cover", "Peek"), Keys: ui.Keys("d"), Disabled: s.duel.over(), OnTap: func() { s.peeking = !s.peeking }},
		ui.Button{Label: "New match", Look: ui.Either(s.duel.over(), ui.Primary, ui.Plain), Keys: ui.Keys("n"), OnTap: s.setUp},
	)
}

func (s *machineTab) buildInside(n *graph.Node, panel graph.Rect) {
	path := s.player.Path()[:s.duel.revealed+1]
	d := diagram{Machine: s.machine, current: path[len(path)-1], previous: -1, most: statesThatFit(panel)}
	if len(path) > 1 {
		d.previous = path[len(path)-2]
	}
	caption := "Inside the machine"
	if s.open() && !d.whole() {
		caption = fmt.Sprintf("Around state %d of %d", d.current, len(d.States))
	}
	r := ui.Panel(n.Pen, panel, caption)
	n.Text(fmt.Sprint("seed ", s.seed), graph.P(r.Right(), panel.Y+22), ui.Note.Sized(12).Right())
	if s.open() {
		d.build(n, r)
		return
	}
	n.Fill(r, ui.Gap, ui.Background)
	cover := graph.Around(r.Centre(), min(r.W-2*ui.Pad, 280), 124)
	drawLock(n.At(cover.CutTop(48, ui.Gap).Centre(), 1.2), ui.Muted)
	n.Paragraph(fmt.Sprintf("A machine of %s. Its diagram gives the next move away, so it is covered until the match ends.",
		ui.Count(len(d.States), "state")), cover, ui.Note.Centred())
}

func drawLock(p graph.Pen, colour graph.Colour) {
	p.Outline(graph.R(-8, -16, 16, 24), 8, 3, colour)
	p.Fill(graph.R(-13, -4, 26, 20), 4, colour)
	p.Disc(graph.P(0, 6), 3, ui.Background)
}
