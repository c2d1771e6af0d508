package review

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/text/wording"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Title names the idea that the mistake missed.
func (m Mistake) Title() string {
	return map[Cause]string{
		Untaken: "Take what is there", Gift: "Give as little as you can", TookAll: "Keep control", Order: "Take in the right order",
		Overpaid: "Count before you pay", WrongEnd: "Split the pair", LoopFirst: "Open the loop first", LongChain: "Count the turns",
		LastChain: "Count to the last chain", Price: "The price of control", ChainSize: "Shape the long chain",
		ShortGifts: "Count the short chains", Deep: "A hard one to see",
	}[m.Cause]
}

// Why gives the mistake's Reason with its count spelled out, for where the count is not drawn.
func (m Mistake) Why(mover, other string) string {
	const mostListed = 10 // turns, beyond which a list is no help
	const listing = "Count the turns, from this line on: %s. %s"
	count := m.Count(m.Punishment)
	switch {
	case len(count) > mostListed:
	case m.Cause == LongChain:
		return fmt.Sprintf(listing, count[:len(count)-1], "Then "+m.whoOpens(mover, other))
	case m.Cause == LastChain, m.Cause == Price, m.Cause == ChainSize, m.Cause == ShortGifts:
		return fmt.Sprintf(listing, count, m.Reason(mover, other))
	}
	return m.Reason(mover, other)
}

