package mines

import (
	"fmt"
	"math"
	"strings"
)

// suggestion says what to write in place of an unknown word.
func suggestion(word string) string {
	const allWords = "the words are alpha, beta, gamma, delta, north, south, west and east"
	action, distance := nearest(word)
	switch {
	case distance > 1 && strings.ContainsAny(word[:1], "/;%0123456789"):
		return "a remark starts with #, a script has no numbers, and " + allWords
	case distance <= 2:
		return fmt.Sprintf("did you mean %q?", action)
	case distance <= 4:
		return fmt.Sprintf("the nearest is %q, and %s", action, allWords)
	}
	return allWords
}

func nearest(word string) (best Action, distance int) {
	const longestWorthComparing = 32
	distance = math.MaxInt
	if len(word) > longestWorthComparing {
		return best, distance
	}
	word = strings.ToLower(word)
	for action := range actions {
		d := editDistance(word, actions[action].word)
		if strings.HasPrefix(actions[action].word, word) {
			d = min(d, 2) // an abbreviation, such as "n"
		}
		if d < distance {
			best, distance = Action(action), d
		}
	}
	return best, distance
}

// editDistance counts the insertions, deletions, changes and swaps that turn a into b.
func editDistance(a, b string) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], 1+cost[i-2][j-2])
				}
			}
		}
	}
	return cost[len(a)][len(b)]
}
