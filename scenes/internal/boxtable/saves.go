package boxtable

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/save"
	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
)

const (
	classicKey = "boxes/classic"
	draftKey   = "boxes/draft"
	marginKey  = "boxes/margin/" // and a level
)

type savedClassic struct {
	Tokens string `json:"tokens"`
	Played int    `json:"played"`
}

type savedDraft struct {
	Deal  []int     `json:"deal"`
	Picks []int     `json:"picks"`
	Seats [2]string `json:"seats"`
	Seed  uint64    `json:"seed"`
}

func (s *classic) Save() { s.env.Saves().Set(classicKey, savedClassic{s.text, s.played}) }

func (s *classic) restore() {
	ui.Restore(s.env, classicKey, func(saved savedClassic) error {
		tokens, err := boxes.ParseTokens(textfile.New("tokens", saved.Tokens))
		if err == nil && (saved.Played < 0 || saved.Played > len(tokens)) {
			err = errors.New("the place in the list is outside it")
		}
		if err == nil {
			s.use(tokens)
			s.played = saved.Played
		}
		return err
	})
}

func (s *draftTab) Save() {
	if s.game.Deal() != nil {
		s.env.Saves().Set(draftKey, savedDraft{s.game.Deal(), s.game.Picks(), [2]string{seatTitles[s.seats[0]], seatTitles[s.seats[1]]}, s.seed})
	}
}

func (s *draftTab) restore() {
	ui.Restore(s.env, draftKey, func(saved savedDraft) error {
		game, err := draft.New(saved.Deal)
		for _, pick := range saved.Picks {
			if err == nil {
				game, err = game.Pick(pick)
			}
		}
		seats := [2]seat{seat(slices.Index(seatTitles, saved.Seats[0])), seat(slices.Index(seatTitles, saved.Seats[1]))}
		if min(seats[0], seats[1]) < 0 {
			err = fmt.Errorf("the players are %q", saved.Seats)
		}
		if err == nil {
			s.seats, s.seed = seats, saved.Seed
			s.show(game)
		}
		return err
	})
}

// noteRecord keeps a person's best margin against each level.
func (s *draftTab) noteRecord() {
	for side, scores := 0, s.game.Table().Scores; side < 2 && s.game.Over(); side++ {
		if s.seats[side] == person && s.seats[1-side] != person {
			s.env.Saves().Raise(marginKey+seatTitles[s.seats[1-side]], int(math.Round(scores[side].Sub(scores[1-side]).Float())))
		}
	}
}

func record(saves *save.Store) string {
	for _, level := range slices.Backward(seatTitles) {
		if margin, held := saves.Record(marginKey + level); held {
			return fmt.Sprintf("Best: %+d against %s", margin, level)
		}
	}
	return ""
}

func link(values map[string]string) (func(ui.Scene), error) {
	text, given := values["tokens"]
	if !given {
		return nil, nil
	}
	tokens, err := boxes.ParseTokens(textfile.New("tokens", text))
	return func(opened ui.Scene) {
		s := opened.(*scene)
		s.Turn(s.classic)
		s.classic.use(tokens)
	}, err
}
