package triangles

import (
	"slices"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/triangles/board"
)

// overlay is what Review draws over the board.
type overlay int

const (
	chainsOverlay overlay = iota
	valuesOverlay
	noOverlay
)

// reviewTab steps through a game with the coach's verdict on every line.
type reviewTab struct {
	env     contract.Env
	game    *tabGame
	analyst *analyst
	// onTakeOver plays on from some of the game's lines.
	onTakeOver func(lines int, retry bool)
	// onLearn opens a lesson.
	onLearn func(id string)

	overlay overlay
	movedAt float64
	// seekingMoment is set from the opening of a finished game until it shows the moment to learn from.
	seekingMoment bool
	// pointed is the turn of a count that the player has pointed at.
	pointed pointing
	// showing is set while a mistake is being played out.
	showing *showMe
}

func newReviewTab(env contract.Env, analyst *analyst) *reviewTab {
	s := &reviewTab{env: env, analyst: analyst, game: session.NewGame(env, "triangles/review", gameKind)}
	s.game.Passive = true
	s.game.Wants = func(_ timeline.Label, purpose contract.Purpose) bool { return purpose != contract.Continue }
	s.game.OnChange = func(change session.Change) {
		s.seekingMoment, s.showing, s.pointed = false, nil, pointing{}
		s.movedAt = graph.Never
		if change.By > 0 {
			s.movedAt = env.Stage().Now()
			env.Sound(board.SoundOf(s.game.State().Game))
		}
	}
	s.game.OnAdopt = func(purpose contract.Purpose) {
		if purpose == contract.Review { // a link opens at its own position
			s.openOnMoment()
		}
	}
	s.game.Restore()
	return s
}

func (s *reviewTab) openOnMoment() { s.seekingMoment = s.game.State().Board().Over() }

// learner returns whom the coach talks to: the one person, or else whoever lost, or else whoever has more to learn.
func (s *reviewTab) learner(reviewed review.Review) triangles.Player {
	if side, _, solo := s.game.Setup().Solo(); solo {
		return s.game.State().Player(side)
	}
	if leader, led := reviewed.Game.Board().Leader(); led && reviewed.Game.Board().Over() {
		return leader.Other()
	}
	moments := append(reviewed.Moments(triangles.First), reviewed.Moments(triangles.Second)...)
	if len(moments) == 0 {
		return triangles.First
	}
	return slices.MinFunc(moments, review.ByWorth).Player()
}

// moment returns how many lines are drawn at the moment to learn from: the learner's lesson, or the end of an opening that lost.
func (s *reviewTab) moment() (lines int, found bool) {
	reviewed, known := s.analyst.reviewOf(wholeLine(s.game))
	if !known {
		return 0, false
	}
	learner := s.learner(reviewed)
	if index, erred := reviewed.Lesson(learner); erred {
		return index + 1, true
	}
	return reviewed.Opening, reviewed.LostInTheOpening(learner) && len(reviewed.Forecast) > 0
}

func (s *reviewTab) seating() board.Seating { return seatingOf(s.game, s.game.LineNames()) }

// nextMistake looks on from the place shown, and round again from the start.
func (s *reviewTab) nextMistake() (lines int, found bool) {
	for i := range s.game.Len() {
		index := (s.game.Shown() + i) % s.game.Len()
		if lost, _ := s.analyst.loss(wholeLine(s.game), index); lost > 0 {
			return index + 1, true
		}
	}
	return 0, false
}

// showsMistake reports whether the last line that is shown gave triangles away.
func (s *reviewTab) showsMistake() bool {
	if s.game.Shown() == 0 {
		return false
	}
	lost, _ := s.analyst.loss(wholeLine(s.game), s.game.Shown()-1)
	return lost > 0
}

func (s *reviewTab) Tick(float64) {
	if s.showing != nil {
		s.showing.Tick()
		return
	}
	whole, shown := wholeLine(s.game), s.game.State().Game
	s.analyst.needVerdict(whole, shown.Len()-1)
	if _, exact, _ := s.analyst.lead(shown); s.overlay == valuesOverlay || !exact {
		s.analyst.need(shown.Board())
	}
	if !solver.Solved(whole.Board().Size()) {
		s.analyst.needAll(whole)
	}
	if _, known := s.analyst.reviewOf(whole); known && s.seekingMoment {
		s.seekingMoment = false
		if lines, found := s.moment(); found {
			s.game.Seek(lines)
		}
	}
}
