package triangles

import (
	"fmt"
	"math"
	"slices"

	"quartet/engine/room"
	"quartet/engine/triangles/classgame"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// classPage is what the projector shows of a tournament.
type classPage int

const (
	pairingsPage classPage = iota
	boardPage
	mistakesPage
)

// classProjection is a tournament on the projector. It implements contract.Projection.
type classProjection struct {
	env     contract.Env
	lecture contract.Lecture
	page    classPage
	// round and open are as last shown.
	round int
	open  bool
	// pairings are the latest round's, and chosen is the one whose board is shown. A line was last drawn on that at movedAt.
	pairings   []pairing
	chosen     int
	movedAt    float64
	lastClocks [2]string
	mistakes   classMistakes
}

func newClassProjection(env contract.Env, lecture contract.Lecture) contract.Projection {
	return &classProjection{env: env, lecture: lecture, mistakes: classMistakes{env: env, lecture: lecture, tallies: map[int]classgame.Tally{}}}
}

func (p *classProjection) Show() {
	class := p.lecture.Class()
	if class.Present == nil {
		return
	}
	if class.Round != p.round {
		p.pairings = nil
		p.choose(0)
	}
	if class.Round != p.round || class.Open() != p.open {
		p.page = ui.Either(class.Open(), pairingsPage, mistakesPage)
	}
	p.round, p.open = class.Round, class.Open()
	p.follow(class.Present)
	p.mistakes.show()
}

// follow plays again only the games that have changed, since a hall has hundreds.
func (p *classProjection) follow(round *room.Round) {
	var pairings []pairing
	for _, group := range round.Groups {
		if !isPair(group) {
			continue
		}
		i := len(pairings)
		if i < len(p.pairings) && slices.Equal(group.Moves, p.pairings[i].Moves) {
			pairings = append(pairings, pairing{group, p.pairings[i].game})
			continue
		}
		if i < len(p.pairings) && i == p.chosen {
			p.movedAt = p.env.Stage().Now()
		}
		pairings = append(pairings, pairing{group, classgame.Replay(round.Terms, group.Moves)})
	}
	p.pairings, p.chosen = pairings, max(0, min(p.chosen, len(pairings)-1))
}

func (p *classProjection) choose(index int) { p.chosen, p.movedAt = index, graph.Never }

// clocks returns those of the board that is shown. There are none once its game is over.
func (p *classProjection) clocks() (faces [2]string) {
	if p.page != boardPage || len(p.pairings) == 0 || p.pairings[p.chosen].Over {
		return faces
	}
	for seat, place := range p.pairings[p.chosen].Places {
		faces[seat] = clockOf(p.lecture, place).time
	}
	return faces
}

func (p *classProjection) Tick(float64) {
	if faces := p.clocks(); faces != p.lastClocks {
		p.lastClocks = faces
		p.env.Stage().Invalidate()
	}
}

// Buttons lead to the pages that are not shown.
func (p *classProjection) Buttons() (buttons []ui.Button) {
	if len(p.pairings) == 0 {
		return nil
	}
	labels := []string{pairingsPage: "Results", boardPage: "Boards", mistakesPage: "Mistakes"}
	if p.open {
		labels = []string{pairingsPage: "Pairings", boardPage: "Boards"}
	}
	for page, label := range labels {
		if classPage(page) != p.page {
			buttons = append(buttons, ui.Button{Label: label, ID: fmt.Sprint("page ", len(buttons)), OnTap: func() { p.page = classPage(page) }})
		}
	}
	return buttons
}

func (p *classProjection) Build(n *graph.Node, r graph.Rect) {
	switch {
	case len(p.pairings) == 0:
		p.buildHowToPlay(n, r)
	case p.page == boardPage:
		p.buildBoard(n.Child(boardPage, r), r)
	case p.page == mistakesPage:
		p.mistakes.build(n.Child(mistakesPage, r), r)
	default:
		p.buildPairings(n.Child(pairingsPage, r), r)
	}
}

// hallSize is that of words on the projector: as large as an area allows.
func hallSize(r graph.Rect) float64 { return math.Round(graph.Clamp(min(r.W/24, r.H/15), 15, 26)) }

func (p *classProjection) buildHowToPlay(n *graph.Node, r graph.Rect) {
	terms, _ := classgame.ReadTerms(p.lecture.Class().Terms)
	size := hallSize(r)
	n.Heading().Label("How to play", r.CutTop(1.7*size, 0), ui.Title.Sized(1.3*size))
	n.Block(explainTerms(terms), r.CutBottom(3*size, ui.Gap), ui.Body.Sized(0.85*size).In(ui.Muted))
	board.Picture(n.Muted().Fitted(r.CutRight(0.36*r.W, ui.Gap), art.PictureWidth, art.PictureHeight), 1)
	rules := []string{"Take turns to join two neighbouring points.", "Close a triangle to score it, and then draw again.", "Most triangles wins."}
	for i, row := range r.Grid(1, len(rules), 0) {
		n.Label(fmt.Sprint(i+1), row.CutLeft(1.4*size, 0), ui.Title.Sized(1.4*size).In(ui.Amber))
		n.Block(rules[i], row, ui.Title.Sized(1.1*size))
	}
}

// pager is a title between two arrows, which step through some things and come round again.
type pager struct {
	noun, title, note string
	index, count      int
	turn              func(index int)
}

func (p pager) build(n *graph.Node, r graph.Rect, size float64) {
	arrow := func(label string, icon ui.Icon, key graph.Key, by int) ui.Button {
		return ui.Button{Label: label + p.noun, Icon: icon, Keys: ui.Keys(key), Repeats: true, Disabled: p.count < 2, OnTap: func() {
			p.turn((p.index + by + p.count) % p.count)
		}}
	}
	arrow("Previous ", ui.StepBackIcon, "Left", -1).Build(n, r.CutLeft(ui.Target, 4))
	arrow("Next ", ui.StepIcon, "Right", 1).Build(n, r.CutRight(ui.Target, 4))
	if p.note != "" {
		n.Label(p.note, r.CutBottom(20, 0), ui.Caption.Sized(max(13, 0.7*size)).Centred())
		size = min(size, 18)
	}
	n.Heading().Label(p.title, r, ui.Title.Sized(1.25*size).In(art.Amber.Light).Centred())
}
