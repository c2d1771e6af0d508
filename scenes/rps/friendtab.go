package rps

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
	"quartet/sounds"
)

// friendKeys are each player's keys for rock, paper and scissors.
var friendKeys = [2][]string{{"a", "s", "d"}, {"j", "k", "l"}}

// friendTab is a match between two people. Nothing on the screen tells a choice until both are in.
type friendTab struct {
	*bout
	// handingOver is set from one player's tap until the other says that they have the screen.
	handingOver bool
}

func newFriendTab(env contract.Env) *friendTab {
	s := &friendTab{}
	s.bout = newBout(env, friendKind, func(session.Change) { s.handingOver = false })
	s.arena.Opposing = [2]bool{}
	s.game.Restore()
	return s
}

// choosing is false while the hands pump, so that a second press does not choose for the next round.
func (s *friendTab) choosing() bool { return !s.arena.Pumping() && !s.replays() }

func (s *friendTab) choose(side int, move rps.Move) {
	s.env.Play(sounds.Tap)
	_ = s.game.PlayAs(side, move.Letter()) // nobody can choose once it is over
}

func (s *friendTab) press(key graph.Key) bool {
	for side, keys := range friendKeys {
		if i := slices.Index(keys, string(key)); i >= 0 && s.choosing() {
			s.choose(side, rps.Move(i))
			return true
		}
	}
	return false
}

func (s *friendTab) begin(rounds int) { s.game.Begin(kinds.FriendMatch(rounds)) }

func (s *friendTab) setUp() {
	rounds := s.seen().Length
	dialog := roundsDialog(s.env, &rounds, nil, s.begin)
	start := dialog.Actions
	dialog.Actions = func() []ui.Button {
		apart := ui.Button{Label: contract.InviteLabel, OnTap: ui.Dismissing(s.env, func() { invite(s.env, rounds) })}
		return append([]ui.Button{apart}, start()...)
	}
	s.env.Show(dialog)
}

// next is whose card a tap chooses.
func (s *friendTab) next() int { return ui.Either(s.game.State().HasChosen(0), 1, 0) }

func (s *friendTab) Build(n *graph.Node) {
	rounds := s.seen().Length
	buttons := []ui.Button{ui.UndoButton(s.game).As(ui.UndoIcon), ui.RedoButton(s.game).As(ui.RedoIcon)}
	if s.game.Lines() > 1 && !s.replays() {
		buttons = append(buttons, s.game.VariationsButton())
	}
	buttons = append(buttons, s.arena.HistoryButton(nil), newMatchButton(s.setUp))
	buttons = append(buttons, ui.Button{Label: contract.InviteLabel, OnTap: func() { invite(s.env, rounds) }})
	var remark string
	if s.choosing() && !s.handingOver && (s.seen().Rounds == 0 || s.next() == 1) {
		remark = s.game.Names()[s.next()] + " may tap a card while the other looks away"
	}
	n.OnShortcut = s.press
	s.build(n, screen{remark: remark, news: s.news(), choices: s.buildChoices, buttons: buttons, again: func() { s.begin(rounds) }})
}

// news says who has chosen by key. A choice by tap is announced with the hand-over.
func (s *friendTab) news() string {
	for side, name := range s.game.Names() {
		if s.game.State().HasChosen(side) && !s.handingOver {
			return fmt.Sprintf("%s has chosen for round %d. %s is to choose.", name, s.game.Shown()+1, s.game.Names()[1-side])
		}
	}
	return ""
}

func (s *friendTab) buildChoices(n *graph.Node, r graph.Rect) {
	switch next := s.next(); {
	case s.replays():
		s.buildReplay(n, r, "")
	case s.handingOver:
		s.buildHandOver(n, r, next)
	default:
		s.drawKeys(n.Pen, r.CutTop(18, 2))
		// The cards are new for each choice, so that no highlight betrays the last.
		arena.Cards{Side: next, Disabled: !s.choosing(), OnChoose: func(move rps.Move) {
			s.handingOver = true // a whole round clears it
			s.choose(next, move)
			n.Stage.Withdraw()
		}}.Build(n.Child([2]int{s.game.Shown(), next}, r), r)
	}
}

// drawKeys gives each player's keys, until they have chosen.
func (s *friendTab) drawKeys(p graph.Pen, r graph.Rect) {
	for side, half := range r.Columns(2, ui.Gap) {
		text := "keys " + strings.ToUpper(strings.Join(friendKeys[side], " "))
		style := ui.Caption.In(art.Side(side).Light)
		style.Align = float64(side)
		if s.game.State().HasChosen(side) {
			style.Colour, text = ui.Good, "Ready"
		}
		p.Label(s.game.Names()[side]+": "+text, half, style)
	}
}

// buildHandOver hides the cards until the next player has the screen.
func (s *friendTab) buildHandOver(parent *graph.Node, panel graph.Rect, next int) {
	n, names := parent.Child("hand-over", panel), s.game.Names()
	n.News = "Pass the screen to " + names[next] + "."
	ui.Glass(n.Pen, panel)
	r := graph.Around(panel.Centre(), min(panel.W-2*ui.Pad, 520), ui.Target)
	ui.EnterButton("I have it", func() { s.handingOver = false }).Build(n, r.CutRight(112, ui.Pad))
	n.Block(names[1-next]+" has chosen. Pass the screen to "+names[next]+".", r, ui.Strong)
}
