package boxes

import (
	"context"
	"slices"

	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// dealSize is a kind of deal that the player can ask for.
type dealSize struct {
	title, about string
	// tokens is how many there are from 1 to 25, or 0 for a small deal.
	tokens int
}

var dealSizes = []dealSize{
	{"Small", "Six tokens from 1 to 9.", 0},
	{"6 tokens", "Six tokens from 1 to 25.", 6},
	{"8 tokens", "Eight tokens from 1 to 25.", 8},
	{"10 tokens", "Ten tokens from 1 to 25.", 10},
}

// size indexes the one of dealSizes that is most like the present deal.
func (s *draftTab) size() int {
	deal, seed := s.game.State().Deal(), s.game.Setup().Seed
	looksSmall := len(deal) == 6 && slices.Max(deal) <= 9 // as one from 1 to 25 can, so its number decides
	if len(deal) < 6 || looksSmall && (seed == 0 || slices.Equal(deal, draft.SmallDeal(seed).Deal())) {
		return 0
	}
	return len(deal)/2 - 2
}

func (s *draftTab) deal(size dealSize, seed uint64, seats [2]timeline.Seat) {
	if size.tokens == 0 {
		s.game.Begin(kinds.SmallDeal(seed, seats))
		return
	}
	s.game.Prepare(func(ctx context.Context) (timeline.Record, error) { return kinds.Deal(ctx, size.tokens, seed, seats) })
}

// freshSeed returns a deal number that does not repeat the tokens on the table, as a small deal's easily can.
func (s *draftTab) freshSeed() uint64 {
	seed := s.env.Seed()
	for slices.Equal(draft.SmallDeal(seed).Deal(), s.game.State().Deal()) {
		seed = (seed + 1) % (lastDealNumber + 1)
	}
	return seed
}

// dealAgain keeps the players, and as nearly as it can the size.
func (s *draftTab) dealAgain() { s.deal(dealSizes[s.size()], s.freshSeed(), s.game.Setup().Seats) }

const lastDealNumber = 999_999

func (s *draftTab) setUp() {
	seats, size, seed := s.game.Setup().Seats, s.size(), int(s.freshSeed())
	var titles []string
	for _, offered := range dealSizes {
		titles = append(titles, offered.title)
	}
	s.env.Show(&ui.Dialog{
		Title: "New draft", Width: 800,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			seatChoice(&seats).Build(n, &r)
			n.Child("about", graph.Rect{}).News = dealSizes[size].about
			n.Label(dealSizes[size].about, r.CutTop(20, 4), ui.Note)
			pair := ui.CutPair(&r, ui.Target)
			ui.Choice{ID: "size", Options: titles, Chosen: size, OnChoose: func(i int) { size = i }}.Build(n, pair[0])
			ui.Stepper{Label: "Deal number", Value: seed, Max: lastDealNumber, Fine: true, OnChange: func(v int) { seed = v }}.Build(n, pair[1])
			return r.Y - n.Bounds.Y - ui.Gap
		},
		Actions: func() []ui.Button {
			return []ui.Button{
				{Label: "All rivals", OnTap: ui.Dismissing(s.env, s.showLadder)},
				{Label: contract.InviteLabel, OnTap: ui.Dismissing(s.env, func() { s.invite(dealSizes[size]) })},
				ui.EnterButton("Deal", ui.Dismissing(s.env, func() { s.deal(dealSizes[size], uint64(seed), seats) })),
			}
		},
	})
}

// seatChoice offers each seat to a person and to every rival.
func seatChoice(seats *[2]timeline.Seat) ui.SeatChoice {
	offered := []timeline.Seat{timeline.Person}
	options := []ui.SeatOption{{Title: "Person", About: "Plays on this screen."}}
	for _, level := range draft.Levels() {
		offered = append(offered, level.Seat())
		options = append(options, ui.SeatOption{Title: level.String(), About: level.Habit(), Who: table.WhoIs(level)})
	}
	return ui.SeatChoice{
		Names: kinds.UsualNames, Options: options,
		Chosen:   [2]int{slices.Index(offered, seats[0]), slices.Index(offered, seats[1])},
		OnChoose: func(side, option int) { seats[side] = offered[option] },
	}
}
