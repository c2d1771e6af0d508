package triangles

import (
	"quartet/engine/timeline"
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

	overlay overlay
	movedAt float64
	// seekingStory is set from the opening of a finished game until it shows the line that decided it.
	seekingStory bool
	// showing is set while a mistake is being played out.
	showing *showMe
}

func newReviewTab(env contract.Env, analyst *analyst) *reviewTab {
	s := &reviewTab{env: env, analyst: analyst, game: session.NewGame(env, "triangles/review", gameKind)}
	s.game.Passive = true
	s.game.Wants = func(_ timeline.Label, purpose contract.Purpose) bool { return purpose != contract.Continue }
	s.game.OnChange = func(change session.Change) {
		s.seekingStory, s.showing = false, nil
		s.movedAt = graph.Never
		if change.By > 0 {
			s.movedAt = env.Stage().Now()
			env.Sound(board.SoundOf(s.game.State().Game))
		}
	}
	s.game.OnAdopt = func(purpose contract.Purpose) {
		if purpose == contract.Review { // a link opens at its own position
			s.openOnStory()
		}
	}
	s.game.Restore()
	return s
}

func (s *reviewTab) openOnStory() {
	board := s.game.State().Board()
	s.seekingStory = board.Over() && solver.Solved(board.Size())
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
		s.showing.tick()
		return
	}
	whole, shown := wholeLine(s.game), s.game.State().Game
	s.analyst.needVerdict(whole, shown.Len()-1)
	if s.overlay == valuesOverlay || !solver.Solved(whole.Board().Size()) {
		s.analyst.need(shown.Board())
	}
	if !solver.Solved(whole.Board().Size()) {
		s.analyst.needAll(whole)
	}
	if reviewed, known := s.analyst.reviewOf(whole); known && s.seekingStory {
		s.seekingStory = false
		if reviewed.Decisive() > 0 {
			s.game.Seek(reviewed.Decisive())
		}
	}
}
