package bots

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

var (
	games = flag.Int("games", 40, "games for each step of the ladder; from 1000 the steps are held to their true limits")
	board = flag.String("board", "4x4", "the board of those games")
)

// player returns the lines among which it would pick.
type player func(triangles.Game) ([]triangles.Line, error)

func levelPlayer(t *testing.T, level Level, search *solver.Solver) player {
	bot := Bot{level, rand.New(rand.NewPCG(1, 0)), search}
	return func(game triangles.Game) ([]triangles.Line, error) { return bot.Candidates(t.Context(), game) }
}

func playOut(t *testing.T, size triangles.Size, players [2]player, seed uint64) triangles.Game {
	game, _ := triangles.NewGame(size)
	chance := rand.New(rand.NewPCG(seed, 0))
	for !game.Board().Over() {
		lines, err := players[game.Board().Turn()](game)
		if err == nil {
			game, err = game.Play(lines[chance.IntN(len(lines))])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return game
}

type tally struct{ won, tied, lost int }

func (r tally) percent() float64 {
	return 100 * (float64(r.won) + float64(r.tied)/2) / float64(r.won+r.tied+r.lost)
}

// duel returns one's results against other, with sides swapped after each game.
func duel(t *testing.T, size triangles.Size, one, other player, games int) (result tally) {
	for seed := range uint64(games) {
		players, side := [2]player{other, other}, triangles.Player(seed%2)
		players[side] = one
		leader, led := playOut(t, size, players, seed).Board().Leader()
		switch {
		case !led:
			result.tied++
		case leader == side:
			result.won++
		default:
			result.lost++
		}
	}
	return result
}

func TestEachLevelBeatsTheOneBelowButNotAlways(t *testing.T) {
	t.Parallel()
	size, err := triangles.ParseSize(*board)
	if err != nil {
		t.Fatal(err)
	}
	least, most := 57.0, 80.0
	if *games < 1000 {
		least, most = 51, 89 // fewer games, more luck
	}
	var search solver.Solver
	for _, level := range Levels()[1:] {
		t.Run(level.String(), func(t *testing.T) {
			result := duel(t, size, levelPlayer(t, level, &search), levelPlayer(t, level-1, &search), *games)
			share := result.percent()
			t.Logf("| %v | %v | %d | %d | %d | %.0f%% |", level, level-1, result.won, result.tied, result.lost, share)
			if size == triangles.Standard() && (share < least || share > most && level-1 != Random) {
				t.Errorf("%v scores %.1f%% against %v", level, share, level-1)
			}
		})
	}
}

func TestTheExamsLevelsAreFarApart(t *testing.T) {
	t.Parallel()
	var search solver.Solver
	for _, pair := range [][2]Level{{Greedy, Random}, {Strong, Greedy}, {Perfect, Strong}} {
		result := duel(t, triangles.Standard(), levelPlayer(t, pair[0], &search), levelPlayer(t, pair[1], &search), 200)
		if result.percent() < 70 {
			t.Errorf("%v against %v: %+v", pair[0], pair[1], result)
		}
	}
}

// Each row of the file is two levels, a seed, and the game that they played in the first release.
func TestTheExamsLevelsPlayAsReleased(t *testing.T) {
	t.Parallel()
	recorded, err := os.ReadFile("testdata/released.txt")
	if err != nil || len(recorded) == 0 {
		t.Fatal("no games:", err)
	}
	for row := range strings.Lines(string(recorded)) {
		fields := strings.Fields(row)
		first, _ := ParseLevel(fields[0])
		second, _ := ParseLevel(fields[1])
		seed, _ := strconv.ParseUint(fields[2], 10, 64)
		if game := play(t, new(solver.Solver), [2]Level{first, second}, seed); game.String() != fields[3] {
			t.Errorf("played %v, not %s", game, row)
		}
	}
}

func TestALessonsIdeaTellsAgainstItsRival(t *testing.T) {
	if *games < 60 {
		t.Skip("it is slow; run it with -games 60 or more")
	}
	t.Parallel()
	var search solver.Solver
	styled := func(s style) player {
		return func(game triangles.Game) ([]triangles.Line, error) { return s.candidates(t.Context(), game, &search) }
	}
	level := func(l Level) player { return levelPlayer(t, l, &search) }
	taught := func(l Level, teach func(*counter)) player {
		pupil := ladder[l].style.(counter)
		teach(&pupil)
		return styled(pupil)
	}
	onlyTakes := func(game triangles.Game) ([]triangles.Line, error) {
		b := game.Board()
		if solver.OnOffer(b) == 0 && solver.SafeLines(b) > 0 {
			return b.Legal(), nil
		}
		return Greediest(b, b.Legal()), nil
	}
	cases := map[Level]struct {
		lesson        string
		without, with player
		games         int
	}{
		Mole:   {"safe-lines", onlyTakes, level(Greedy), 20},
		Hare:   {"smallest-gift", level(Hare), level(Greedy), 40},
		Bear:   {"last-two", level(Bear), taught(Bear, func(c *counter) { c.takesAll = false }), 16},
		Mouse:  {"counting", level(Mouse), taught(Mouse, func(c *counter) { c.way.Turns = 0 }), 40},
		Otter:  {"control", level(Otter), taught(Otter, func(c *counter) { c.from, c.way.Sacrifices = 4, true }), 100},
		Fox:    {"loops", level(Fox), taught(Fox, func(c *counter) { c.way.Loops = true }), 100},
		Badger: {"control", level(Badger), styled(planner{}), 12},
		Raven:  {"diagonals", level(Raven), styled(planner{}), 12},
	}
	for _, rival := range Levels() {
		if ladder[rival].style == nil {
			continue
		}
		c := cases[rival]
		if c.lesson != rival.Lesson() {
			t.Fatalf("%v calls for %q, but the test teaches %q", rival, rival.Lesson(), c.lesson)
		}
		count := max(c.games, *games/2)
		before := duel(t, triangles.Standard(), c.without, level(rival), count).percent()
		after := duel(t, triangles.Standard(), c.with, level(rival), count).percent()
		t.Logf("| %v | %s | %.0f%% | %.0f%% |", rival, c.lesson, before, after)
		if after <= before {
			t.Errorf("%q does not help against %v", c.lesson, rival)
		}
	}
}
