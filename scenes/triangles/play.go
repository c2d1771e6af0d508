package triangles

import (
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
	"quartet/sounds"
)

// play is a match between people, computers or one of each.
type play struct {
	env     contract.Env
	game    *tabGame
	analyst *analyst
	// onReview opens the game in Review.
	onReview func()
	// onLearn opens a lesson by its ID, or for "" the first that is not done.
	onLearn func(id string)
	// journey leads on from a win over a rival.
	journey *learn.Tab
	keeper  recordKeeper

	picker            *board.Picker
	movedAt           float64
	greeted           bool
	hinting, charting bool
	// said is what the rival says at the position shown.
	said speech
	// inherited is how many lines a game had that was not begun here; or -1.
	inherited int
	// retried is the index of a line that is a second try, and is judged; or -1.
	retried int
}

func newPlay(env contract.Env, analyst *analyst) *play {
	s := &play{env: env, analyst: analyst, picker: board.NewPicker(env), game: session.NewGame(env, "triangles/play", gameKind)}
	s.keeper = recordKeeper{env: env, read: map[gameVersion]bool{}, changesSeen: -1}
	s.game.Wants = func(label timeline.Label, purpose contract.Purpose) bool {
		return purpose == contract.Rematch || purpose == contract.Continue && (label.Origin != timeline.Hosted || !canHost)
	}
	s.game.OnChange = s.show
	s.game.OnAdopt = func(purpose contract.Purpose) {
		if purpose == contract.Rematch {
			s.continueSeries()
		}
	}
	s.game.Restore()
	return s
}

// show drops whatever was meant for another position, and sounds a line that is new.
func (s *play) show(change session.Change) {
	s.hinting, s.movedAt = false, graph.Never
	if change.By > 0 {
		s.picker.Moved()
	} else {
		s.picker.Reset()
	}
	if change.Opened {
		s.retried = -1
		s.seatPeopleForBots()
		s.inherited = ui.Either(s.game.Label().Origin == timeline.Own, -1, s.game.Len())
	}
	s.keeper.follow(s.game.Loaded(), change)
	s.said = s.rivalsSpeech()
	if change.By <= 0 {
		return
	}
	state := s.game.State()
	s.movedAt = s.env.Stage().Now()
	s.env.Sound(board.SoundOf(state.Game))
	if state.Board().Over() {
		person, _, solo := s.game.Setup().Solo()
		ending := endingSound(s.game.Result().Leader, ui.Either(solo, person, timeline.Watcher))
		s.env.Stage().After(ui.ResultDelay, func() { s.env.Play(ending) })
	}
}

// rivalsSpeech is empty over lines that somebody else may have drawn.
func (s *play) rivalsSpeech() speech {
	state := s.game.State()
	rival, person, is := kinds.RivalIn(s.game.Setup())
	if !is || state.Len() <= s.inherited {
		return speech{}
	}
	return speechAt(state.Game, rival, state.Player(1-person))
}

// endingSound is a defeat only for a listener who has a side, and has lost.
func endingSound(winner, listener int) sounds.Effect {
	switch winner {
	case kind.Nobody:
		return sounds.Tie
	case 1 - listener:
		return sounds.Defeat
	}
	return sounds.Victory
}

// seatPeopleForBots takes over from any bot on a socket, which this tab cannot reach.
func (s *play) seatPeopleForBots() {
	seats := s.game.Setup().Seats
	for side, seat := range seats {
		seats[side] = ui.Either(seat == match.Socket, timeline.Person, seat)
	}
	if seats != s.game.Setup().Seats {
		s.game.TakeOver(seats)
	}
}

func (s *play) begin(size triangles.Size, seats [2]timeline.Seat) {
	empty, _ := triangles.NewGame(size) // the set-up keeps it in bounds
	record := match.RecordOf(match.State{Game: empty})
	record.Seats = seats
	s.start(record)
}

// rematch swaps sides, and carries the score of the series on. That score is not given to other names.
func (s *play) rematch() {
	next := kinds.Rematch(s.game.Loaded())
	if s.game.Renamed() {
		delete(next.Terms, match.SeriesTerm)
		s.env.Notify("The names have changed, so this starts a new series.")
	}
	s.start(next)
}

// continueSeries goes on from the latest game of the series, which may be a later one than this.
func (s *play) continueSeries() {
	s.game.Reopen(kinds.LatestOfSeries(s.env.Library(), s.game.ID()))
	s.game.WhenReady(func() {
		if s.game.Loaded().Finished() {
			s.rematch()
		}
	})
}

// start gives a new game a seed, if the computer plays in it.
func (s *play) start(record timeline.Record) {
	if record.Seats != [2]timeline.Seat{timeline.Person, timeline.Person} {
		record.Seed = s.env.Seed()
	}
	s.game.Begin(record)
}

// takeOver gives the person the side that is to move. In a stranger's game with no level on the
// other side, they face the top one.
func (s *play) takeOver(retry bool) {
	state, seats := s.game.State(), s.game.Setup().Seats
	side := state.Side(state.Board().Turn())
	if _, facesLevel := match.LevelOf(seats[1-side]); !facesLevel && !s.game.Label().PlayedHere() {
		seats[1-side] = match.Seat(bots.Perfect)
	} else if !facesLevel && seats[side] != timeline.Person {
		seats[1-side] = seats[side]
	}
	seats[side] = timeline.Person
	s.game.TakeOver(seats)
	s.retried = ui.Either(retry, state.Len(), -1)
}

func (s *play) Tick(float64) {
	game := s.game.State().Game
	if _, _, is := kinds.RivalIn(s.game.Setup()); is && game.Board().Over() {
		s.keeper.catchUp()
	}
	if s.lostToRival() {
		s.analyst.needReview(game)
	}
	if s.hinting {
		s.analyst.need(game.Board())
	}
	if s.judging() {
		s.analyst.needVerdict(game.Until(s.retried+1), s.retried)
	}
	if s.charting {
		s.analyst.needAll(game)
	}
}

// judging lasts from a second try until the player's next line.
func (s *play) judging() bool {
	state := s.game.State()
	if s.retried < 0 || state.Len() <= s.retried {
		return false
	}
	for _, move := range state.Moves()[s.retried+1:] {
		if s.game.Setup().Seats[state.Side(move.Player)] == timeline.Person {
			return false
		}
	}
	return true
}
