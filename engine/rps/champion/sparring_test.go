package champion

import (
	"math"
	"math/rand/v2"
	"slices"

	"quartet/engine/rps"
	"quartet/engine/rps/machine"
)

// past is a match from a sparring partner's side.
type past struct {
	own, other []int
	*rand.Rand
}

func last(moves []int, n int) int {
	if len(moves) < n {
		return 0
	}
	return moves[len(moves)-n]
}

func (p *past) weighted(weights ...float64) int {
	roll := p.Float64() * (weights[0] + weights[1] + weights[2])
	for move, weight := range weights {
		if roll -= weight; roll < 0 {
			return move
		}
	}
	return 2
}

func (p *past) lastResult() int {
	return int(rps.Judge(rps.Move(last(p.own, 1)), rps.Move(last(p.other, 1))))
}

// style makes a player, who may keep state. Its moves are taken modulo 3.
type style func(p *past) func() int

func stateless(move func(p *past) int) style {
	return func(p *past) func() int { return func() int { return move(p) } }
}

func sequence(moves []int) style {
	return stateless(func(p *past) int { return moves[len(p.own)%len(moves)] })
}

func cycle(length int) style {
	return func(p *past) func() int {
		moves := make([]int, length)
		for i := range moves {
			moves[i] = p.IntN(3)
		}
		return sequence(moves)(p)
	}
}

func deBruijn(order int) style {
	moves := make([]int, order)
	seen := map[int]bool{0: true}
	for state, size := 0, int(math.Pow(3, float64(order))); len(moves) < size; {
		move := 2
		for seen[(3*state+move)%size] {
			move--
		}
		state = (3*state + move) % size
		seen[state], moves = true, append(moves, move)
	}
	return sequence(moves)
}

func text(words string) style {
	moves := make([]int, len(words))
	for i := range moves {
		moves[i] = int(words[i])
	}
	return sequence(moves)
}

// rule looks the last rounds up in a random table, which is drawn again every so often.
func rule(depth, lifetime int) style {
	return func(p *past) func() int {
		table := map[int]int{}
		return func() int {
			if len(p.own)%lifetime == 0 {
				clear(table)
			}
			key := 0
			for n := 1; n <= depth; n++ {
				key = 9*key + 3*last(p.own, n) + last(p.other, n)
			}
			if _, known := table[key]; !known {
				table[key] = p.IntN(3)
			}
			return table[key]
		}
	}
}

func noisy(share float64, inner style) style {
	return func(p *past) func() int {
		move := inner(p)
		return func() int {
			if meant := move(); p.Float64() >= share {
				return meant
			}
			return p.IntN(3)
		}
	}
}

// bailing plays at random while it is far behind.
func bailing(deficit int, inner style) style {
	return func(p *past) func() int {
		move, net := inner(p), 0
		return func() int {
			net += p.lastResult()
			if meant := move(); net > -deficit {
				return meant
			}
			return p.IntN(3)
		}
	}
}

// markov counts the other side's moves after its last ones, or after both sides'.
func markov(depth int, both bool, keep float64, sampled bool) style {
	return func(p *past) func() int {
		counts, previous := map[int]*[3]float64{}, new([3]float64)
		return func() int {
			for i := range previous {
				previous[i] *= keep
			}
			previous[last(p.other, 1)]++
			key := 0
			for n := 1; n <= depth; n++ {
				if key = 9*key + last(p.other, n); both {
					key += 3 * last(p.own, n)
				}
			}
			if counts[key] == nil {
				counts[key] = &[3]float64{p.Float64() / 9, p.Float64() / 9, p.Float64() / 9}
			}
			if previous = counts[key]; sampled {
				return p.weighted(previous[:]...) + 1
			}
			return slices.Index(previous[:], slices.Max(previous[:])) + 1
		}
	}
}

// echo beats what followed the longest earlier match of the other side's moves, or of both sides'.
func echo(longest int, both bool) style {
	return stateless(func(p *past) int {
		best, move := 0, p.IntN(3)
		for end := len(p.other) - 1; end > 0 && best < longest; end-- {
			length := 0
			for length < min(end, longest) && p.other[end-1-length] == last(p.other, length+1) && (!both || p.own[end-1-length] == last(p.own, length+1)) {
				length++
			}
			if length > best {
				best, move = length, p.other[end]+1
			}
		}
		return move
	})
}

// meta follows whichever style, from either side and at any of the levels, has lately done best.
func meta(keep float64, levels int, styles ...style) style {
	return func(p *past) func() int {
		var mirror past
		var players []func() int
		for _, s := range styles {
			players = append(players, s(p), s(&mirror))
		}
		scores, meant := make([]float64, levels*len(players)), make([]int, levels*len(players))
		return func() int {
			mirror = past{p.other, p.own, p.Rand}
			for i := range scores {
				scores[i] = keep*scores[i] + float64(rps.Judge(rps.Move(meant[i]), rps.Move(last(p.other, 1))))
			}
			for i, player := range players {
				move := player() + i%2
				for level := range levels {
					meant[i*levels+level] = (move + level) % 3
				}
			}
			if slices.Max(scores) <= 0 {
				return p.IntN(3)
			}
			return meant[slices.Index(scores, slices.Max(scores))]
		}
	}
}

// drifting adds to some base a step whose favourite changes now and then.
func drifting(bias, change float64, base func(p *past) int) style {
	return func(p *past) func() int {
		favourite := 0
		return func() int {
			if p.Float64() < change {
				favourite += 1 + p.IntN(2)
			}
			return base(p) + favourite + p.weighted(bias, (1-bias)/2, (1-bias)/2)
		}
	}
}

