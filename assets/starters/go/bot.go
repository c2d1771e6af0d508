// A Triangles bot. Rewrite chooseLine; README.txt says how to run it.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"log"
	"math/rand/v2"
	"net"
	"os"
	"slices"
	"strings"
)

// Board is the set of drawn lines. A line is four digits, such as "0011".
type Board map[string]bool

// chooseLine returns the line to draw. This example picks any legal one.
func chooseLine(board Board) string {
	lines := board.LegalLines()
	return lines[rand.IntN(len(lines))]
}

// LegalLines returns the lines that are not drawn and cross no diagonal.
func (b Board) LegalLines() (lines []string) {
	for i, sides := range triangles {
		for _, side := range sides {
			if !b[triangles[i^2][0]] && !b[side] && !slices.Contains(lines, side) {
				lines = append(lines, side)
			}
		}
	}
	return lines
}

// TrianglesClosed returns how many triangles a legal line would close: 0, 1 or 2.
func (b Board) TrianglesClosed(line string) (closed int) {
	for _, sides := range triangles {
		if i := slices.Index(sides, line); i >= 0 && b[sides[(i+1)%3]] && b[sides[(i+2)%3]] {
			closed++
		}
	}
	return closed
}

// triangles holds every triangle's sides, diagonal first. Triangles i and i^2 have crossing diagonals.
var triangles = func() (all [][]string) {
	for cell := range 9 {
		point := func(down, across int) string { return fmt.Sprintf("%d%d", cell/3+down, cell%3+across) }
		nw, ne, sw, se := point(0, 0), point(0, 1), point(1, 0), point(1, 1)
		all = append(all,
			[]string{sw + ne, nw + ne, nw + sw}, []string{sw + ne, sw + se, ne + se},
			[]string{nw + se, nw + ne, ne + se}, []string{nw + se, sw + se, nw + sw})
	}
	return all
}()

func main() {
	address := net.JoinHostPort(cmp.Or(os.Getenv("TRIANGLE_HOST"), "localhost"), cmp.Or(os.Getenv("TRIANGLE_PORT"), "8000"))
	referee, err := net.Dial("tcp", address)
	if err != nil {
		log.Fatalf("No referee at %s. Host a match first.", address)
	}
	for messages := bufio.NewScanner(referee); messages.Scan(); {
		if result, over := map[string]string{"41": "Won", "40": "Lost", "45": "Tied"}[messages.Text()]; over {
			fmt.Println(result)
			return
		}
		board := Board{}
		for _, line := range strings.FieldsFunc(messages.Text()[1:], func(r rune) bool { return r == ',' }) {
			board[line] = true
		}
		fmt.Fprintln(referee, chooseLine(board))
	}
}
