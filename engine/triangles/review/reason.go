package review

import (
	"fmt"

	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Why gives the mistake's reason in a sentence or two. mover and other are what its player and the opponent
// are called in the middle of a sentence, such as "you" and "your opponent".
func (m Mistake) Why(mover, other string) string {
	b := m.Before.Board()
	switch m.Cause {
	case Untaken:
		if more := solver.OnOffer(m.Punishment[0].After) - m.Size; more > 0 {
			return fmt.Sprintf("It leaves %s untaken, and offers %s %d more.", counted(m.Size), other, more)
		}
		return fmt.Sprintf("It leaves %s untaken, for %s to take.", counted(m.Size), other)
	case Gift:
		return fmt.Sprintf("It %s, when %s.", m.gift(other), m.smallerGift())
	case TookAll:
		next := "draw the next line"
		if rest, _ := chains.TakeAll(b); len(chains.Safe(rest)) == 0 {
			next = "open the next chain"
		}
		last := map[int]string{2: "two", 4: "four"}[m.Instead]
		return fmt.Sprintf("It gives up control. Leaving the last %s would have made %s %s.", last, other, next)
	case WrongEnd:
		return fmt.Sprintf("It opens a pair from its end, which lets %s hand both back and keep control. A line between the two does not.", other)
	case LongChain:
		return m.whoOpens(mover, other)
	}
	punished, best := m.Scores()
	lead := "With"
	if played := m.Punishment[0]; len(played.Closed) == 0 && solver.OnOffer(played.After) == 0 {
		lead = "It gives nothing away yet, but with"
	}
	return fmt.Sprintf("%s best play the final score for %s falls from %d to %d.", lead, mover, best, punished)
}

func (m Mistake) gift(other string) string {
	b := m.Before.Board()
	switch {
	case solver.OnOffer(b) > 0 || m.Size == 1:
		return fmt.Sprintf("offers %s %s", other, counted(m.Size))
	case chains.OpenedBy(b, m.Played()).Loop:
		return fmt.Sprintf("opens a loop of %d for %s", m.Size, other)
	}
	return fmt.Sprintf("opens a chain of %d for %s", m.Size, other)
}

func (m Mistake) smallerGift() string {
	if m.Instead == 0 {
		return "a safe line was left"
	}
	return fmt.Sprintf("giving %d was enough", m.Instead)
}

func (m Mistake) whoOpens(mover, other string) string {
	which := "first"
	for n, move := range m.Before.Moves() {
		if before := m.Before.Until(n).Board(); solver.OnOffer(before) == 0 && chains.OpenedBy(before, move.Line).Long() {
			which = "next"
		}
	}
	better := "The better line leaves"
	if given := solver.OnOffer(m.Remedy[0].After); given > solver.OnOffer(m.Punishment[0].After) {
		better = fmt.Sprintf("Giving away %s now would leave", counted(given))
	}
	return fmt.Sprintf("In the best play that follows, it falls to %s to open the %s long chain. %s that to %s.", mover, which, better, other)
}
