package triangleboard

import (
	"errors"
	"fmt"
	"slices"

	"quartet/engine/save"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/scenes/internal/ui"
)

const (
	matchKey  = "triangles/match"
	reviewKey = "triangles/review"
	scoreKey  = "triangles/score/" // and a level
)

type savedMatch struct {
	Lines   string    `json:"lines"`
	Shown   int       `json:"shown"`
	Seats   [2]string `json:"seats"` // a level, or empty for a person
	Swapped bool      `json:"swapped"`
}

type savedReview struct {
	Lines   string    `json:"lines"`
	Shown   int       `json:"shown"`
	Names   [2]string `json:"names"`
	Swapped bool      `json:"swapped"`
	// Match is the match as it stood when Review last took a game.
	Match string `json:"match"`
}

func (s *scene) Save() {
	s.Tabs.Save()
	s.env.Saves().Set(matchKey, savedMatch{s.play.record.String(), s.play.shown, savedSeats(s.play.seats), s.play.swapped})
	s.env.Saves().Set(reviewKey, savedReview{s.review.game.String(), s.review.cursor, s.review.names, s.review.swapped, s.mirrored})
}

func (s seat) savedName() string {
	switch s {
	case person:
		return ""
	case socket:
		return "socket"
	}
	return s.level().String()
}

func savedSeats(seats [2]seat) [2]string {
	return [2]string{seats[0].savedName(), seats[1].savedName()}
}

// parseSeats reads a person, a level, or one of the other seats that are allowed.
func parseSeats(names [2]string, others ...seat) (seats [2]seat, err error) {
	others = append(others, person)
	for side, name := range names {
		if i := slices.IndexFunc(others, func(s seat) bool { return s.savedName() == name }); i >= 0 {
			seats[side] = others[i]
			continue
		}
		level, err := bots.ParseLevel(name)
		if err != nil {
			return seats, err
		}
		seats[side] = computer(level)
	}
	return seats, nil
}

func parseSaved(lines string, shown int) (triangles.Game, error) {
	game, err := triangles.ParseGame(lines)
	if err == nil && (shown < 0 || shown > game.Len()) {
		err = errors.New("the place in the game is outside it")
	}
	return game, err
}

func (s *scene) restore() {
	ui.Restore(s.env, matchKey, func(saved savedMatch) error {
		game, err := parseSaved(saved.Lines, saved.Shown)
		seats, seatErr := parseSeats(saved.Seats)
		if err = errors.Join(err, seatErr); err == nil {
			s.play.begin(game, seats, saved.Swapped)
			s.play.rest(saved.Shown)
		}
		return err
	})
	ui.Restore(s.env, reviewKey, func(saved savedReview) error {
		game, err := parseSaved(saved.Lines, saved.Shown)
		if err == nil {
			s.review.load(game, seating{saved.Names, saved.Swapped})
			s.review.cursor, s.mirrored = saved.Shown, saved.Match
		}
		return err
	})
}

// noteRecord keeps a person's best score against each level on the standard board.
func (s *play) noteRecord(board triangles.Board) {
	for _, player := range []triangles.Player{triangles.First, triangles.Second} {
		side := s.seating().side(player)
		if rival := s.seats[1-side]; board.Over() && board.Size() == triangles.Standard() && s.seats[side] == person && rival != person {
			s.env.Saves().Raise(scoreKey+rival.level().String(), board.Score(player))
		}
	}
}

func record(saves *save.Store) string {
	for _, level := range slices.Backward(bots.Levels()) {
		if score, held := saves.Record(scoreKey + level.String()); held {
			return fmt.Sprintf("Best: %d–%d against %s", score, triangles.Standard().Triangles()-score, ui.Capital(level.String()))
		}
	}
	return ""
}

// link opens a position in Review, which leaves the match alone.
func link(values map[string]string) (func(ui.Scene), error) {
	position, given := values["position"]
	if !given {
		return nil, nil
	}
	game, err := triangles.ParseGame(position)
	return func(s ui.Scene) { s.(*scene).inspect(game, seating{}) }, err
}
