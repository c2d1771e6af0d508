package scenes

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"quartet/engine/kind"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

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

var nimBook = &kind.Rulebook[heap, int]{
	ID: "nim", Rules: nimRules{},
	Result: func(h heap, _ timeline.Setup) kind.Result {
		return kind.Result{Over: h.sticks == 0, Leader: 1 - h.mover}
	},
	Think: func(_ context.Context, h heap, _ timeline.Seat, _ *rand.Rand) int { return max(1, h.sticks%4) },
}

var nimKind = &session.GameKind[heap, int]{Rulebook: nimBook, Title: "Nim", Describe: describeHeap, Picture: drawHeap}

func describeHeap(h heap, result kind.Result, players kind.Players) string {
	if result.Over {
		return players.Does(result.Leader, "win")
	}
	return wording.Count(h.sticks, "stick") + " left, " + players.Names[h.mover] + " to take"
}

func drawHeap(p graph.Pen, h heap) {
	for i := range h.sticks {
		p.Fill(graph.R(20+16*float64(i), 40, 8, 100), 4, ui.Amber)
	}
}

type nimTab struct{ game *session.Game[heap, int] }

func openNim(env contract.Env) contract.Scene {
	game := session.NewGame(env, "nim/play", nimKind).Restore()
	return contract.Tabs{{ID: "play", Title: "Play", View: nimTab{game}, Slots: []contract.Slot{game}}}
}

func (t nimTab) Build(n *graph.Node) {
	r, h := n.Bounds, t.game.State()
	n.Label(describeHeap(h, t.game.Result(), t.game.Players()), r.CutTop(ui.Target, 0), ui.Title.Centred())

	start := func(label string, second timeline.Seat) ui.Button {
		setup := timeline.Setup{Seats: [2]timeline.Seat{timeline.Person, second}}
		return ui.Button{Label: label, OnTap: func() { t.game.Begin(timeline.Record{Setup: setup}) }}
	}
	ui.Row(n, r.CutBottom(ui.Target, ui.Gap), start("Two players", timeline.Person), start("Computer", "computer"))
	t.game.BuildReplay(n, r.CutBottom(ui.Target, ui.Gap))

	buttons := []ui.Button{ui.UndoButton(t.game), ui.RedoButton(t.game)}
	for take := 1; take <= 3; take++ {
		buttons = append(buttons, ui.Button{
			Label: "Take " + strconv.Itoa(take), Disabled: !t.game.PersonToMove() || take > h.sticks,
			OnTap: func() { _ = t.game.Play(take) },
		})
	}
	ui.Row(n, r.CutBottom(ui.Target, ui.Gap), buttons...)
	drawHeap(n.Fitted(r, art.PictureWidth, art.PictureHeight), h)
}

func nimGame() contract.Game {
	return contract.Game{
		ID: "nim", Title: "Nim", Tagline: "Take the last stick.",
		Rules:   []string{"Take turns to take one, two or three sticks. Whoever takes the last one wins."},
		Picture: func(p graph.Pen, _ float64) { drawHeap(p, heap{sticks: 13}) },
		Kinds:   []contract.Kind{nimKind.Kind()},
		Open:    openNim,
	}
}
