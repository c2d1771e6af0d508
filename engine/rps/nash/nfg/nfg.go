// Package nfg reads two-player games in Gambit's strategic form, with payoffs or with outcomes.
package nfg

import (
	"fmt"
	"math/big"
	"path"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/rps/nash"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// mostOutcomes bounds the work that a file can ask for. A table uses 36 at most.
const mostOutcomes = 1000

// Is tells at a glance whether a file is meant to be one.
func Is(file textfile.File) bool {
	return strings.EqualFold(path.Ext(file.Name), ".nfg") || strings.HasPrefix(strings.TrimSpace(file.Text), "NFG ")
}

// Read returns the game, in which player 1 has the rows. Long names are shortened. A player may have only one move,
// which is all that Check could then refuse. Every failure is a *textfile.Error.
func Read(file textfile.File) (nash.Game, error) {
	s := newScanner(file)
	game := nash.Game{Title: shortened(s.header(), nash.LongestTitle)}
	s.players()
	s.expect(opening, "before the players' strategies")
	for side := range game.Moves {
		game.Moves[side] = distinct(s.strategies(side + 1))
	}
	s.expect(closing, "after the two players' strategies")
	if s.next.quoted { // a comment
		s.take()
	}
	game.Table = s.table(len(game.Moves[0]), len(game.Moves[1]))
	if s.err != nil {
		return nash.Game{}, s.err
	}
	return game, nil
}

// header returns the title.
func (s *scanner) header() string {
	if s.next.text == "EFG" {
		s.fail("this is a game tree; export its strategic form from Gambit, as a .nfg file")
	}
	s.expect(word{text: "NFG"}, "first, as a strategic game of Gambit's does: NFG 1 R")
	s.expect(word{text: "1"}, "after NFG, which is the only version of the format")
	if s.next.text == "D" { // as older files have it
		s.take()
	} else {
		s.expect(word{text: "R"}, "after NFG 1")
	}
	return s.label("the title")
}

func (s *scanner) players() {
	s.expect(opening, "before the players' names")
	count := 0
	for ; s.next != closing && s.err == nil; count++ {
		s.label("a player's name")
	}
	if count != 2 {
		s.fail("a table is for 2 players, and this game has %d", count)
	}
	s.take()
}

// strategies reads a player's names, or only how many there are.
func (s *scanner) strategies(player int) (names []string) {
	check := func(count int) {
		if count < 1 || count > nash.MaxMoves {
			s.fail("player %d has %d strategies; give each player 1 to %d", player, count, nash.MaxMoves)
		}
	}
	if s.next == opening {
		s.take()
		for s.next != closing && s.err == nil {
			names = append(names, s.label("a strategy's name"))
		}
		check(len(names))
		s.take()
		return names[:min(len(names), nash.MaxMoves)]
	}
	count, err := strconv.Atoi(s.next.text)
	if err != nil {
		s.fail("found %v; write how many strategies player %d has, or their names in braces", s.next, player)
	}
	check(count)
	s.take()
	if s.err != nil {
		return nil
	}
	return make([]string, count)
}

// table reads a cell for each pair of strategies. Player 1's change fastest.
func (s *scanner) table(rows, columns int) nash.Table {
	cell := s.payoffs
	if s.next == opening {
		outcomes := s.outcomes()
		cell = func() [2]*big.Rat { return s.outcomeOf(outcomes) }
	}
	table := nash.Table{Human: make(nash.Matrix, rows), CPU: make(nash.Matrix, rows)}
	for i := range rows * columns {
		if s.next == end {
			s.fail("the file ends after %d of the %d cells of a %dx%d table; add the rest", i, rows*columns, rows, columns)
		}
		row, pair := i%rows, cell()
		table.Human[row] = append(table.Human[row], pair[0])
		table.CPU[row] = append(table.CPU[row], pair[1])
	}
	if s.next != end {
		s.fail("found %v after the last cell of a %dx%d table; remove what is left over, and use a point for decimals", s.next, rows, columns)
	}
	return table
}

func (s *scanner) payoffs() (pair [2]*big.Rat) {
	for side := range pair {
		if s.next == end || s.next == closing {
			s.fail("found %v; write player %d's payoff here", s.next, side+1)
		}
		payoff, err := nash.ParseUtility(s.next.text)
		if err != nil {
			s.fail("%v", err)
		}
		pair[side] = payoff
		s.take()
	}
	return pair
}

// outcomes returns them by their numbers. Outcome 0 is none, which pays nothing.
func (s *scanner) outcomes() [][2]*big.Rat {
	outcomes := [][2]*big.Rat{{new(big.Rat), new(big.Rat)}}
	s.take()
	for s.next == opening {
		if len(outcomes) > mostOutcomes {
			s.fail("there are over %d outcomes; remove those that no cell uses", mostOutcomes)
		}
		s.take()
		s.label("the outcome's name")
		outcomes = append(outcomes, s.payoffs())
		s.expect(closing, "after an outcome's two payoffs, and use a point for decimals")
	}
	s.expect(closing, "after the last outcome")
	return outcomes
}

func (s *scanner) outcomeOf(outcomes [][2]*big.Rat) [2]*big.Rat {
	number, err := strconv.Atoi(s.next.text)
	if err != nil || number < 0 || number >= len(outcomes) {
		s.fail("there is no outcome %v; write a number from 0 to %d", s.next, len(outcomes)-1)
		return outcomes[0]
	}
	s.take()
	return outcomes[number]
}

// distinct numbers all of a player's strategies if any has no name, or the name of another.
func distinct(labels []string) []string {
	var names, numbered []string
	clash := false
	for i, label := range labels {
		name := shortened(label, nash.LongestName)
		clash = clash || name == "" || slices.Contains(names, name)
		names = append(names, name)
		numbered = append(numbered, shortened(fmt.Sprint(i+1, " ", label), nash.LongestName))
	}
	if clash {
		return numbered
	}
	return names
}

func shortened(label string, limit int) string {
	return timeline.Caption(nash.Tidy(label), limit)
}
