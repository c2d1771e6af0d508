package boxes

import (
	"fmt"
	"strconv"
	"strings"

	"quartet/engine/boxes/draft"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
)

// drafting is a draft that the learner, as A, must win against best play. Any pick that still wins is right.
// After one that does not, best play on both sides goes on to the end.
type drafting struct {
	*draftTab
	question
	// accepted is the game as far as no pick has thrown the win away, and blunder the pick that has.
	accepted draft.Game
	blunder  *draft.Verdict
	// why explains the blunder. It takes a search, so it is found once.
	why   string
	dueAt float64
}

func newDrafting(env contract.Env, q question, work string) *drafting {
	e := &drafting{draftTab: newDraftTab(env), question: q}
	e.accepted, _ = draft.New(q.Tokens) // a test has played it, or it was dealt
	for word := range strings.FieldsSeq(work) {
		index, _ := strconv.Atoi(word)
		if next, err := e.accepted.Pick(index); err == nil && e.fault(next) == nil {
			e.accepted = next
		}
	}
	shown := e.game.OnChange
	e.game.OnChange = func(change session.Change) { shown(change); e.judge(change) }
	e.Retry()
	return e
}

// fault returns the verdict on a game's last pick, if that is the learner's and does not win.
func (e *drafting) fault(game draft.Game) *draft.Verdict {
	last := len(game.Picks()) - 1
	if verdict := game.Judge(last); last%2 == 0 && verdict.Picked.Margin <= 0 {
		return &verdict
	}
	return nil
}

func (e *drafting) judge(change session.Change) {
	e.dueAt = e.env.Stage().Now() + tossPause
	if change.Opened || e.blunder != nil {
		return
	}
	if e.blunder = e.fault(e.game.State()); e.blunder == nil {
		e.accepted = e.game.State()
	} else {
		e.why = e.explain()
	}
	e.held = e.blunder != nil
}

func (e *drafting) Retry() {
	var moves []string
	for _, index := range e.accepted.Picks() {
		moves = append(moves, draft.Rules{}.Format(index))
	}
	setup := timeline.Setup{Terms: draft.Terms(e.Tokens), Seats: [2]timeline.Seat{timeline.Person, draft.Perfect.Seat()}}
	e.blunder, e.held = nil, false
	e.game.Begin(timeline.Record{Setup: setup, Moves: strings.Join(moves, ",")})
}

func (e *drafting) replay() {
	pick := e.blunder.Picked.Index
	e.Retry()
	_ = e.game.Play(pick) // it was played here before
}

func (e *drafting) Work() string {
	return strings.Trim(fmt.Sprint(e.accepted.Picks()), "[]")
}

func (e *drafting) Hint() { e.askHint() }

func (e *drafting) Tick(seconds float64) {
	e.draftTab.Tick(seconds)
	if game := e.game.State(); !game.Over() && (e.held || !e.game.PersonToMove()) && e.env.Stage().Now() >= e.dueAt {
		_ = e.game.Play(draft.Perfect.Choose(game.Options(), nil).Index)
	}
}

func (e *drafting) Verdict() learn.Verdict {
	switch game := e.seen(); {
	case e.blunder != nil:
		return learn.Verdict{Standing: learn.Wrong, Text: e.why, Replay: e.replay}
	case game.Over():
		scores := game.Table().Scores
		return learn.Verdict{Standing: learn.Right, Text: "You win by " + show(scores[0].Sub(scores[1])) + "."}
	case !e.game.PersonToMove():
		return learn.Verdict{Standing: learn.Busy}
	case e.hint != nil:
		return learn.Verdict{Hinted: true, Text: fmt.Sprintf("Pick the ringed token, %d.", e.Tokens[e.hint.Index])}
	case len(game.Picks()) > 0:
		return learn.Verdict{Text: "Good: you can still win. Pick again."}
	}
	return learn.Verdict{}
}

// explain names the opponent's best answer, and how the game then ends.
func (e *drafting) explain() string {
	picked := e.blunder.Picked
	game, _ := e.accepted.Pick(picked.Index)
	text := fmt.Sprintf("Taking %d scores %s.", e.Tokens[picked.Index], show(game.Turns()[len(game.Turns())-1].Score))
	if !game.Over() {
		game, _ = game.Pick(draft.Perfect.Choose(game.Options(), nil).Index)
		answer := game.Turns()[len(game.Turns())-1]
		text += fmt.Sprintf(" Your opponent answers with %v in a %v box, for %s.", answer.Token, answer.After.Boxes[answer.Box].Colour, show(answer.Score))
	}
	return text + " Watch the rest: with best play " + outlook(picked.Margin, [2]string{"you", "your opponent"}) + "."
}

func (e *drafting) Screen(*graph.Node) layout.Screen {
	cards, view := e.cardsAndView()
	return layout.Screen{Seats: cards, Stage: func(n *graph.Node, r graph.Rect) { e.buildStage(n, r, view) }}
}
