package rpsduel

import (
	"fmt"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/opponents"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// machineTab is a match of a machine, drawn or built, against the player or another opponent.
type machineTab struct {
	env     ui.Env
	seed    uint64
	machine machine.Machine
	// built is set for a machine from the workshop, and rivalName for one that plays the computer.
	built     bool
	rivalName string
	rival     rps.Opponent

	workshop *workshop

	player  *machine.Player
	duel    *duel
	peeking bool
	// back is how many rounds before the last the replay stands.
	back int
}

func newMachineTab(env ui.Env) *machineTab {
	s := &machineTab{env: env}
	s.draw(10, 3)
	return s
}

// draw takes numbers that the set-up has kept within the rules' limits.
func (s *machineTab) draw(rounds, states int) {
	seed := s.env.Seed()
	drawn, _ := machine.Random(states, ui.Seeded(seed))
	s.start(drawn, false, "", rounds, seed)
}

func (s *machineTab) start(m machine.Machine, built bool, rivalName string, rounds int, seed uint64) {
	*s = machineTab{env: s.env, workshop: s.workshop, seed: seed, machine: m, built: built, rivalName: rivalName, player: machine.NewPlayer(m), peeking: built}
	names := [2]string{"You", "Machine"}
	if rivalName != "" {
		s.rival, _ = opponents.New(rivalName, len(m.States), ui.Seeded(seed))
		names[0] = ui.Either(rivalName == "machine", "Rival", ui.Capital(rivalName))
	}
	s.duel = newDuel(s.env, newMatch(s.player, rounds), names)
}

func (s *machineTab) setUp() {
	states := len(s.machine.States)
	askRounds(s.env, s.duel.match.Length(), func(n *graph.Node, r *graph.Rect) {
		ui.Stepper{Label: "States", Value: states, Min: 1, Max: machine.MaxStates, OnChange: func(v int) { states = v }}.Build(n, r.CutTop(ui.Target, ui.Pad))
		r.CutTop(n.Paragraph("A new machine is drawn at random. The more states it has, the harder it is to learn.", *r, ui.Note), 0)
	}, func(rounds int) { s.draw(rounds, states) })
}

func (s *machineTab) rivalPlays() (rps.Round, error) {
	round, err := s.duel.match.Play(s.rival.Choose())
	s.rival.Observe(round.Human, round.CPU)
	return round, err
}

func (s *machineTab) Tick(float64) {
	d := s.duel
	if d.tick(); s.rival != nil && !d.pumping() && !d.over() && s.env.Stage().Now() > d.revealedAt+0.6 {
		d.begin(s.rivalPlays)
	}
}

// skip plays a hundred rounds at most, which even the champion does within a few frames.
func (s *machineTab) skip() {
	for i := 0; i < 100 && !s.duel.match.Over(); i++ {
		_, _ = s.rivalPlays() // the match is not over
	}
	s.duel.catchUp()
}

func (s *machineTab) open() bool { return s.peeking || s.duel.over() }

func (s *machineTab) Build(n *graph.Node) {
	gutter := ui.Gutter(n)
	arena, choices, side := layOut(n, graph.Clamp(n.Bounds.W*0.33, 320, 440), n.Bounds.H*0.55)
	buttons := side.CutBottom(ui.Target, gutter)
	history := side.CutBottom(ui.Either(ui.Narrow(n), 74, graph.Clamp(side.H*0.3, 122, 170)), gutter)
	s.duel.buildArena(n, arena, ui.Either(s.open(), s.duel.why(), ""))
	switch {
	case s.duel.over():
		s.buildReplay(n, choices)
	case s.rival != nil:
		ui.Button{Label: ui.Either(s.duel.match.Length()-s.duel.revealed > 100, "Skip 100 rounds", "Skip to the end"), OnTap: s.skip}.Build(n, choices)
	default:
		s.duel.buildChoices(n, choices)
	}
	s.buildInside(n, side)
	s.duel.buildHistory(n, ui.Panel(n.Pen, history, ui.Either(ui.Narrow(n), "", "History")), func(round int) string {
		path := s.player.Path()
		return ui.Either(s.open(), fmt.Sprintf("state %d → %d", path[round], path[round+1]), "")
	})
	first := ui.Button{ID: "peek", Label: ui.Either(s.peeking, "Cover", "Peek"), Keys: ui.Keys("d"), OnTap: func() { s.peeking = !s.peeking }}
	if s.duel.over() {
		first.Label, first.OnTap = "Lessons", func() { s.env.Show(ui.Message(s.env, "What was possible", s.lessons())) }
	}
	ui.Row(n, buttons, first, ui.Button{Label: ui.Either(s.open(), "Edit", "Build"), Keys: ui.Keys("b"), OnTap: s.openWorkshop}, s.duel.newMatchButton(s.setUp))
}

// buildReplay steps the diagram through the finished match.
func (s *machineTab) buildReplay(n *graph.Node, panel graph.Rect) {
	rounds := s.duel.rounds()
	n.Fill(panel, ui.Corner, ui.Surface)
	r := graph.Around(panel.Centre(), panel.W-2*ui.Gap, min(panel.H-ui.Gap, 96))
	row := r.CutBottom(ui.Target, 0)
	text := fmt.Sprintf("Replay: the start. The best possible was %d wins of %[1]d.", len(rounds))
	if at := len(rounds) - s.back; at > 0 && s.back > 0 {
		text = fmt.Sprintf("Round %d: %v against its %v sent it to state %d.", at, rounds[at-1].Human, rounds[at-1].CPU, s.player.Path()[at])
	} else if at > 0 {
		text = fmt.Sprintf("Replay the match. The best possible was %d wins of %[1]d.", len(rounds))
	}
	n.Label(text, r, ui.Note.Sized(14).In(ui.Ink).Centred())
	ui.Row(n, row.CutLeft(104, ui.Gap),
		ui.Button{Label: "Back", Icon: ui.StepBackIcon, Keys: ui.Keys("Left"), Disabled: s.back == len(rounds), OnTap: func() { s.back++ }},
		ui.Button{Label: "Forward", Icon: ui.StepIcon, Keys: ui.Keys("Right"), Disabled: s.back == 0, OnTap: func() { s.back-- }},
	)
	ui.Slider{Name: "Replay", Value: float64(len(rounds) - s.back), Max: float64(len(rounds)), Step: 1, OnChange: func(v float64) { s.back = len(rounds) - int(v+0.5) }}.Build(n, row)
}

func (s *machineTab) lessons() string {
	const mostListed = 12
	list := func(count int, item func(int) string, joint string) string {
		items := make([]string, min(count, mostListed))
		for i := range items {
			items[i] = item(i)
		}
		return strings.Join(items, joint) + ui.Either(count > mostListed, joint+"…", "")
	}
	rounds := s.duel.match.Length()
	answer := s.machine.Answer(min(rounds, mostListed))
	text := fmt.Sprintf("A machine leaves nothing to chance, so all %s could have been won: %s\n", ui.Count(rounds, "round"), list(rounds, func(i int) string { return initial(answer[i]) }, " "))
	for _, move := range rps.Moves() {
		loop := s.machine.LoopAgainst(move)
		text += fmt.Sprintf("\nAlways %v: %s it loops through state %s. On each lap you win %d, tie %d and lose %d.\n", move,
			ui.Either(loop.After == 0, "from the start", "after "+ui.Count(loop.After, "round")),
			list(len(loop.States), func(i int) string { return fmt.Sprint(loop.States[i]) }, " → "), loop.Lap.Wins, loop.Lap.Ties, loop.Lap.Losses)
	}
	return strings.TrimSpace(text)
}

func (s *machineTab) buildInside(n *graph.Node, panel graph.Rect) {
	path := s.player.Path()[:s.duel.revealed+1-s.back]
	d := diagram{Machine: s.machine, current: path[len(path)-1], previous: -1, most: statesThatFit(panel)}
	if len(path) > 1 {
		d.previous = path[len(path)-2]
	}
	caption := "Inside the machine"
	if s.open() && !d.whole() {
		caption = fmt.Sprintf("Around state %d of %d", d.current, len(d.States))
	}
	r := ui.Panel(n.Pen, panel, caption)
	if !s.built {
		n.Text(fmt.Sprint("seed ", s.seed), graph.P(r.Right(), panel.Y+22), ui.Note.Sized(12).Right())
	}
	if s.open() {
		d.build(n, r)
		return
	}
	n.Fill(r, ui.Gap, ui.Background)
	cover := graph.Around(r.Centre(), min(r.W-2*ui.Pad, 280), 116)
	drawLock(n.At(cover.CutTop(48, ui.Gap).Centre(), 1.2), ui.Muted)
	n.Paragraph(fmt.Sprintf("A machine of %s. Its diagram gives the next move away, so it is covered until the match ends.",
		ui.Count(len(d.States), "state")), cover, ui.Note.Centred())
}
