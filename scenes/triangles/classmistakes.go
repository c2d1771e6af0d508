package triangles

import (
	"context"
	"fmt"
	"maps"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/engine/triangles/classgame"
	"quartet/engine/triangles/review"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// classMistakes shows what a class got wrong most: in the round that was just revealed, or once it has finished, in all.
// It names no student.
type classMistakes struct {
	env     contract.Env
	lecture contract.Lecture
	search  task.Task
	// tallies are by the number of a round, and searching is the round that is being tallied.
	tallies   map[int]classgame.Tally
	searching int
	// habits are those of the rounds in span, which had so many students. span is zero until they are known.
	habits   []classgame.Habit
	span     [2]int
	students int
	chosen   int
}

// wanted returns the first and the last of the rounds to show.
func (m *classMistakes) wanted() [2]int {
	class := m.lecture.Class()
	return [2]int{ui.Either(class.Phase == room.Finished, 1, class.Told), class.Told}
}

// show tallies the next round that is wanted, or with none left, adds them up.
func (m *classMistakes) show() {
	span, rounds := m.wanted(), m.lecture.Rounds()
	if m.lecture.Class().Open() {
		m.search.Cancel()
		return
	}
	if span == m.span || span[1] < 1 || span[1] > len(rounds) {
		return
	}
	var tallies []classgame.Tally
	students := map[int]bool{}
	for number := span[0]; number <= span[1]; number++ {
		tally, known := m.tallies[number]
		if !known {
			m.tally(number, rounds[number-1])
			return
		}
		tallies = append(tallies, tally)
		maps.Copy(students, classgame.Players(rounds[number-1]))
	}
	m.habits, m.span, m.students, m.chosen = classgame.Commonest(tallies), span, len(students), 0
}

func (m *classMistakes) tally(number int, round room.Round) {
	if m.search.Running() && m.searching == number {
		return
	}
	m.searching = number
	m.search.Start(m.env.Stage(), func(ctx context.Context) func() {
		tally, _ := classgame.TallyOf(ctx, round, m.search.Report) // it fails only when the answer is dropped
		return func() {
			m.tallies[number] = tally
			m.show()
		}
	})
}

func (m *classMistakes) rounds() string {
	if m.span[0] == m.span[1] {
		return fmt.Sprint("round ", m.span[1])
	}
	return fmt.Sprintf("rounds %d to %d", m.span[0], m.span[1])
}

func (m *classMistakes) build(n *graph.Node, r graph.Rect) {
	size := hallSize(r)
	switch {
	case m.span != m.wanted():
		ui.Waiting(n, "The coach is reading the games…", m.search.Progress())
		return
	case len(m.habits) == 0:
		n.Block("The coach found no mistake in "+m.rounds()+" that a student could have seen.", r, ui.Title.Sized(1.2*size).Centred())
		return
	}
	habit := m.habits[m.chosen]
	steps := pager{noun: "mistake", index: m.chosen, count: len(m.habits), turn: func(index int) { m.chosen = index }}
	steps.title = fmt.Sprintf("%d. %s", m.chosen+1, habit.Example.Title())
	steps.build(n, r.CutTop(ui.Target, 0), size)
	share := fmt.Sprintf("%d of %s missed this in %s", len(habit.Students), wording.Count(m.students, "student"), m.rounds())
	n.Label(share, r.CutTop(1.4*size, 4), ui.Title.Sized(size).Centred())
	const roomForRanking = 380
	if r.H > roomForRanking {
		m.buildRanking(n, &r, size)
	}
	buildExample(n.Child(habit.Example.Cause, r), habit.Example, size)
}

// buildRanking takes the bottom of an area for the chosen habit and its neighbours, side by side.
func (m *classMistakes) buildRanking(n *graph.Node, area *graph.Rect, size float64) {
	const together = 3
	first := m.chosen - m.chosen%together
	slots := area.CutBottom(3.1*size+12, ui.Gap).Columns(together, ui.Gap)
	for i, habit := range m.habits[first:min(first+together, len(m.habits))] {
		tile := n.Child(first+i, slots[i])
		tile.Behaviour = graph.Behaviour{Name: habit.Example.Title(), Focusable: true, OnTap: func() { m.chosen = first + i }}
		tile.On = new(first+i == m.chosen)
		pen, r := ui.Face(tile, 10, ui.Background), tile.Bounds.Inset(8, 6)
		if *tile.On {
			pen.Outline(tile.Bounds, 10, 2, ui.Amber)
		}
		foot := r.CutBottom(1.1*size, 0)
		pen.Label(fmt.Sprint(len(habit.Students)), foot.CutRight(1.8*size, 4), ui.Title.Sized(size).In(ui.Amber).Right())
		ui.Bar(pen, graph.Around(foot.Centre(), foot.W, 10), float64(len(habit.Students))/float64(m.students), ui.Amber)
		pen.Block(habit.Example.Title(), r, ui.Title.Sized(0.78*size))
	}
}

// buildExample shows a mistake on its board, with the coach's reason. The players go by their colours.
func buildExample(n *graph.Node, mistake *review.Mistake, size float64) {
	seats, r := board.Seating{Names: [2]string{"Amber", "Blue"}}, n.Bounds
	game, _ := mistake.Before.Play(mistake.Played())
	var words graph.Rect
	if r.W > r.H {
		words = r.CutRight(max(0.44*r.W, r.W-r.H-ui.Gap), ui.Gap)
	} else {
		words = r.CutBottom(0.36*r.H, ui.Gap)
	}
	board.View{
		Game: game, Seating: seats, MovedAt: graph.Never, Blunder: new(mistake.Played()), Better: new(mistake.Better()),
		Chains: mistake.Cause != review.Untaken && !review.InOpening(game.Board()),
	}.Build(n, r)
	reason := seats.Name(mistake.Player()) + " drew the red line. " + seats.Reason(mistake)
	text := func(size float64) layout.Part {
		return layout.Column(layout.Text(reason, ui.Body.Sized(size)), layout.Text("The ticked line is better.", ui.Title.Sized(0.85*size).In(ui.Good)))
	}
	const smallest = 13
	for size > smallest && text(size).Height(words.W) > words.H {
		size--
	}
	text(size).Build(n, graph.Around(words.Centre(), words.W, text(size).Height(words.W)))
}