// Reason explains the mistake in a sentence or two. mover and other are what its player and the opponent
// are called in the middle of a sentence, such as "you" and "your opponent".
func (m Mistake) Reason(mover, other string) string {
	b := m.Before.Board()
	switch m.Cause {
	case Untaken:
		if more := solver.OnOffer(m.Punishment[0].After) - m.Size; more > 0 {
			return fmt.Sprintf("It leaves %s untaken, and offers %d more to %s.", counted(m.Size), more, other)
		}
		return fmt.Sprintf("It leaves %s untaken, for %s to take.", counted(m.Size), other)
	case Gift:
		reason := fmt.Sprintf("It %s, when %s.", m.gift(other), m.smallerGift())
		if m.IsFailedSacrifice() {
			reason += fmt.Sprintf(" It also leaves %s to open the first long chain.", mover)
		}
		return reason
	case TookAll:
		next := "draw the next line"
		if rest, _ := chains.TakeAll(b); len(chains.Safe(rest)) == 0 {
			next = "open the next chain"
		}
		return fmt.Sprintf("It gives up control. Leaving the last %s would have made %s %s.", spelled(m.Instead), other, next)
	case Order:
		return fmt.Sprintf("It takes the open chains in the wrong order. Take this one last: leaving its last %s keeps control.", spelled(m.Instead))
	case Overpaid:
		return m.overpayment()
	case LoopFirst:
		return fmt.Sprintf("It opens a chain of %d when a loop was there to open. Control costs %s four in a loop, and only two in a chain.", m.Size, other)
	case LastChain:
		return fmt.Sprintf("The last long chain is taken whole, and %s must open it: %d for %s. %s would leave that to %[3]s.", mover, m.Size, other, m.betterLine())
	case Price, ChainSize:
		return m.lastChainEitherWay(mover, other)
	case ShortGifts:
		return m.shortGifts(mover, other)
	case WrongEnd:
		return fmt.Sprintf("It opens a pair from its end, which lets %s hand both back and keep control. A line between the two does not.", other)
	case LongChain:
		return m.Count(m.Punishment).leadIn() + m.whoOpens(mover, other)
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
	case solver.OnOffer(b) > 0 || m.Size <= 2:
		return fmt.Sprintf("offers %s to %s", counted(m.Size), other)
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

func spelled(left int) string { return map[int]string{2: "two", 4: "four"}[left] }

func (m Mistake) overpayment() string {
	regained := "wins nothing back"
	if back := m.Size - m.Lost(); back > 0 {
		regained = fmt.Sprintf("wins only %d back", back)
	}
	return fmt.Sprintf("It leaves the last %s. That passes the move, but %s, so it was better to take them.", spelled(m.Size), regained)
}

func (m Mistake) whoOpens(mover, other string) string {
	how := ""
	now, better := m.counts[m.Played()].longChains(), m.counts[m.Better()].longChains()
	if now%2 != better%2 {
		how = fmt.Sprintf(", and end with %s and not %d%s", wording.Count(better, "long chain"), now, m.loopsAside())
	}
	return fmt.Sprintf("%s %s would leave that to %s%s.", m.Count(m.Punishment).firstLong().fallsTo(mover), m.betterLine(), other, how)
}

func (m Mistake) loopsAside() string {
	isLoop := func(turn Turn) bool { return turn.Chain.Loop }
	if slices.ContainsFunc(slices.Concat(m.counts[m.Played()], m.counts[m.Better()]), isLoop) {
		return ", loops aside"
	}
	return ""
}

// fallsTo tells of a turn that opens a long chain, after the turns before it have been counted.
func (t Turn) fallsTo(opener string) string {
	if t.Forced() {
		return fmt.Sprintf("%s must open %s.", opener, t.chainName())
	}
	return fmt.Sprintf("%s can do no better than to open %s.", opener, t.chainName())
}

func (t Turn) chainName() string {
	if t.Chain.Loop {
		return fmt.Sprintf("a loop of %d", t.Size())
	}
	return fmt.Sprintf("a long chain of %d", t.Size())
}

// betterLine names the better line, or says what it gives if that is more than the mistake did.
func (m Mistake) betterLine() string {
	if given := solver.OnOffer(m.Remedy[0].After); given > solver.OnOffer(m.Punishment[0].After) {
		return fmt.Sprintf("Giving away %s now", counted(given))
	}
	return "The better line"
}

// lastChainEitherWay explains Price and ChainSize, which change what control is worth and not who has it.
func (m Mistake) lastChainEitherWay(mover, other string) string {
	controls := m.Count(m.Punishment).lastLong().opensLongFor(m.Player())
	better := m.betterLine()
	switch {
	case m.Cause == Price && controls:
		return fmt.Sprintf("The last long chain goes to %s either way, but control now costs %d. %s would make that %s.", mover, m.Size, better, price(m.Instead))
	case m.Cause == Price:
		return fmt.Sprintf("The last long chain goes to %s either way, but keeping control now costs %[1]s %s. %s would make that %d.", other, price(m.Size), better, m.Instead)
	case controls:
		return fmt.Sprintf("The last long chain goes to %s either way, but it is now cut to %d. %s would make it %d.", mover, m.Size, better, m.Instead)
	}
	return fmt.Sprintf("The last long chain goes to %s either way, so keep it small. It grows to %d. %s would cut it to %d.", other, m.Size, better, m.Instead)
}

func price(triangles int) string {
	if triangles == 0 {
		return "nothing"
	}
	return fmt.Sprintf("only %d", triangles)
}

func (m Mistake) shortGifts(mover, other string) string {
	if m.Size > m.Instead {
		return fmt.Sprintf("The short chains now cost %s %d. %s would make that %s.", mover, m.Size, m.betterLine(), price(m.Instead))
	}
	return fmt.Sprintf("In short chains, %s now has to give %s %s. %s would make that %d.", other, mover, price(m.Size), m.betterLine(), m.Instead)
}

// String lists the turns as they are counted aloud: "safe, give 1, give 5, leave 2".
func (c Count) String() string {
	words := make([]string, len(c))
	for i, turn := range c {
		words[i] = turn.String()
	}
	return strings.Join(words, ", ")
}

func (t Turn) String() string {
	switch t.Ending {
	case Safely:
		return "safe"
	case Leaving:
		return fmt.Sprint("leave ", t.Size())
	}
	return fmt.Sprint("give ", t.Size())
}

// leadIn sums up the turns before the last, as in "After 1 safe line and 2 short gifts, ".
func (c Count) leadIn() string {
	var turns [Leaving + 1]int
	for _, turn := range c[:len(c)-1] {
		turns[turn.Ending]++
	}
	var parts []string
	for ending, noun := range []string{Safely: "safe line", Giving: "short gift", Leaving: "hand-back"} {
		if turns[ending] > 0 {
			parts = append(parts, wording.Count(turns[ending], noun))
		}
	}
	if len(parts) == 0 {
		return "Now "
	}
	return "After " + strings.Join(parts, " and ") + ", "
}
