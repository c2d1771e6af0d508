package nash

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func tabulate(rows, columns int, utility func(i, j int) *big.Rat) Matrix {
	m := make(Matrix, rows)
	for i := range rows {
		for j := range columns {
			m[i] = append(m[i], utility(i, j))
		}
	}
	return m
}

// drawGame favours few different utilities, which makes most games degenerate.
func drawGame(t *rapid.T, mostMoves int) (human, cpu Matrix) {
	size := rapid.IntRange(1, mostMoves)
	rows, columns := size.Draw(t, "rows"), size.Draw(t, "columns")
	most := rapid.SampledFrom([]int64{1, 2, 50}).Draw(t, "most")
	utility := func(int, int) *big.Rat {
		return big.NewRat(rapid.Int64Range(-most, most).Draw(t, "above"), rapid.Int64Range(1, most).Draw(t, "below"))
	}
	return tabulate(rows, columns, utility), tabulate(rows, columns, utility)
}

func product(a, b []*big.Rat) *big.Rat {
	sum := new(big.Rat)
	for i := range a {
		sum.Add(sum, new(big.Rat).Mul(a[i], b[i]))
	}
	return sum
}

// expects returns what a mix of the rows expects against a mix of the columns, and whether no row does better.
func expects(m Matrix, rows, columns []*big.Rat) (value *big.Rat, isBest bool) {
	byRow := make([]*big.Rat, len(m))
	for i, row := range m {
		byRow[i] = product(row, columns)
	}
	value = product(rows, byRow)
	return value, value.Cmp(slices.MaxFunc(byRow, (*big.Rat).Cmp)) == 0
}

func isMix(mix []*big.Rat) bool {
	total := new(big.Rat)
	for _, p := range mix {
		total.Add(total, p)
	}
	return total.RatString() == "1" && slices.MinFunc(mix, (*big.Rat).Cmp).Sign() >= 0
}

// expectEquilibria holds each solution to the definition.
func expectEquilibria(t interface{ Fatalf(string, ...any) }, human, cpu Matrix) []Equilibrium {
	table := Table{human, cpu}
	solutions := table.Equilibria()
	if err := table.Check(); err != nil || len(solutions) == 0 {
		t.Fatalf("no equilibrium: %v", err)
	}
	for _, s := range solutions {
		humanValue, humanStays := expects(human, s.Human, s.CPU)
		cpuValue, cpuStays := expects(cpu.Transposed(), s.CPU, s.Human)
		if !isMix(s.Human) || !isMix(s.CPU) || !humanStays || !cpuStays {
			t.Fatalf("%v is no equilibrium", s)
		}
		if humanValue.Cmp(s.HumanValue) != 0 || cpuValue.Cmp(s.CPUValue) != 0 {
			t.Fatalf("%v should have the values %v and %v", s, humanValue, cpuValue)
		}
	}
	return solutions
}

// eliminate solves square equations, whose last column is the right-hand side. It gives nil unless there is one answer.
func eliminate(equations Matrix) []*big.Rat {
	n := len(equations)
	m := tabulate(n, n+1, func(i, j int) *big.Rat { return new(big.Rat).Set(equations[i][j]) })
	for k := range n {
		pivot := slices.IndexFunc(m[k:], func(row []*big.Rat) bool { return row[k].Sign() != 0 })
		if pivot < 0 {
			return nil
		}
		m[k], m[k+pivot] = m[k+pivot], m[k]
		for i, row := range m {
			if i == k || row[k].Sign() == 0 {
				continue
			}
			factor := new(big.Rat).Quo(row[k], m[k][k])
			for j := k; j <= n; j++ {
				row[j].Sub(row[j], new(big.Rat).Mul(factor, m[k][j]))
			}
		}
	}
	answer := make([]*big.Rat, n)
	for i, row := range m {
		answer[i] = row[n].Quo(row[n], row[i])
	}
	return answer
}

// slowVertices is the textbook's method, which shares nothing with corners: it makes every choice of
// inequalities into equations in the mix and the value, and solves them by elimination in fractions.
func slowVertices(replier Matrix) map[string][]*big.Rat {
	n, zero, one := replier.columns(), new(big.Rat), big.NewRat(1, 1)
	var tight Matrix
	for _, row := range replier {
		tight = append(tight, append(slices.Clone(row), big.NewRat(-1, 1), zero))
	}
	for j := range n {
		unplayed := slices.Repeat([]*big.Rat{zero}, n+2)
		unplayed[j] = one
		tight = append(tight, unplayed)
	}
	vertices := map[string][]*big.Rat{}
	for choice := range uint(1) << len(tight) {
		if bits.OnesCount(choice) != n {
			continue
		}
		equations := Matrix{append(slices.Repeat([]*big.Rat{one}, n), zero, one)}
		for i, equation := range tight {
			if choice>>i&1 == 1 {
				equations = append(equations, equation)
			}
		}
		answer := eliminate(equations)
		if answer == nil || !isMix(answer[:n]) {
			continue
		}
		mix, value := answer[:n], answer[n]
		if !slices.ContainsFunc(replier, func(row []*big.Rat) bool { return product(row, mix).Cmp(value) > 0 }) {
			vertices[fmt.Sprint(mix)] = mix
		}
	}
	return vertices
}

