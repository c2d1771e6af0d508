package draft

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// Verdict is a pick beside a best one in its place. Their margins are the picker's.
type Verdict struct{ Picked, Best Option }

// Lost returns by how much the pick lowered its player's final margin.
func (v Verdict) Lost() float64 { return v.Best.Margin - v.Picked.Margin }

// Swing says what the pick did to its player's result, as in "a win into a loss". It is empty if that stayed the same.
func (v Verdict) Swing() string {
	result := func(o Option) string { return [...]string{"a loss", "a tie", "a win"}[1+cmp.Compare(o.Margin, 0)] }
	if result(v.Best) == result(v.Picked) {
		return ""
	}
	return result(v.Best) + " into " + result(v.Picked)
}

// Review is the verdict on each pick of a game.
type Review []Verdict

// Review values every pick, exactly.
func (g Game) Review() Review {
	review := make(Review, len(g.picks))
	for n := range review {
		review[n] = g.Judge(n)
	}
	return review
}

// Judge values one of the game's picks, counted from 0.
func (g Game) Judge(pick int) Verdict {
	options := g.Until(pick).Options()
	picked := slices.IndexFunc(options, func(o Option) bool { return o.Index == g.picks[pick] })
	return Verdict{options[picked], Perfect.Choose(options, nil)}
}

// Decisive counts from 1 to the last pick that changed the result with best play. It is 0 if none did.
func (r Review) Decisive() int {
	n := len(r)
	for n > 0 && r[n-1].Swing() == "" {
		n--
	}
	return n
}

// Size writes how large a margin is, as scores are written.
func Size(margin float64) string {
	return strconv.FormatFloat(math.Round(100*math.Abs(margin))/100, 'f', -1, 64)
}

// Outlook says how a game ends in which the first of two players is ahead by a margin.
func Outlook(margin float64, names [2]string) string {
	switch {
	case margin > 0:
		return names[0] + " wins by " + Size(margin)
	case margin < 0:
		return names[1] + " wins by " + Size(margin)
	}
	return "it is a tie"
}
