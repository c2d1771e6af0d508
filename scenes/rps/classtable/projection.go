package classtable

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/room"
	"quartet/engine/rps/census"
	"quartet/engine/rps/nash"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// projection shows the table while the class gathers and chooses, and the class's mix after a reveal.
// It reads only rounds that have been revealed, so it cannot give a choice away.
type projection struct {
	lecture contract.Lecture
	// game is the table of the round that is being played, or of the next.
	game nash.Game
	// censuses has each table that has been played, and shown is the place of the one on the screen, or -1 for the game if it is not among them.
	censuses []census.Census
	shown    int
	onMix    bool
	// targets are the equilibria of that census, and target is the place of the one whose fractions are given.
	targets []nash.Equilibrium
	target  int
	moment  moment
}

// moment is what must change for the projector to turn by itself, from whatever the teacher has chosen to show.
type moment struct {
	open, finished bool
	round, told    int
	table          string
}

func newProjection(_ contract.Env, lecture contract.Lecture) contract.Projection {
	return &projection{lecture: lecture, moment: moment{round: -1}}
}

func (p *projection) Tick(float64) {}

func (p *projection) Show() {
	class, rounds := p.lecture.Class(), p.lecture.Rounds()
	now := moment{class.Open(), class.Phase == room.Finished, class.Round, len(rounds), fmt.Sprint(class.Terms)}
	if now == p.moment {
		return
	}
	p.moment, p.game, p.censuses = now, gameOf(class.Terms), census.Take(rounds)
	if now.finished {
		p.turnTo(len(p.censuses) - 1)
	} else {
		p.turnTo(slices.IndexFunc(p.censuses, func(c census.Census) bool { return c.SameAs(p.game) }))
	}
	// After a reload, the rounds come a moment later than the view.
	p.onMix = p.shown >= 0 && (now.finished || !now.open && p.shown == len(p.censuses)-1 && now.told >= class.Told)
}

func (p *projection) turnTo(shown int) {
	p.shown = shown
	if shown < 0 {
		return
	}
	p.targets = p.censuses[shown].Targets()
	if p.target >= len(p.targets) {
		p.target = 0
	}
}

func (p *projection) Buttons() (buttons []ui.Button) {
	if p.shown >= 0 {
		buttons = append(buttons, ui.Button{ID: "view", Label: ui.Either(p.onMix, "The table", "The mix"), Keys: ui.Keys("t"), OnTap: func() { p.onMix = !p.onMix }})
	}
	if count := len(p.censuses); count > 1 && p.moment.finished {
		buttons = append(buttons, ui.Button{Label: "Other table", OnTap: func() { p.turnTo((p.shown + count - 1) % count) }})
	}
	return buttons
}

func (p *projection) Build(n *graph.Node, r graph.Rect) {
	size := graph.Clamp(min(r.W/24, r.H/20), 13, 30)
	game := p.game
	if p.shown >= 0 && p.moment.finished {
		game = p.censuses[p.shown].Game
	}
	if game.Name() != p.lecture.Class().Title { // which is above the panel
		n.Heading().Label(game.Name(), r.CutTop(1.5*size, 0), ui.Title.Sized(1.1*size).Centred())
	}
	if p.onMix {
		p.buildMix(n, r, size)
		return
	}
	grid := gridOf(game)
	note := ui.Either(game.Symmetric(), "Your points are in amber, and your partner's in blue.", "Rows earn the amber points, and Columns the blue.")
	n.Block(note, r.CutBottom(1.6*size, 4), ui.Caption.Sized(0.9*size).In(ui.Ink).Centred())
	grid.Build(n, r)
}

func (p *projection) buildMix(n *graph.Node, r graph.Rect, size float64) {
	shown := p.censuses[p.shown]
	latest := shown.Rounds[len(shown.Rounds)-1]
	n.Block(countedWords(latest), r.CutBottom(1.5*size, 2), ui.Caption.Sized(0.85*size).Centred())
	p.buildLegend(n, &r, size)
	places := r.Columns(len(latest.Chosen), 2*size) // or one side's figures read on into the other's names
	if r.H > 1.1*r.W {
		places = r.Grid(1, len(latest.Chosen), ui.Gap)
	}
	for role, place := range places {
		c := chart{census: shown, role: role, targets: p.targets, target: p.target, size: max(13, min(size, place.W/15))}
		c.build(n.Child(role, place), place)
	}
}

func countedWords(round census.Round) string {
	words := fmt.Sprintf("Round %d: %s.", round.Number, wording.Count(round.Choices(), "choice"))
	var left []string
	if round.Absent > 0 {
		left = append(left, fmt.Sprint(round.Absent, " absent"))
	}
	if round.Computers > 0 {
		left = append(left, wording.Count(round.Computers, "computer partner"))
	}
	if left != nil {
		words += " Left out: " + strings.Join(left, ", ") + "."
	}
	return words
}

// buildLegend takes the top of an area for what the marks mean, and the way to the next equilibrium.
func (p *projection) buildLegend(n *graph.Node, area *graph.Rect, size float64) {
	count, words := len(p.targets), "equilibrium"
	r := area.CutTop(ui.Either(count > 1, ui.Target, 1.3*size), 2)
	if count > 1 {
		words = fmt.Sprintf("equilibrium %d of %d", p.target+1, count)
		arena.NextEquilibriumButton(&p.target, count).Build(n, r.CutRight(ui.Target, ui.Gap))
	}
	style := ui.Strong.Sized(0.9 * size)
	art.Ball(n.Pen, r.CutLeft(size, 4).Centre(), 0.4*size, art.Blue)
	n.Label("the class", r.CutLeft(style.Width("the class")+1, size), style)
	drawStar(n.Pen, r.CutLeft(size, 4).Centre(), 0.55*size)
	n.Label(words, r, style)
}
