package rps

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

type rulebook = session.GameKind[duel.State, duel.Hands]

// Terms that only the screen looks at.
const (
	// builtTerm marks a machine from the workshop, which is no secret.
	builtTerm = "built"
	// unmaskedTerm is set once the one strategy has been guessed or given away.
	unmaskedTerm = "unmasked"
	// unlockedTerm lets the two sides' utilities be edited apart.
	unlockedTerm = "unlocked"
)

// newRulebook fills in what the four kinds of match share. Each has one kind of player in the second seat.
func newRulebook(second timeline.Seat, title string, book kind.Rulebook[duel.State, duel.Hands]) *rulebook {
	book.Rules = duel.Rules{}
	book.Terms = append(book.Terms, duel.RoundsTerm, duel.KeyTerm)
	book.SaysYou = second != timeline.Person
	book.Result = func(game duel.State, _ timeline.Setup) kind.Result {
		return kind.ByPoints(game.Over(), game.Tally.Wins, game.Tally.Losses)
	}
	describe := result
	if second == duel.Strategies {
		describe = describeTable
	}
	book.Computer = func(_ duel.State, seat timeline.Seat) string {
		return ui.Either(seat == duel.Strategies, "CPU", wording.Capital(string(seat)))
	}
	book.Check = func(setup timeline.Setup) error {
		if setup.Seats[1] != second {
			return fmt.Errorf("its second seat must be %s", second)
		}
		return nil
	}
	return &rulebook{Rulebook: &book, Title: title, Describe: describe, Picture: drawTally, Pause: pumps*pumpTime + impactTime}
}

// newMatch returns a person's match against a computer.
func newMatch(second timeline.Seat, terms timeline.Terms, seed uint64) timeline.Record {
	terms[duel.KeyTerm] = strconv.FormatUint(rand.Uint64(), 36)
	return timeline.Record{Setup: timeline.Setup{Terms: terms, Seed: seed, Seats: [2]timeline.Seat{timeline.Person, second}}}
}

func lasting(rounds int) timeline.Terms { return timeline.Terms{duel.RoundsTerm: strconv.Itoa(rounds)} }

func machineMatch(m machine.Machine, rounds int, seed uint64) timeline.Record {
	record := newMatch(duel.Machine, lasting(rounds), seed)
	record.Terms[duel.MachineTerm] = machine.Format(m)
	return record
}

// drawnMatch takes numbers that are within the rules' limits.
func drawnMatch(rounds, states int, seed uint64) timeline.Record {
	drawn, _ := machine.Random(states, timeline.Chance(seed))
	return machineMatch(drawn, rounds, seed)
}

var machineBook = newRulebook(duel.Machine, "Against a machine", kind.Rulebook[duel.State, duel.Hands]{
	ID: "machine", Terms: []string{duel.MachineTerm, builtTerm}, QuickSize: 1000,
	Think: func(_ context.Context, game duel.State, _ timeline.Seat, _ *rand.Rand) duel.Hands {
		return game.RivalsRound()
	},
	First: func(_ context.Context, seed uint64) timeline.Record { return drawnMatch(10, 3, seed) },
})

var championBook = newRulebook(duel.Champion, "Against the champion", kind.Rulebook[duel.State, duel.Hands]{
	ID: "champion", QuickSize: 600,
	First: func(_ context.Context, seed uint64) timeline.Record {
		return newMatch(duel.Champion, lasting(50), seed)
	},
	Awards: []library.Award{bestNet},
	Claim: func(game duel.State, _ timeline.Setup) (library.Claim, bool) {
		return bestNet.Claim("champion", game.Tally.Wins-game.Tally.Losses), true
	},
})

var friendBook = newRulebook(timeline.Person, "Rock paper scissors", kind.Rulebook[duel.State, duel.Hands]{
	ID:    "friend",
	First: func(context.Context, uint64) timeline.Record { return friendMatch(5) },
})

func friendMatch(rounds int) timeline.Record {
	return timeline.Record{Setup: timeline.Setup{Terms: lasting(rounds)}}
}

var strategiesBook = newRulebook(duel.Strategies, "Strategies", kind.Rulebook[duel.State, duel.Hands]{
	ID:    "strategies",
	Terms: []string{duel.HumanTerm, duel.CPUTerm, duel.StrategiesTerm, duel.OnlyOneTerm, unmaskedTerm, unlockedTerm},
	First: func(_ context.Context, seed uint64) timeline.Record {
		return newMatch(duel.Strategies, timeline.Terms{}, seed)
	},
	Short: &kind.ShortLink{Keys: []string{duel.HumanTerm, duel.CPUTerm}, Read: readTable},
	Worth: func(setup timeline.Setup) bool { return setup.Terms[duel.HumanTerm] != "" }, // a table of the player's own
})

func describeTable(game duel.State, _ kind.Result, _ kind.Players) string {
	if game.Rounds == 0 {
		return "A table, not yet played"
	}
	scores := game.Scores()
	return fmt.Sprintf("%s to %s after %s", short(scores[0]), short(scores[1]), wording.Count(game.Rounds, "round"))
}

func readTable(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	if values[duel.HumanTerm] == "" {
		return timeline.Record{}, errors.New("it has no table for the human; write one like human=0,-1,1;1,0,-1;-1,1,0")
	}
	return newMatch(duel.Strategies, values, rand.Uint64N(1_000_000)), nil
}

func result(game duel.State, _ kind.Result, players kind.Players) string {
	names := players.Names
	t := game.Tally
	if !game.Over() {
		return fmt.Sprintf("Unfinished: %d–%d after %d of %s", t.Wins, t.Losses, game.Rounds, wording.Count(game.Length, "round"))
	}
	return fmt.Sprintf("%s, %d–%d", victory(t.Result(), "match", names), max(t.Wins, t.Losses), min(t.Wins, t.Losses))
}

func victory(result rps.Result, what string, names [2]string) string {
	if result == rps.Tie {
		return "The " + what + " is a tie"
	}
	name := names[ui.Either(result == rps.Win, 0, 1)]
	return name + ui.Either(name == "You", " win the ", " wins the ") + what
}

// drawTally pictures a match by each side's favourite move, over a bar of the results.
func drawTally(p graph.Pen, game duel.State) {
	favourite := func(side int) rps.Move {
		counts := game.Played(side)
		return rps.Move(slices.Index(counts[:], slices.Max(counts[:])))
	}
	drawMove(p, graph.R(2, 10, 118, 124), favourite(0), 0)
	drawMove(p, graph.R(120, 10, 118, 124), favourite(1), 1)
	bar := graph.R(16, 140, 208, 18)
	p.Fill(bar, 4, ui.Rule)
	each := bar.W / float64(max(1, game.Rounds))
	p.Fill(bar.CutLeft(each*float64(game.Tally.Wins), 0), 4, ui.Amber)
	p.Fill(bar.CutRight(each*float64(game.Tally.Losses), 0), 4, ui.Blue)
}

// bestNet is the best of wins less losses in a match.
var bestNet = library.Award{Prefix: "rps/net/", Least: -rps.MaxRounds, Most: rps.MaxRounds}

// progress is half done at a draw with the champion, and done at ten ahead.
func progress(records *library.Library) (words string, share float64) {
	net, held := bestNet.Best(records, "champion")
	if !held {
		return "", 0
	}
	return fmt.Sprintf("Best: %+d against the champion", net), graph.Clamp(0.5+float64(net)/20, 0.05, 1)
}
