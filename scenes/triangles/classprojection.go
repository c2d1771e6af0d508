package triangles

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"quartet/engine/room"
	"quartet/engine/triangles"
	"quartet/engine/triangles/classgame"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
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
	pairings []pairing
	chosen   int
	movedAt  float64
	mistakes classMistakes
}

// pairing is a group, with its moves played.
type pairing struct {
	room.Group
	game triangles.Game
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

func (*classProjection) Tick(float64) {}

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

func (p *classProjection) buildPairings(n *graph.Node, r graph.Rect) {
	size, over := hallSize(r), 0
	for _, game := range p.pairings {
		if game.Over {
			over++
		}
	}
	title := fmt.Sprintf("Games over: %d of %d", over, len(p.pairings))
	if !p.open {
		title = fmt.Sprint("Results of round ", p.round)
	}
	n.Heading().Label(title, r.CutTop(1.5*size, 4), ui.Title.Sized(1.1*size).Centred())
	ui.List{ID: "pairings", Count: len(p.pairings), RowHeight: max(ui.Target+4, 2.3*size), Row: func(list *graph.Node, i int, r graph.Rect) {
		p.buildPairing(list.Child(i, r.Inset(0, 2)), i, size)
	}}.Build(n, r)
}

// buildPairing has a name at each end and the score between them. A tap shows the board.
func (p *classProjection) buildPairing(n *graph.Node, index int, size float64) {
	game := p.pairings[index]
	seats, position := classSeating(p.lecture.Class(), game.Group), game.game.Board()
	score := fmt.Sprintf("%d–%d", position.Score(triangles.First), position.Score(triangles.Second))
	n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Board ", index+1), Focusable: true, OnTap: func() {
		p.page = boardPage
		p.choose(index)
	}}
	n.Description = fmt.Sprintf("%s %s %s. %s", seats.Names[0], score, seats.Names[1], game.status(seats))
	pen, r := ui.Face(n, 10, ui.Background), n.Bounds.Inset(6, 0)
	ends := [2]graph.Rect{r.CutLeft(r.W/2-2*size, 0), r.CutRight(r.W-4*size, 0)}
	pen.Label(score, r, ui.Title.Sized(1.1*size).In(ui.Either(game.Over, ui.Ink, ui.Amber)).Centred())
	for seat, end := range ends {
		style, cutOuter := ui.Title.Sized(0.92*size), end.CutLeft
		if seat == 1 {
			style, cutOuter = style.Right(), end.CutRight
		}
		art.Face{Who: seats.Who[seat], Side: seat}.Draw(pen, cutOuter(1.6*size, 4).At(0.5, 0.54), 0.72*size)
		if note := game.note(seat); note != "" {
			pen.Label(note, end.CutBottom(0.44*end.H, 0).Moved(graph.P(0, -2)), style.Sized(max(12, 0.68*size)).In(ui.Either(game.wonBy(seat), ui.Good, ui.Muted)))
		}
		pen.Label(seats.Names[seat], end, style.In(ui.Either(game.wonBy(seat), ui.Good, ui.Ink)))
	}
}

func (g pairing) wonBy(seat int) bool { return g.Over && classgame.Winner(g.game, g.Group) == seat }

// note tells a seat's result in a word or two, and whether its student was away.
func (g pairing) note(seat int) string {
	var words []string
	_, ranOut := classgame.OutOfTime(g.Group)
	switch {
	case g.wonBy(seat):
		words = append(words, ui.Either(ranOut, "won on time", "won"))
	case g.Over && !g.wonBy(1-seat):
		words = append(words, "tied")
	}
	if g.Places[seat].Absent {
		words = append(words, "was away")
	}
	return strings.Join(words, ", ")
}

// status says whose move it is, or how the game ended.
func (g pairing) status(seats board.Seating) string {
	if ending := classEnding(g.game, g.Group, seats.Names); g.Over && ending != "" {
		return ending
	}
	words, _ := seats.Status(g.game)
	return words
}

func (p *classProjection) buildBoard(n *graph.Node, r graph.Rect) {
	game, size := p.pairings[p.chosen], hallSize(r)
	seats := classSeating(p.lecture.Class(), game.Group)
	cards := seats.Cards(game.game, "To draw")
	if game.Over {
		lightWinner(&cards, classgame.Winner(game.game, game.Group))
	}
	steps := pager{noun: "board", title: fmt.Sprintf("Board %d of %d", p.chosen+1, len(p.pairings)), index: p.chosen, count: len(p.pairings), turn: p.choose}
	if ending := classEnding(game.game, game.Group, seats.Names); game.Over && ending != "" {
		steps.note = ending
	}
	const besideFrom = 1.7 // an area so much wider than it is high has the players beside the board
	if r.W > besideFrom*r.H {
		side := r.CutRight(0.48*r.W, ui.Gap)
		steps.build(n, side.CutTop(ui.Target, ui.Gap), size)
		for _, card := range cards {
			card.BuildLow(n, side.CutTop(ui.LowCardHeight, ui.Gap))
		}
	} else {
		steps.build(n, r.CutTop(ui.Target, 4), size)
		players := layout.Enlarged(max(1, size/19), layout.Sized(0, ui.LowCardHeight, func(n *graph.Node, r graph.Rect) {
			for seat, slot := range r.Columns(2, ui.Gap) {
				cards[seat].BuildLow(n, slot)
			}
		}))
		players.Build(n, r.CutBottom(players.Height(r.W), 4))
	}
	board.View{Game: game.game, Seating: seats, MovedAt: p.movedAt}.Build(n.Child(p.chosen, r), r)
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
