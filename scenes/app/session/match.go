package session

import (
	"context"
	"math/rand/v2"

	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/sounds"
)

// Reader is the part of a timeline that changes nothing.
type Reader[State, Move any] interface {
	Label() timeline.Label
	Setup() timeline.Setup
	Place() timeline.Place
	Len() int
	Shown() int
	AtEnd() bool
	State() State
	After(moves int) State
	Move(index int) Move
	Lines() int
	Main() int
	Mover() (seat timeline.Seat, over bool)
}

// Change is what has happened to a match's position.
type Change struct {
	// Opened is set when it is another game, or one that another window has changed.
	Opened bool
	// By is how many moves further on it is. It is negative for a step back.
	By int
}

// Match is the game that a tab is playing. Set its hooks, and then call Restore.
type Match[State, Move any] struct {
	Reader[State, Move]
	slot
	game game[State, Move]

	// OnChange, if set, hears of each new position.
	OnChange func(Change)
	// OnAdopt, if set, hears that the game has come from a link or from Your games.
	OnAdopt func(contract.Purpose)
	// Think, if set, chooses the computer's move. It runs off the game loop.
	Think func(ctx context.Context, game State, seat timeline.Seat, chance *rand.Rand) Move

	thinking task.Task
	movedAt  float64
	// live is set from a move until a seek: the computer then answers even on a line that was played before.
	live bool
	// replaying is set while the moves step on by themselves, and lookingBack from a seek until the next move or undo.
	replaying, lookingBack bool
	// followedAt is the stage's count of inputs when another window's change was taken, or -1.
	followedAt int
}

// NewMatch returns the match that is saved under a name, such as "triangles/play".
func NewMatch[State, Move any](env contract.Env, name string, book *Rulebook[State, Move]) *Match[State, Move] {
	m := &Match[State, Move]{game: game[State, Move]{book: book}, OnChange: func(Change) {}, OnAdopt: func(contract.Purpose) {}}
	m.serve(m, env, name, book.Kind())
	return m
}

// Restore opens the game that the tab had, or else its first.
func (m *Match[State, Move]) Restore() *Match[State, Move] {
	m.restore(restored)
	return m
}

func (m *Match[State, Move]) begin() {
	book, seed := m.game.book, m.env.Seed()
	opened := make(chan struct{})
	if stage := m.env.Stage(); book.SlowFirst { // the search waits two ticks, so as not to hold up the window's first frame
		stage.After(0, func() { stage.After(0, func() { close(opened) }) })
	} else {
		close(opened)
	}
	first := source{quick: !book.SlowFirst, read: func(ctx context.Context) (timeline.Record, error) {
		select {
		case <-opened:
		case <-ctx.Done():
			return timeline.Record{}, ctx.Err()
		}
		if book.First == nil {
			return timeline.Record{}, nil
		}
		return book.First(ctx, seed), nil
	}}
	first.then = func() { m.unshown = m.Setup().Seed != 0 }
	m.load(first, restored, func(err error) { panic("the first game of " + book.ID + " is refused: " + err.Error()) })
}

func (m *Match[State, Move]) install(content contract.Content, how arrival) {
	m.game = content.(game[State, Move])
	m.Reader = m.game.line
	m.settle(how == pickedUp)
	m.OnChange(Change{Opened: true})
}

// settle drops whatever was meant for the last position.
func (m *Match[State, Move]) settle(followed bool) {
	m.thinking.Cancel()
	m.movedAt, m.followedAt = m.env.Stage().Now(), -1
	m.live, m.replaying, m.lookingBack = false, false, false
	if followed {
		m.followedAt = m.env.Stage().Inputs()
	}
}

func (m *Match[State, Move]) record() timeline.Record { return m.game.line.Record() }
func (m *Match[State, Move]) place() *timeline.Place  { return new(m.Place()) }

func (m *Match[State, Move]) showPlace(place timeline.Place) {
	m.game.line.Seek(place)
	m.install(m.game, pickedUp)
	m.env.Stage().Invalidate()
}

func (m *Match[State, Move]) worthKeeping() bool {
	return m.Len() > 0 || m.game.book.Worth != nil && m.game.book.Worth(m.Setup())
}

func (m *Match[State, Move]) Title() string { return m.Label().Title }

func (m *Match[State, Move]) Link() timeline.Record { return m.game.Link(m.env.Persons()) }

// Names returns what those in the seats are called, and LineNames who played the line that is shown.
func (m *Match[State, Move]) Names() [2]string { return m.game.seatNames(m.env.Persons()) }

func (m *Match[State, Move]) LineNames() [2]string {
	return m.game.lineNames(m.Place().Line, m.env.Persons())
}

// Begin starts another game. The present one stays in Your games, if it is worth keeping.
func (m *Match[State, Move]) Begin(record timeline.Record) { m.open(m.fromRecord("", record)) }

// Prepare is Begin for a game that takes a while to set up.
func (m *Match[State, Move]) Prepare(prepare func(context.Context) (timeline.Record, error)) {
	m.open(source{read: prepare})
}

