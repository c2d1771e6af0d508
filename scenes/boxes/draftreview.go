package boxes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"quartet/engine/boxes/draft"
	"quartet/engine/kind"
	"quartet/engine/text/wording"
	"quartet/scenes/app/session"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// draftReview is the value of every pick of a line, and of every token that could have been picked instead.
type draftReview struct {
	game     draft.Game
	standing kind.Result
	verdicts draft.Review
	// options holds the tokens before each pick.
	options [][]draft.Option
	// reasons holds why each mistake was one, by its pick.
	reasons map[int]draft.Reason
}

// openReview shows the table before the pick that decided the game.
func (s *draftTab) openReview() {
	if s.game.Len() == 0 { // it was given up before the first pick
		return
	}
	game := s.game.After(s.game.Len())
	review := &draftReview{game: game, verdicts: game.Review(), reasons: map[int]draft.Reason{}}
	review.standing = s.game.Loaded().ResultOf(s.game.Place().Line)
	for n := range game.Picks() {
		review.options = append(review.options, game.Until(n).Options())
		if reason, mistaken := game.Why(n); mistaken {
			review.reasons[n] = reason
		}
	}
	s.review = review
	s.seekPick(max(0, review.verdicts.Decisive()-1))
}

func (s *draftTab) closeReview() {
	s.review = nil
	s.seekPick(s.game.Len())
}

// seekPick shows no token in flight, which would hide the values.
func (s *draftTab) seekPick(before int) {
	s.game.Seek(before)
	s.picker.Moved(0)
}

// keepReview ends the review once the game is no longer the one that was reviewed, as after another pick.
func (s *draftTab) keepReview(change session.Change) {
	if s.review != nil && (change.Opened || !slices.Equal(s.review.game.Picks(), s.game.After(s.game.Len()).Picks())) {
		s.review = nil
	}
}

func signed(margin float64) string {
	return [...]string{"−", "", "+"}[1+cmp.Compare(margin, 0)] + draft.Size(margin)
}

// fate says what a final margin means for its player.
func fate(margin float64) string {
	return [...]string{"loses by " + draft.Size(margin), "ties", "wins by " + draft.Size(margin)}[1+cmp.Compare(margin, 0)]
}

func (r *draftReview) story(names [2]string) string {
	story, n := "With best play from the start, "+draft.Outlook(r.verdicts[0].Best.Margin, names), r.verdicts.Decisive()
	if r.standing.Conceded != "" {
		conceded := r.standing.Conceded.Words(names[1-r.standing.Leader])
		return fmt.Sprintf("%s after %s. %s.", conceded, wording.Count(len(r.verdicts), "pick"), story)
	}
	if n == 0 {
		return story + ", and no pick changed that result."
	}
	before := r.verdicts[n-1].Best.Margin
	if pickedByB := n%2 == 0; pickedByB {
		before = -before
	}
	if cmp.Compare(before, 0) != cmp.Compare(r.verdicts[0].Best.Margin, 0) {
		story += ", but earlier picks changed that"
	}
	decided := ui.Either(r.game.Over(), "decided it", "has decided it so far")
	return fmt.Sprintf("%s. Pick %d %s: %s turned %s.", story, n, decided, names[(n-1)%2], r.verdicts[n-1].Swing())
}

// verdict judges the pick that follows some others.
func (r *draftReview) verdict(before int, names [2]string) string {
	if before == len(r.verdicts) {
		return "That is the last pick. Step back to see each one's value."
	}
	v, deal := r.verdicts[before], r.game.Deal()
	picked := fmt.Sprintf("Pick %d: %s took %d", before+1, names[before%2], deal[v.Picked.Index])
	if v.Lost() == 0 {
		return picked + ", which was best."
	}
	why := r.reasons[before].Words(names[1-before%2])
	return fmt.Sprintf("%s, which %s. %s From here, taking %d %s.", picked, fate(v.Picked.Margin), why, deal[v.Best.Index], fate(v.Best.Margin))
}

