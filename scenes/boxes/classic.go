package boxes

import (
	"fmt"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// classic plays a list of tokens in its order.
type classic struct {
	env  contract.Env
	game *session.Game[boxes.Played, boxes.Number]
	toss table.Toss
}

func newClassic(env contract.Env) *classic {
	s := &classic{env: env, toss: table.NewToss(env), game: session.NewGame(env, "boxes/classic", classicKind)}
	s.game.OnChange = func(change session.Change) { s.toss.Follow(change.By, sounds.Roll) }
	s.game.Restore()
	return s
}

func (s *classic) turns() table.Turns {
	return table.Turns{Count: s.toss.Landed(s.game.Shown()), At: func(i int) boxes.Turn { return s.game.After(i + 1).Last }}
}

func (s *classic) Tick(float64) {
	if s.toss.Due() {
		s.toss.Land(s.game.State().Last, s.game.AtEnd())
	}
}

func (s *classic) Build(n *graph.Node) {
	turns := s.turns()
	position, over := s.game.After(turns.Count).Last.After, turns.Count == s.game.Len()
	cards, view := s.toss.ScoreCards(turns, position, over, s.game.Names())
	view.Opening = s.opening()
	restart := ui.Button{Label: "Start again", Keys: ui.Keys("n"), OnTap: func() { s.game.Seek(0) }}

	next, autoplay := s.game.ForwardButton("Right", "Enter").As(nil), s.game.ReplayButton(" ").As(nil)
	autoplay.Label = ui.Either(s.game.Replaying(), "Pause", "Autoplay")
	next.Label, next.Look = "Next turn", ui.Primary
	if over {
		next = restart
	}
	screen := layout.Screen{
		Seats: cards,
		Actions: layout.Buttons(s.game.BackButton("Left", "u").As(nil), next, autoplay,
			layout.Drawer(s.env, "Turns", "How each turn scored", 520, func() layout.Part { return s.turns().Part(s.env) }, "l"),
			ui.Button{Label: "Edit tokens", Keys: ui.Keys("e"), OnTap: s.editTokens},
		),
		Stage: func(n *graph.Node, r graph.Rect) { s.buildStage(n, r, view) },
	}
	if over {
		card := s.toss.Result(cards, position)
		card.Next, card.Other = ui.Button{Label: "Try Draft", OnTap: func() { s.env.Turn(draftID) }}, restart
		screen.Result = &card
	}
	screen.Build(n)
	s.game.BuildEnds(n)
}

// opening tells a screen reader of a list that is at its start.
func (s *classic) opening() string {
	const mostNamed = 8
	var first []string
	for i := range min(s.game.Len(), mostNamed) {
		first = append(first, s.game.Move(i).Brief())
	}
	return fmt.Sprintf("At the start of %s, beginning %s.", wording.Count(s.game.Len(), "token"), strings.Join(first, ", "))
}

func (s *classic) buildStage(n *graph.Node, stage graph.Rect, view *table.View) {
	r := stage
	radius := graph.Clamp(min(r.H/20, r.W/20), 15, 27)
	top := r.CutTop(2*radius+24, 0)
	r.CutTop(graph.Clamp(r.H*0.15, 24, 76), 0)
	n.Text(fmt.Sprintf("Turn %d of %d", s.game.Shown(), s.game.Len()), top.At(0, 0).Plus(4, 12), ui.Caption.Sized(16).In(table.Paper))
	places := view.Build(n, r)
	waiting := s.buildRail(n, top, radius)
	if !s.toss.Flying() {
		view.DrawScoring(n.Pen, places, stage)
		return
	}
	turn := s.game.State().Last
	s.toss.DrawFlight(n.Pen, waiting, radius, places[turn.Box], turn)
}

// buildRail rolls as many of the coming coins as fit down to its lip, and returns where the first waits.
func (s *classic) buildRail(parent *graph.Node, r graph.Rect, radius float64) graph.Pt {
	n := parent.Child("rail", r)
	high, low := r.At(1, 1).Plus(-6, -22), r.At(0.46, 1).Plus(0, -6)
	resting := func(x float64) graph.Pt { return low.Lerp(high, (x-low.X)/(high.X-low.X)).Plus(0, -radius-5) }
	table.DrawRail(n.Pen, high, low)
	left := low.X - radius
	for i := s.game.Shown(); i < s.game.Len(); i++ {
		text := s.game.Move(i).Brief()
		width := table.CoinWidth(radius, text)
		if left+width > high.X && i > s.game.Shown() {
			break
		}
		coin := n.Child(i, r)
		x := coin.Tween("x", left+width/2, table.FlightTime)
		coin.Spoken = fmt.Sprintf("Waiting: token %d of %d, worth %s.", i+1, s.game.Len(), text)
		table.DrawCoin(coin.Muted().Faded(coin.Entering(ui.Smooth)), resting(x), radius, x/radius, text)
		left += width + 2
	}
	return resting(low.X)
}
