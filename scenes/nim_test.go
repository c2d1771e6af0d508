package scenes

// This is the game that docs/adding-a-game.md builds: take one to three sticks, and whoever takes the last wins.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Step 1: the rules.

type heap struct{ sticks, mover int }

type nimRules struct{}

func (nimRules) Start(timeline.Setup) (heap, error) { return heap{sticks: 13}, nil }
func (nimRules) Turn(h heap) (side int, over bool)  { return h.mover, h.sticks == 0 }
func (nimRules) Format(take int) string             { return strconv.Itoa(take) }
func (nimRules) Parse(text string) (int, error)     { return strconv.Atoi(text) }

func (nimRules) Apply(h heap, take int) (heap, error) {
	if take < 1 || take > min(3, h.sticks) {
		return h, errors.New("take one to three of the sticks that are left")
	}
	return heap{h.sticks - take, 1 - h.mover}, nil
}

// Step 2: the rulebook.

var nimBook = &session.Rulebook[heap, int]{ID: "nim", Title: "Nim", Rules: nimRules{}, Result: nimResult, Picture: drawHeap}

func nimResult(h heap, _ timeline.Setup, names [2]string) string {
	if h.sticks == 0 {
		return names[1-h.mover] + " wins"
	}
	return fmt.Sprintf("%s left, %s to take", wording.Count(h.sticks, "stick"), names[h.mover])
}

func drawHeap(p graph.Pen, h heap) {
	for i := range h.sticks {
		x := 24 + 16*float64(i)
		p.Line(graph.P(x, 40), graph.P(x, 140), 8, ui.Amber)
	}
}

// Step 3: the tab.

type nimTab struct{ game *session.Match[heap, int] }

func openNim(env contract.Env) contract.Scene {
	game := session.NewMatch(env, "nim/play", nimBook)
	game.Think = func(_ context.Context, h heap, _ timeline.Seat, _ *rand.Rand) int { return max(1, h.sticks%4) }
	game.Restore()
	return contract.Tabs{{Name: "Play", View: nimTab{game}, Slots: []contract.Slot{game}}}
}

func (t nimTab) Build(n *graph.Node) {
	r, h := n.Bounds, t.game.State()
	n.Label(nimResult(h, t.game.Setup(), t.game.Names()), r.CutTop(ui.Target, 0), ui.Title.Centred())

	start := func(label string, second timeline.Seat) ui.Button {
		setup := timeline.Setup{Seats: [2]timeline.Seat{timeline.Person, second}}
		return ui.Button{Label: label, OnTap: func() { t.game.Begin(timeline.Record{Setup: setup}) }}
	}
	ui.Row(n, r.CutBottom(ui.Target, ui.Gap), start("Two players", timeline.Person), start("Computer", "computer"))
	t.game.BuildReplay(n, r.CutBottom(ui.Target, ui.Gap))

	buttons := []ui.Button{ui.UndoButton(t.game), ui.RedoButton(t.game)}
	for take := 1; take <= 3; take++ {
		buttons = append(buttons, ui.Button{
			Label: fmt.Sprint("Take ", take), Disabled: !t.game.PersonToMove() || take > h.sticks,
			OnTap: func() { _ = t.game.Play(take) },
		})
	}
	ui.Row(n, r.CutBottom(ui.Target, ui.Gap), buttons...)
	drawHeap(n.Fitted(r, contract.PictureWidth, contract.PictureHeight), h)
}

// Step 4: the card in the menu.

func nimGame() contract.Game {
	return contract.Game{
		ID: "nim", Title: "Nim", Tagline: "Take the last stick.",
		Rules:   []string{"Take turns to take one, two or three sticks. Whoever takes the last one wins."},
		Picture: func(p graph.Pen, _ float64) { drawHeap(p, heap{sticks: 13}) },
		Kinds:   []contract.Kind{nimBook.Kind()},
		Open:    openNim,
	}
}
