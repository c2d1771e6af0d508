package chains

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

func describe(all []Chain) string {
	var words []string
	for _, chain := range all {
		kind := map[[2]bool]string{{true, false}: " loop", {false, true}: " open"}[[2]bool{chain.Loop, chain.Open}]
		words = append(words, fmt.Sprint(len(chain.Triangles), kind))
	}
	slices.Sort(words)
	return strings.Join(words, ", ")
}

func TestChainsOfKnownPositions(t *testing.T) {
	for position, want := range map[string]string{
		"-":                       "",
		"0001":                    "",
		"0011":                    "1, 1",
		"0001,1011":               "2",
		"0001,0010":               "1, 1 open",
		"0001,1011,0010":          "2 open",
		"0001,1011,0102,1112":     "4",
		"0001,1011,0102":          "3", // the last is the corner of the next cell
		"3x3:1001,0112,1021,2112": "1, 1, 1, 1, 4 loop",

		"1001,0112,0213,1021,2112,1223,2031,3122,3223": "1, 1, 1, 1, 3, 4 loop, 7",
	} {
		game, err := triangles.ParseGame(position)
		if got := describe(Of(game.Board())); err != nil || got != want {
			t.Errorf("%s: got %q (%v), want %q", position, got, err, want)
		}
	}
}

func TestEachChainIsWhatSomeLineGivesAway(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	for range 60 {
		for b := (triangles.Game{}).Board(); !b.Over(); b, _, _ = b.Draw(b.Legal()[chance.IntN(len(b.Legal()))]) {
			quiet, _ := TakeAll(b)
			open := 0
			for _, chain := range Of(b) {
				givesIt := func(t triangles.Triangle) bool {
					sides := t.Sides()
					return slices.ContainsFunc(sides[:], func(side triangles.Line) bool {
						after, _, err := quiet.Draw(side)
						return err == nil && solver.OnOffer(after) == len(chain.Triangles)
					})
				}
				if chain.Open {
					open += len(chain.Triangles)
				} else if !slices.ContainsFunc(chain.Triangles, givesIt) || chain.Loop && len(chain.Triangles)%2 == 1 {
					t.Fatalf("%+v is no chain of %+v", chain, quiet)
				}
			}
			if open != solver.OnOffer(b) {
				t.Fatalf("%d triangles are in open chains, and %d on offer", open, solver.OnOffer(b))
			}
		}
	}
}