// drawValue labels a token with its picker's final margin, fills that in for the best, and rings the one that was picked.
func (r *draftReview) drawValue(p graph.Pen, at graph.Pt, before, index int) {
	if before == len(r.verdicts) {
		return
	}
	v := r.verdicts[before]
	option := r.options[before][slices.IndexFunc(r.options[before], func(o draft.Option) bool { return o.Index == index })]
	best := option.Margin == v.Best.Margin
	if index == v.Picked.Index {
		p.Ring(at, table.CoinRadius+4, 3, ui.Either(best, ui.Good, art.Danger.Body))
	}
	margin := ui.Either(math.Abs(option.Margin) < 1, option.Margin, math.Round(option.Margin))
	tag := graph.Around(at.Plus(0, table.CoinRadius), 42, 17)
	p.Fill(tag, 8, ui.Either(best, ui.Good, ui.Background))
	p.Label(signed(margin), tag, ui.Caption.Sized(12).In(ui.Either(best, ui.Background, ui.Ink)).Centred())
}

func (s *draftTab) picks() ui.List {
	r := s.review
	return ui.List{ID: "picks", Count: len(r.verdicts), RowHeight: ui.Target, Follow: min(s.game.Shown(), len(r.verdicts)-1), Row: func(list *graph.Node, i int, row graph.Rect) {
		n, v := list.Child(i, row.Inset(-6, 0)), r.verdicts[i]
		n.Behaviour = graph.Behaviour{Name: fmt.Sprint("Pick ", i+1), Focusable: true, OnTap: ui.Dismissing(s.env, func() { s.seekPick(i) })}
		p := ui.Face(n, 10, ui.Ink.Alpha(ui.Either(i == s.game.Shown(), 0.14, 0)))
		p.Label(strconv.Itoa(i+1), row.CutLeft(20, ui.Gap), ui.Note.Right())
		ui.Mark(p, row.CutLeft(12, ui.Gap).Centre(), 6, i%2)
		p.Label(fmt.Sprint("took ", r.game.Deal()[v.Picked.Index]), row.CutLeft(66, 4), ui.Strong)
		note, colour := "best", ui.Good
		if v.Lost() > 0 {
			note, colour = "cost "+draft.Size(v.Lost()), ui.Danger
		}
		if i+1 == r.verdicts.Decisive() && r.standing.Conceded == "" {
			note += ", and decided it"
		}
		lines := row.Inset(0, 3).Grid(1, 2, 0)
		p.Label(fate(v.Picked.Margin), lines[0], ui.Body.Sized(14).Right())
		p.Label(note, lines[1], ui.Caption.Sized(13).In(colour).Right())
	}}
}

func (s *draftTab) buildReview(n *graph.Node, screen layout.Screen) {
	names, shown := s.game.LineNames(), s.game.Shown()
	words := func(key, text string, height float64, style graph.Style) layout.Part {
		return layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
			n.Block(text, r, style)
			n.Child(key, graph.Rect{}).News = text
		})
	}
	aside := layout.Panel(layout.Column(
		words("story", s.review.story(names), 66, ui.Strong.Sized(16)),
		words("verdict", s.review.verdict(shown, names), 104, ui.Body),
	))
	back, forward := s.game.BackButton("Left"), s.game.ForwardButton("Right")
	forward.OnTap = func() { s.seekPick(shown + 1) }
	buttons := []ui.Button{back, forward}
	if ui.FormOf(n) == ui.Wide {
		aside = layout.Column(aside, layout.Panel(layout.Fill(2*ui.Target, s.picks().Build)))
	} else {
		buttons = append(buttons, layout.Drawer(s.env, "Picks", "Each pick, with best play after it", 420, func() layout.Part {
			if s.review == nil { // another window has changed the game
				return layout.Text("The review has ended.", ui.Body)
			}
			return layout.Rows(n.Stage, s.picks())
		}, "l"))
	}
	done := ui.Button{Label: "Done", Look: ui.Primary, Keys: ui.Keys("Escape", "v"), OnTap: s.closeReview}
	screen.Aside, screen.Actions = aside, layout.Buttons(append(buttons, done)...)
	screen.Build(n)
}