// evening favours the move that is rarest so far in one side's play, plus a shift.
func evening(ownSide bool, strength float64, shift int) style {
	return func(p *past) func() int {
		var counts [3]int
		return func() int {
			counts[last(map[bool][]int{true: p.own, false: p.other}[ownSide], 1)]++
			weights := []float64{1, 1, 1}
			for move, count := range counts {
				if count == slices.Min(counts[:]) {
					weights[move] = strength
				}
			}
			return p.weighted(weights...) + shift
		}
	}
}

func opponent(create func(*rand.Rand) rps.Opponent) style {
	return func(p *past) func() int {
		player := create(p.Rand)
		return func() int {
			if len(p.own) > 0 {
				player.Observe(rps.Move(last(p.own, 1)), rps.Move(last(p.other, 1)))
			}
			return int(player.Choose())
		}
	}
}

func randomMachine(states int) style {
	return opponent(func(chance *rand.Rand) rps.Opponent {
		m, _ := machine.Random(states, chance)
		return machine.NewPlayer(m)
	})
}

type partner struct {
	name string
	style
	// simple marks the deterministic players that must lose by 800.
	simple bool
}

func ownLast(p *past) int   { return last(p.own, 1) }
func otherLast(p *past) int { return last(p.other, 1) }

// tuning is the population that the champion's constants were chosen on.
var tuning = []partner{
	{"constant", cycle(1), true},
	{"cycle of 7", cycle(7), true},
	{"cycle of 30", cycle(30), true},
	{"rotator", stateless(func(p *past) int { return ownLast(p) + 1 }), true},
	{"copier", stateless(otherLast), true},
	{"rule on two rounds", rule(2, 1000), true},
	{"habit that changes", rule(1, 250), true},
	{"chance", stateless(func(p *past) int { return p.IntN(3) }), false},
	{"biased", stateless(func(p *past) int { return p.weighted(2, 2, 6) }), false},
	{"de Bruijn 4", deBruijn(4), false},
	{"de Bruijn 7", deBruijn(7), false},
	{"text", text("the vessel falls through the field and the script tells the vessel where to go and when to fire, so that " +
		"all the mines are gone by the end of the last line; a good script wastes no volley and takes the shortest route there is"), false},
	{"never repeats", stateless(func(p *past) int { return ownLast(p) + 1 + p.IntN(2) }), false},
	{"seldom repeats", stateless(func(p *past) int { return ownLast(p) + p.weighted(12, 44, 44) }), false},
	{"half scripted", stateless(func(p *past) int { return []int{p.IntN(3), ownLast(p) + len(p.own)}[len(p.own)%2] }), false},
	{"evens its own moves", evening(true, 8, 0), false},
	{"expects evening out", evening(false, 1000, 1), false},
	{"drifts on the other's move", drifting(0.5, 0.02, otherLast), false},
	{"drifts on both moves", drifting(0.6, 0.05, func(p *past) int { return ownLast(p) + otherLast(p) }), false},
	{"frequency", markov(0, false, 1, false), false},
	{"markov 1", markov(1, false, 1, false), false},
	{"markov 2, fading", noisy(0.1, markov(2, false, 0.9, false)), false},
	{"markov 1 of both, sampled", markov(1, true, 0.97, true), false},
	{"markov 2 of both, bailing", bailing(40, markov(2, true, 1, false)), false},
	{"markov 5", markov(5, false, 1, false), false},
	{"echo", echo(20, false), false},
	{"machine of 10", randomMachine(10), false},
	{"best of three counters", meta(0.98, 1, markov(0, false, 0.95, false), markov(1, false, 1, false), markov(2, true, 1, false)), false},
	{"second-guesser", meta(0.97, 3, markov(0, false, 1, false), markov(1, true, 0.9, false), echo(20, false), echo(20, true)), false},
}

// heldOut was not looked at while tuning.
var heldOut = []partner{
	{"cycle of 23", cycle(23), true},
	{"sum of two rounds", stateless(func(p *past) int { return ownLast(p) + last(p.other, 2) + 2*otherLast(p) }), true},
	{"beats the move before last", stateless(func(p *past) int { return last(p.other, 2) + 1 }), true},
	{"habit that changes more", rule(1, 170), true},
	{"slightly biased", stateless(func(p *past) int { return p.weighted(40, 30, 30) }), false},
	{"de Bruijn 6", deBruijn(6), false},
	{"other text", text("Green boxes square a mean, and blue ones pair two numbers. Whoever holds more at the end has won. Is that fair? Try it!"), false},
	{"noisy habit", noisy(0.4, rule(1, 1000)), false},
	{"switches styles", drifting(0.9, 0.01, ownLast), false},
	{"drifts slowly", drifting(0.45, 0.005, func(*past) int { return 0 }), false},
	{"recent frequency, sampled", markov(0, false, 0.8, true), false},
	{"markov 3", markov(3, false, 0.95, false), false},
	{"markov 3 of both", markov(3, true, 1, false), false},
	{"short echo, bailing", bailing(25, echo(5, true)), false},
	{"machine of 40", randomMachine(40), false},
	{"quick second-guesser", meta(0.85, 3, markov(1, false, 0.8, false), echo(8, true)), false},
	{"patient second-guesser", meta(1, 3, markov(0, false, 0.9, false), markov(2, false, 1, false), markov(2, true, 1, false), echo(30, false), echo(30, true)), false},
	{"itself", opponent(func(chance *rand.Rand) rps.Opponent { return New(chance) }), false},
}
