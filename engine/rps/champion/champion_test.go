package champion

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"quartet/engine/rps"
)

var matches = flag.Int("matches", 1, "matches of 1,000 throws against each sparring partner")

// net returns the champion's wins less its losses in a match of 1,000 throws.
func net(against style, seed uint64) (net int) {
	c, p := New(rand.New(rand.NewPCG(seed, 1))), &past{Rand: rand.New(rand.NewPCG(seed, 2))}
	player := against(p)
	for range 1000 {
		ours, theirs := c.Choose(), rps.Move(player()%3)
		c.Observe(ours, theirs)
		p.own, p.other = append(p.own, int(theirs)), append(p.other, int(ours))
		net += int(rps.Judge(ours, theirs))
	}
	return net
}

func spar(t *testing.T, population []partner) {
	t.Parallel()
	overall, count := 0.0, float64(*matches)
	for _, partner := range population {
		mean, worst := 0.0, 1000
		for seed := range uint64(*matches) {
			result := net(partner.style, seed)
			mean, worst = mean+float64(result)/count, min(worst, result)
		}
		t.Logf("%-28s %5.0f, at worst %4d", partner.name, mean, worst)
		if byChance := 3 * math.Sqrt(1000*2./3/count); mean < -byChance || partner.simple && worst < 800 {
			t.Errorf("%s does too well", partner.name)
		}
		overall += mean / float64(len(population))
	}
	t.Logf("mean of %d partners: %.1f", len(population), overall)
}

func TestAgainstTheTuningPopulation(t *testing.T) { spar(t, tuning) }

func TestAgainstTheHeldOutPopulation(t *testing.T) { spar(t, heldOut) }

func TestItNamesThePatternThatItFound(t *testing.T) {
	for want, habit := range map[string]func(last rps.Move) rps.Move{
		"you tend to play paper, so it expected paper": func(rps.Move) rps.Move { return rps.Paper },
		"you tend to play what beats your last move":   rps.Move.Counter,
	} {
		c, human := New(rand.New(rand.NewPCG(1, 1))), rps.Rock
		var whys []string
		for range 30 {
			own := c.Choose()
			whys = append(whys, c.Why())
			human = habit(human)
			c.Observe(own, human)
		}
		if !strings.Contains(whys[0], "at random") || !strings.Contains(whys[29], want) {
			t.Errorf("it began with %q and ended with %q", whys[0], whys[29])
		}
	}
}

func BenchmarkMove(b *testing.B) {
	for _, before := range []int{1000, 100_000} {
		b.Run(fmt.Sprint("after ", before), func(b *testing.B) {
			dice := rand.New(rand.NewPCG(1, 1))
			c := New(dice)
			for range before {
				c.Observe(c.Choose(), rps.Move(dice.IntN(3)))
			}
			for b.Loop() {
				c.Observe(c.Choose(), rps.Move(dice.IntN(3)))
			}
		})
	}
}
