package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/library/daily"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// menuButtons start with the way back to a game: to one with a friend, who may be waiting, before any other.
func (a *App) menuButtons() (buttons []ui.Button) {
	toRoom, inRoom := a.lobby.ResumeButton()
	switch last := a.lastPlayed(); {
	case inRoom:
		buttons = append(buttons, toRoom)
	case last != nil:
		buttons = append(buttons, ui.Button{Label: "Continue: " + last.Title, Look: ui.Primary, Keys: ui.Keys("Enter", "c"), OnTap: func() { a.Open(last.ID) }})
	}
	if len(a.teachers()) > 0 {
		buttons = append(buttons, a.todayButton())
	}
	return append(buttons, ui.Button{Label: "Your games", Keys: ui.Keys("y"), OnTap: a.showGames}, a.lobby.FriendsButton())
}

// cardCount is how many of the games have a card. Those that stand aside come after them.
func (a *App) cardCount() int {
	if i := slices.IndexFunc(a.games, func(game contract.Game) bool { return game.Aside }); i >= 0 {
		return i
	}
	return len(a.games)
}

func (a *App) buildMenu(n *graph.Node) {
	n.OnPaste = func(string) { a.Notify("The clipboard holds no link to a game.") }

	titleHeight := graph.Clamp(n.Bounds.H*0.17, 48, 130)
	area := n.Bounds.Inset(margin(n), margin(n))
	area = graph.Around(area.Centre(), min(area.W, 1232), min(area.H, ui.Either(ui.FormOf(n) == ui.Upright, 900.0, 660)))
	layout.Column(layout.Sized(0, titleHeight, buildTitle), layout.Fill(0, a.buildCards), a.backupOffer(n), layout.Buttons(a.menuButtons()...)).Build(n, area)
	a.buildSettingsButton(n, graph.R(n.Bounds.Right()-ui.Target-ui.Gap, 6, ui.Target, ui.Target))
	corner := graph.R(ui.Gap, 6, n.Bounds.W, ui.Target)
	for _, game := range a.games[a.cardCount():] {
		button := ui.Button{Label: game.Title, Look: ui.Quiet, OnTap: func() { a.Open(game.ID) }}
		button.Build(n, corner.CutLeft(button.Width(), ui.Gap))
	}
}

func buildTitle(n *graph.Node, r graph.Rect) {
	const name = "Quartet"
	style := ui.Shout.Sized(min(76, r.H*0.7, r.W/7.5)).In(ui.Ink)
	logoSize := 0.86 * style.Size
	left := r.Centre().Plus(-(logoSize+ui.Pad+style.Width(name))/2, 0)
	art.Logo(n.At(left.Plus(0, -logoSize/2), logoSize/44))
	n.Title().Text(name, left.Plus(logoSize+ui.Pad, 0), style)
}

func (a *App) buildCards(n *graph.Node, r graph.Rect) {
	columns := ui.Either(ui.FormOf(n) == ui.Upright, 1, a.cardCount())
	cards := make([]*graph.Node, a.cardCount())
	r = r.Inset(0, ui.Either(ui.FormOf(n) == ui.Wide, 12.0, 2))
	if columns > 1 { // a card is at most about as high again as it is wide
		r = graph.Around(r.Centre(), r.W, min(r.H, r.W/float64(columns)*0.8+150))
	}
	for i, cell := range r.Grid(columns, len(cards)/columns, ui.Gutter(n)) {
		cards[i] = a.buildCard(n, i, cell)
	}
	for i, card := range cards { // after the cards, which Tab so reaches first
		a.buildCardOffers(card, a.games[i])
	}
	n.OnShortcut = func(key graph.Key) bool {
		dx, dy, isArrow := key.Arrow()
		next := 0
		for i, card := range cards {
			if card.Focused() {
				next = graph.Clamp(i+dx+dy, 0, len(cards)-1)
			}
		}
		if isArrow {
			cards[next].Focus()
		}
		return isArrow
	}
}

// aliveness returns how far a card's picture has played its move: once when the menu opens, and again under the pointer.
func aliveness(n *graph.Node, lit bool) float64 {
	const seconds = 1.3
	since := graph.State[float64](n)
	if !lit {
		*since = 0
		return n.Entering(seconds)
	}
	if *since == 0 {
		*since = n.Stage.Now()
	}
	return n.Stage.Progress(*since, seconds)
}