// Amend is Begin for a small change of the set-up. A game of the player's own with no moves stays one entry.
func (m *Match[State, Move]) Amend(record timeline.Record) {
	if m.Len() > 0 || m.Label().Origin != timeline.Own {
		m.Begin(record)
		return
	}
	from := m.fromRecord(m.ID(), record)
	from.seen, from.then = new(m.gameSeen), func() { m.changed(true) }
	m.open(from)
}

// Reopen goes back to a game in Your games.
func (m *Match[State, Move]) Reopen(id string) { m.open(m.fromLibrary(id, nil)) }

// Join shows the game of another tab, at the same place, and then calls then, if that is set.
func (m *Match[State, Move]) Join(other *Match[State, Move], then func()) {
	other.WhenReady(func() {
		from := m.fromRecord(other.ID(), other.record())
		from.seen, from.then = new(other.gameSeen), then
		m.open(from)
	})
}

// Adopt implements contract.Slot.
func (m *Match[State, Move]) Adopt(id string, content contract.Content, purpose contract.Purpose) {
	defer m.OnAdopt(purpose)
	line := content.(game[State, Move]).line
	switch purpose {
	case contract.Continue:
		place, _ := line.Resume()
		line.Seek(place)
	case contract.Replay:
		line.Seek(timeline.Place{Line: line.Main()})
	}
	if id == "" && m.ready && m.shows(content) { // a link to this very game needs no copy of it
		m.goTo(timeline.Place{Line: m.Place().Line, Moves: line.Shown()}, false)
		return
	}
	m.adopt(id, content)
	m.replaying = purpose == contract.Replay
	m.lookingBack = m.replaying || purpose == contract.Review
}

func (m *Match[State, Move]) shows(other contract.Content) bool {
	ours, theirs := m.Link(), other.Link([2]string{})
	ours.Place, theirs.Place = nil, nil
	return len(ours.Moves) == len(theirs.Moves) && ours.Fragment() == theirs.Fragment()
}

// Play makes a move at the place shown, and awards what a finished game has earned.
func (m *Match[State, Move]) Play(move Move) error {
	line := m.game.line
	wasAtEnd, lines, main := line.AtEnd(), line.Lines(), line.Main()
	if err := line.Play(move); err != nil {
		return err
	}
	m.settle(false)
	m.live = true
	m.changed(wasAtEnd || line.Lines() != lines || line.Main() != main)
	if claim, claimed := m.claim(); claimed {
		m.library().Grant(line.Label().Origin, claim)
	}
	m.OnChange(Change{By: 1})
	return nil
}

// PlayAs lets a seat make its own move, or its part of one.
func (m *Match[State, Move]) PlayAs(side int, text string) error {
	move, whole, err := m.game.line.Offer(side, text)
	if !whole {
		return err
	}
	return m.Play(move)
}

func (m *Match[State, Move]) claim() (library.Claim, bool) {
	if _, over := m.Mover(); !over || m.game.book.Claim == nil {
		return library.Claim{}, false
	}
	return m.game.book.Claim(m.State(), m.Setup())
}

// NoAward says why the finished game that is shown counts for no record, where one might be expected.
func (m *Match[State, Move]) NoAward() string {
	reason := library.Withheld(m.Label().Origin)
	if _, claimed := m.claim(); !claimed || reason == "" {
		return ""
	}
	return "This game does not count for your record: " + reason + "."
}

// Note sets a term that has no bearing on the moves.
func (m *Match[State, Move]) Note(term, value string) {
	if m.Setup().Terms[term] != value {
		m.game.line.Note(term, value)
		m.changed(true)
	}
}

// TakeOver gives the game to other seats from the place shown.
func (m *Match[State, Move]) TakeOver(seats [2]timeline.Seat) {
	line := m.game.line
	label, old := line.Label(), line.Setup().Seats
	line.TakeOver(seats, m.game.lineNames(line.Main(), m.env.Persons()))
	m.changed(line.Label() != label || seats != old)
}

// Seek looks at the position after some moves of the shown line.
func (m *Match[State, Move]) Seek(moves int) {
	m.goTo(timeline.Place{Line: m.Place().Line, Moves: moves}, true)
}

func (m *Match[State, Move]) goTo(place timeline.Place, lookingBack bool) {
	from := m.Place()
	m.game.line.Seek(place)
	m.settle(false)
	if m.lookingBack = lookingBack; m.Place() == from {
		return
	}
	firstWatched := m.game.book.Given && !m.library().Has(m.id)
	if m.changed(firstWatched); m.Shown() < from.Moves {
		m.env.Play(sounds.Rewind)
	}
	m.OnChange(Change{By: m.Shown() - from.Moves})
}

func (m *Match[State, Move]) CanUndo() bool { _, can := m.game.line.Undo(); return can }
func (m *Match[State, Move]) CanRedo() bool { _, can := m.game.line.Redo(); return can }

// Undo and Redo go to a person's turn. What is undone stays, and becomes a variation if another move is made.
func (m *Match[State, Move]) Undo() { place, _ := m.game.line.Undo(); m.goTo(place, false) }
func (m *Match[State, Move]) Redo() { place, _ := m.game.line.Redo(); m.goTo(place, false) }
