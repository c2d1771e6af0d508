package missions

import (
	"slices"
	"strings"
	"testing"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
)

// firstDilemma is the place of the first mission in which sharing a volley fights with a deadline.
const firstDilemma = 24

// A habit ranks the mines from where the vessel is. Its player flies to one with the lowest rank.
type habit func(vessel mines.Point, mine mines.Mine) int

var habits = map[string]habit{
	"the earliest deadline": func(_ mines.Point, mine mines.Mine) int { return mine.Depth },
	"the nearest mine":      func(vessel mines.Point, mine mines.Mine) int { return vessel.Distance(mine.At) },
	"the soonest in reach": func(vessel mines.Point, mine mines.Mine) int {
		east, south := mine.At.X-vessel.X, mine.At.Y-vessel.Y
		return max(0, east-1, -east-1) + max(0, south-1, -south-1)
	},
}

// flight is a run so far. Its sets have a bit for each mine.
type flight struct {
	vessel       mines.Point
	left         uint
	step         int
	fired, moved bool // in this step
	tally        mines.Tally
	target       int
	spot         mines.Point // from where it means to hit the target
}

// pilot follows a habit as well as it can be followed. It tries every tie between mines, every cell from which its
// target can be hit, and every shortest route there. On the way it may fire at whatever comes in reach.
type pilot struct {
	habit habit
	mines []mines.Mine
	seen  map[flight]bool
	best  int
}

// bestBy returns the highest score that a habit can earn, or floor if that is more. A high floor saves searching.
func bestBy(h habit, field *mines.Field, floor int) int {
	p := pilot{habit: h, mines: slices.Collect(field.Mines()), seen: map[flight]bool{}, best: floor}
	p.aim(flight{left: 1<<field.Count() - 1, step: 1, tally: mines.Tally{Mines: field.Count()}})
	return p.best
}

func (p *pilot) aim(f flight) {
	if f.left == 0 {
		p.best = max(p.best, f.tally.Score())
		return
	}
	for i, mine := range p.mines {
		rank := p.habit(f.vessel, mine)
		if f.left&(1<<i) == 0 || f.left&p.those(func(m mines.Mine) bool { return p.habit(f.vessel, m) < rank }) != 0 {
			continue
		}
		for cell := range 9 {
			f.target, f.spot = i, mine.At.Add(mines.Point{X: cell%3 - 1, Y: cell/3 - 1})
			p.fly(f)
		}
	}
}

func (p *pilot) fly(f flight) {
	if p.seen[f] || f.tally.Score()-mines.VolleyCost <= p.best { // at least one volley is still to come
		return
	}
	p.seen[f] = true
	for _, pattern := range mines.Patterns() {
		p.fire(f, pattern)
	}
	if f.moved && !p.drop(&f) {
		return
	}
	for _, move := range mines.Moves() {
		next := f
		next.vessel, next.moved = f.vessel.Add(move.Shift()), true
		next.tally.Moves++
		if next.vessel.Distance(f.spot) < f.vessel.Distance(f.spot) {
			p.fly(next)
		}
	}
}

func (p *pilot) fire(f flight, pattern mines.Action) {
	hit := f.left & p.those(func(m mines.Mine) bool {
		return slices.Contains(pattern.Offsets(), mines.Point{X: m.At.X - f.vessel.X, Y: m.At.Y - f.vessel.Y})
	})
	if hit == 0 || f.fired && !p.drop(&f) {
		return
	}
	f.left, f.fired = f.left&^hit, true
	f.tally.Volleys++
	if hit&(1<<f.target) != 0 {
		p.aim(f)
	} else {
		p.fly(f)
	}
}

// drop begins the next step, and reports whether no mine was passed.
func (p *pilot) drop(f *flight) bool {
	f.step, f.fired, f.moved = f.step+1, false, false
	return f.left&p.those(func(m mines.Mine) bool { return m.Depth < f.step }) == 0
}

func (p *pilot) those(holds func(mines.Mine) bool) (set uint) {
	for i, mine := range p.mines {
		if holds(mine) {
			set |= 1 << i
		}
	}
	return set
}

func TestNoHabitMakesParInADilemma(t *testing.T) {
	dilemmas := Designed()[firstDilemma:]
	if len(dilemmas) < 24 {
		t.Errorf("there are only %d", len(dilemmas))
	}
	for _, m := range dilemmas {
		most := m.Par - 1
		if strings.Contains(m.Briefing, "will not even pass") {
			most = 0
		}
		for name, h := range habits {
			if score := bestBy(h, m.Field, most); score > most {
				t.Errorf("%s: flying to %s scores %d, and par is %d", m.ID, name, score, m.Par)
			}
		}
	}
}

// Without this, a pilot that could not fly at all would pass the test above.
func TestHabitsMakeParInTheEarlyMissions(t *testing.T) {
	for _, m := range Designed()[:Place("Share a volley")+1] {
		best := 0
		for _, h := range habits {
			best = max(best, bestBy(h, m.Field, 0))
		}
		if best != m.Par {
			t.Errorf("%s: the best habit scores %d, and par is %d", m.ID, best, m.Par)
		}
	}
}

// bestRun returns the run of the solver's script.
func bestRun(t *testing.T, field *mines.Field) *mines.Run {
	t.Helper()
	best, err := solver.Solve(t.Context(), field)
	if err != nil {
		t.Fatal(err)
	}
	return mines.Play(field, best.Script)
}

func tallyOf(run *mines.Run) mines.Tally { return run.Frames[run.Steps()].Tally }

func TestInADilemmaParSharesAVolleyAndTheDeadlinesCostPoints(t *testing.T) {
	count := 0
	for _, m := range Designed()[firstDilemma:] {
		if volleys := tallyOf(bestRun(t, m.Field)).Volleys; volleys >= m.Field.Count() {
			t.Errorf("%s: par takes %d volleys, and so shares none", m.ID, volleys)
		}
		if free := bestRun(t, unhurried(m.Field)).Score(); free <= m.Par {
			t.Errorf("%s: with no deadlines par is %d, and with them %d", m.ID, free, m.Par)
		}
		if m.Field.Count() < count {
			t.Errorf("%s has fewer mines than the mission before it", m.ID)
		}
		count = m.Field.Count()
	}
}
