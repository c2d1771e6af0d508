package triangleboard

import (
	"context"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// botPause keeps a computer's lines far enough apart to follow, in seconds.
const botPause = 0.5

// play is a match between people, computers or one of each.
type play struct {
	env     ui.Env
	analyst *analyst
	// onReview opens the game in Review.
	onReview func()

	seats   [2]seat // by colour
	swapped bool
	seed    uint64
	// record runs on past the shown lines with those that can be redone.
	record triangles.Game
	shown  int

	picker   picker
	thinking ui.Task
	solver   solver.Solver
	movedAt  float64
	wonAt    float64

	hinting, charting bool
	// retried is the index of a line that is a second try, and is judged; or -1.
	retried int
}

func newPlay(env ui.Env, analyst *analyst) *play {
	return &play{env: env, analyst: analyst, picker: picker{env: env}, seed: env.Seed(), wonAt: graph.Never, retried: -1}
}

func (s *play) game() triangles.Game { return s.record.Until(s.shown) }

func (s *play) seating() seating {
	return seating{namesOf(s.env, s.seats, s.record.Board().Size()), s.swapped}
}

// seatAfter returns who is to move after some lines.
func (s *play) seatAfter(lines int) seat {
	return s.seats[s.seating().side(s.record.Until(lines).Board().Turn())]
}

func (s *play) personToMove() bool { return s.seatAfter(s.shown) == person && !s.game().Board().Over() }

// begin plays on from a game.
func (s *play) begin(game triangles.Game, seats [2]seat, swapped bool) {
	s.record, s.seats, s.swapped, s.seed, s.retried = game, seats, swapped, s.env.Seed(), -1
	s.rest(game.Len())
}

// rest shows some of the record's lines, and drops whatever was meant for another position.
func (s *play) rest(lines int) {
	s.shown, s.hinting, s.movedAt, s.wonAt = lines, false, s.env.Stage().Now(), graph.Never
	s.thinking.Cancel()
	s.picker.reset()
}

func (s *play) draw(line triangles.Line) {
	s.record, _ = s.game().Play(line) // the picker and the bots give only legal lines
	s.advance(s.record.Len())
}

func (s *play) advance(lines int) {
	s.rest(lines)
	move := s.record.Moves()[lines-1]
	effect := soundOf(move)
	if winner, _ := move.After.Leader(); effect == sounds.Victory {
		if side := s.seating().side(winner); s.seats[side] != person && s.seats[1-side] == person {
			effect = sounds.Defeat
		} else {
			s.wonAt = s.movedAt
		}
	}
	s.env.Play(effect)
	s.noteRecord(move.After)
}

// neighbour returns where undo (-1) or redo (1) leads: past the computer's lines, if a person is playing.
func (s *play) neighbour(step int) (lines int, exists bool) {
	watching := s.seats[0] != person && s.seats[1] != person
	for lines = s.shown + step; lines >= 0 && lines <= s.record.Len(); lines += step {
		if watching || s.seatAfter(lines) == person || lines == s.record.Len() {
			return lines, true
		}
	}
	return 0, false
}

func (s *play) Tick(float64) {
	board := s.game().Board()
	if s.hinting {
		s.analyst.need(board)
	}
	if s.judging() {
		s.analyst.need(s.record.Until(s.retried).Board())
	}
	if s.charting {
		s.analyst.needAll(s.game())
	}
	if board.Over() || s.personToMove() || s.shown < s.record.Len() || s.thinking.Running() || s.env.Stage().Now() < s.movedAt+botPause {
		return
	}
	bot := bots.Bot{Level: s.seatAfter(s.shown).level(), Chance: ui.Seeded(s.seed + uint64(s.shown)<<32), Solver: &s.solver}
	s.thinking.Start(s.env, func(ctx context.Context) func() {
		line, _ := bot.Choose(ctx, board) // it fails only when the answer is dropped
		return func() { s.draw(line) }
	})
}

// judging lasts from a second try until the player's next line.
func (s *play) judging() bool {
	if s.retried < 0 || s.shown <= s.retried {
		return false
	}
	for lines := s.retried + 1; lines < s.shown; lines++ {
		if s.seatAfter(lines) == person {
			return false
		}
	}
	return true
}
