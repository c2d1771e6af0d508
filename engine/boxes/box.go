// Package boxes holds the rules of Boxes: two players take turns to drop tokens into the lightest
// of four boxes, and the box's colour decides what the turn scores. All arithmetic is exact.
package boxes

import (
	"fmt"
	"slices"
	"strings"
)

// Colour decides how a box scores.
type Colour int

// Green scores the square of the mean of its last three tokens, and Blue Cantor's pairing of its
// smallest and largest.
const (
	Green Colour = iota
	Blue
)

func (c Colour) String() string { return [...]string{"green", "blue"}[c] }

// Box is a box and what it remembers of its tokens.
type Box struct {
	Colour Colour
	Weight Number
	// Count is how many tokens it has absorbed.
	Count int
	// Scoring holds the tokens that its score is made of: for a green box the last three, oldest
	// first, and for a blue one the smallest and the largest.
	Scoring []Number
}

func (b Box) absorb(token Number) Box {
	switch {
	case b.Colour == Green:
		lastTwo := b.Scoring[max(0, len(b.Scoring)-2):]
		b.Scoring = append(slices.Clone(lastTwo), token)
	case b.Count == 0:
		b.Scoring = []Number{token, token}
	case token.Cmp(b.Scoring[0]) < 0:
		b.Scoring = []Number{token, b.Scoring[1]}
	case token.Cmp(b.Scoring[1]) > 0:
		b.Scoring = []Number{b.Scoring[0], token}
	}
	b.Weight = b.Weight.Add(token)
	b.Count++
	return b
}

// score returns what the box's last token earned. The box must not be empty.
func (b Box) score() Number {
	var sum Number
	for _, token := range b.Scoring {
		sum = sum.Add(token)
	}
	if b.Colour == Blue {
		return sum.times(sum.Add(Whole(1))).over(2).Add(b.Scoring[1])
	}
	mean := sum.over(len(b.Scoring))
	return mean.times(mean)
}

// Formula returns the box's score as arithmetic on its tokens, or "" for an empty box.
func (b Box) Formula() string {
	terms := make([]string, len(b.Scoring))
	for i, token := range b.Scoring {
		terms[i] = token.String()
	}
	sum := strings.Join(terms, " + ")
	switch {
	case b.Count == 0:
		return ""
	case b.Colour == Blue:
		return fmt.Sprintf("(%s)(%s + 1) / 2 + %s", sum, sum, terms[1])
	case b.Count == 1:
		return sum + "²"
	}
	return fmt.Sprintf("((%s) / %d)²", sum, len(terms))
}