func TestAgainstTheTextbooksMethod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		human, cpu := drawGame(t, MaxMoves)
		var got, want []string
		for _, s := range expectEquilibria(t, human, cpu) {
			got = append(got, Matrix{s.Human, s.CPU}.String())
		}
		replier, cpuMixes := cpu.Transposed(), slowVertices(human)
		for _, x := range slowVertices(replier) {
			for _, y := range cpuMixes {
				_, humanStays := expects(human, x, y)
				if _, cpuStays := expects(replier, y, x); humanStays && cpuStays {
					want = append(want, Matrix{x, y}.String())
				}
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSwappingThePlayersSwapsTheEquilibria(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		human, cpu := drawGame(t, 4)
		balance := map[string]int{}
		for _, s := range (Table{human, cpu}).Equilibria() {
			balance[fmt.Sprint(s.Human, s.CPU, s.HumanValue, s.CPUValue)]++
		}
		for _, s := range (Table{cpu.Transposed(), human.Transposed()}).Equilibria() {
			balance[fmt.Sprint(s.CPU, s.Human, s.CPUValue, s.HumanValue)]--
		}
		for equilibrium, count := range balance {
			if count != 0 {
				t.Fatalf("%s is found from one side only", equilibrium)
			}
		}
	})
}

// longest returns a fraction a little over so many ten-thousandths, with as many digits as are allowed.
func longest(chance *rand.Rand, tenThousandths int64) *big.Rat {
	digits := func(count int) *big.Int {
		text := "1"
		for len(text) < count {
			text += fmt.Sprint(chance.IntN(10))
		}
		n, _ := new(big.Int).SetString(text, 10)
		return n
	}
	below := digits(MaxLength)
	above := new(big.Int).Mul(below, big.NewInt(tenThousandths))
	above.Quo(above, big.NewInt(10_000)).Add(above, digits(MaxLength-10))
	return new(big.Rat).SetFrac(above, below)
}

// crowded has 103 corners, the most that a hill climb found.
var crowded = [MaxMoves][MaxMoves]int64{
	{1033, 541, -894, -5089, -362, 803},
	{507, 1700, 8, -1086, -1172, 91},
	{-1929, 850, 2194, 623, -444, -678},
	{-997, -407, 558, 905, 579, -602},
	{-1168, -1711, -322, 989, 1544, 559},
	{225, -343, -2054, 290, 379, 1237},
}

func identity(i, j int) int64 {
	if i == j {
		return 1
	}
	return 0
}

type hardGame struct {
	name       string
	human, cpu Matrix
	equilibria int
}

func hardGames() []hardGame {
	chance := rand.New(rand.NewPCG(1, 2))
	square := func(utility func(i, j int) *big.Rat) Matrix { return tabulate(MaxMoves, MaxMoves, utility) }
	flat := square(func(int, int) *big.Rat { return new(big.Rat) })
	matching := square(func(i, j int) *big.Rat { return big.NewRat(identity(i, j), 1) })
	long := func(i, j int) *big.Rat { return longest(chance, 9000*identity(i, j)) }
	longCrowded := func(i, j int) *big.Rat { return longest(chance, crowded[i][j]) }
	return []hardGame{
		{"all equal", flat, flat, 36},
		{"matching", matching, matching, 63},
		{"one indifferent", matching, flat, 192},
		{"matching, longest numbers", square(long), square(long), 63},
		{"one indifferent, longest numbers", square(long), flat, 192},
		{"crowded and indifferent, longest numbers", square(longCrowded), flat, 314},
	}
}

func TestHardGamesKeepTheirCounts(t *testing.T) {
	for _, game := range hardGames() {
		if got := (Table{game.human, game.cpu}).Equilibria(); len(got) != game.equilibria {
			t.Errorf("%s: got %d equilibria", game.name, len(got))
		}
	}
}

func TestCheckRefusesMisshapenTables(t *testing.T) {
	one := big.NewRat(1, 1)
	for want, game := range map[string]Table{
		"the human's table: it is empty":             {nil, Matrix{{one}}},
		"the CPU's table: row 1, column 1":           {Matrix{{one}}, Matrix{{nil}}},
		"the CPU's table is 2x1 and the human's 1x2": {Matrix{{one, one}}, Matrix{{one}, {one}}},
	} {
		if err := game.Check(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, game := range hardGames() {
		b.Run(game.name, func(b *testing.B) {
			for b.Loop() {
				Table{game.human, game.cpu}.Equilibria()
			}
		})
	}
}