func (a *App) buildCard(parent *graph.Node, i int, r graph.Rect) *graph.Node {
	const corner, rim = 20, 5
	game, n := a.games[i], parent.Child(a.games[i].ID, r)
	n.Behaviour = graph.Behaviour{Name: game.Title, Focusable: true, Keys: ui.Keys(graph.Key(strconv.Itoa(i + 1))), OnTap: func() { a.Open(game.ID) }}
	isLit := n.Hovered() || n.Focused() || n.Pressed()
	lit := n.Switch("lit", isLit, ui.Smooth)
	p := n.With(graph.Shift(graph.P(0, -8*lit)))
	n.Fill(r.Moved(graph.P(0, 6)), corner, art.Night.Alpha(0.45))
	p.Fill(r, corner, ui.Background)

	words := r.Inset(rim-1, rim-1)
	var picture graph.Rect
	if r.W > 1.3*r.H {
		picture = words.CutLeft(min(words.W*0.44, 1.3*words.H), 0)
	} else {
		picture = words.CutTop(words.H-wordsHeight(n), 0)
	}
	p.Blend(picture, 6, game.Sky[0], game.Sky[1])
	game.Picture(art.Framed(p, picture), aliveness(n, isLit))
	p.Outline(r, corner, rim, graph.Hex(0x4D4291).Mix(ui.Amber, lit))
	a.drawCardWords(p, words.Inset(12, 10), game)
	return n
}

// wordsHeight is the room that a card needs under its picture. A narrow one wraps its tagline, and a short window has none.
func wordsHeight(card *graph.Node) float64 {
	switch {
	case ui.FormOf(card) == ui.Short:
		return 76
	case card.Bounds.W < 240:
		return 138
	}
	return 124
}

// buildCardOffers puts lesson one in the corner of a game's card until a lesson is done, and then its journey.
// It adds any puzzles that the game features, and a tick once today's challenge is.
func (a *App) buildCardOffers(card *graph.Node, game contract.Game) {
	if game.Course == nil {
		return
	}
	p, top := card.Pen, card.Bounds
	if daily.Stars(a.library, a.Today(), game.ID) > 0 {
		tag := graph.R(top.Right()-68, top.Y-9, 72, 22)
		p.Fill(tag, 11, ui.Good)
		ui.TickIcon(p.At(tag.CutLeft(26, 0).At(0.6, 0.5), 1), ui.Background)
		p.Label("Today", tag, ui.Caption.In(ui.Background))
	}
	corner := graph.P(top.X+6, top.Y+2)
	offer := func(label, id string) {
		n := card.Child(label, graph.R(corner.X, corner.Y, max(88, ui.Caption.Width(label)+28), ui.Target))
		n.Behaviour = graph.Behaviour{Name: game.Title + ": " + strings.ToLower(label), Focusable: true, OnTap: func() { a.teach(game.ID, id) }}
		pill, lit := n.Bounds.Inset(3, 8), n.Switch("lit", n.Hovered() || n.Focused(), ui.Quick)
		p.Fill(pill, pill.H/2, ui.Background.Alpha(0.9).Mix(ui.Good, lit))
		p.Outline(pill, pill.H/2, 2, ui.Good)
		p.Label(label, pill, ui.Caption.In(ui.Good.Mix(ui.Background, lit)).Centred())
	}
	if game.Course.Taught(a.library) {
		offer("Journey", contract.JourneyID)
	} else {
		offer("Lesson 1", "")
	}
	corner.Y += ui.Target
	if game.Featured != "" && corner.Y+ui.Target <= top.Bottom() { // without room, the journey still leads to them
		offer(game.Featured, contract.PuzzlesID)
	}
}

func (a *App) drawCardWords(p graph.Pen, r graph.Rect, game contract.Game) {
	progress, share := "", 0.0
	if game.Progress != nil {
		progress, share = game.Progress(a.library)
	}
	if progress == "" {
		played, count := 0, a.library.Count()
		for _, k := range game.Kinds {
			played += count[k.ID]
		}
		progress = ui.Either(played > 0, fmt.Sprint(played, " in Your games"), "Not played yet")
	}
	if share == 0 && daily.Stars(a.library, a.Today(), game.ID) > 0 {
		progress = "Today's is done"
	}
	p.Label(game.Title, r.CutTop(26, 0), ui.Title.Sized(24))
	ui.Bar(p, r.CutBottom(6, 2), share, ui.Good)
	p.Label(progress, r.CutBottom(20, 0), ui.Caption.Sized(13).In(ui.Either(share > 0, ui.Good, ui.Muted)))
	if tagline := ui.Note; r.H >= 2*tagline.Leading() {
		p.Block(game.Tagline, r, tagline)
	}
}
