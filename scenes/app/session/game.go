package session

import (
	"context"

	"quartet/engine/kind"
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

// Change is what has happened to a game's position.
type Change struct {
	// Opened is set when it is another game, or one that another window has changed.
	Opened bool
	// By is how many moves further on it is. It is negative for a step back.
	By int
}

// Game is the game that a tab is playing. Set its hooks, and then call Restore.
type Game[State, Move any] struct {
	Reader[State, Move]
	slot
	book   *GameKind[State, Move]
	loaded kind.Game[State, Move]

	// OnChange, if set, hears of each new position.
	OnChange func(Change)
	// OnAdopt, if set, hears that the game has come from a link or from Your games.
	OnAdopt func(contract.Purpose)
	// Passive is set in a tab where the computer's seats do not move by themselves.
	Passive bool

	// branchOf is the ID of the game that this one was just branched from, if it was.
	branchOf string
	thinking task.Task
	movedAt  float64
	// live is set from a move until a seek: the computer then answers even on a line that was played before.
	live bool
	// replaying is set while the moves step on by themselves, and lookingBack from a seek until the next move or undo.
	replaying, lookingBack bool
	// followedAt is the stage's count of inputs when another window's change was taken, or -1.
	followedAt int
}

// NewGame returns the game that is saved under a name, such as "triangles/play".
func NewGame[State, Move any](env contract.Env, name string, book *GameKind[State, Move]) *Game[State, Move] {
	g := &Game[State, Move]{book: book, OnChange: func(Change) {}, OnAdopt: func(contract.Purpose) {}}
	g.serve(g, env, name, book.Rulebook.Kind())
	return g
}

// Restore opens the game that the tab had, or else its first.
func (g *Game[State, Move]) Restore() *Game[State, Move] {
	g.restore(restored)
	return g
}

func (g *Game[State, Move]) begin() {
	book, seed := g.book, g.env.Seed()
	first := source{quick: true, read: func(ctx context.Context) (timeline.Record, error) {
		if book.First == nil {
			return timeline.Record{}, nil
		}
		return book.First(ctx, seed), nil
	}}
	first.then = func() { g.unshown = g.Setup().Seed != 0 }
	g.load(first, restored, func(err error) { panic("the first game of " + book.ID + " is refused: " + err.Error()) })
}

func (g *Game[State, Move]) install(content kind.Content, how arrival) {
	g.loaded = content.(kind.Game[State, Move])
	g.Reader, g.branchOf = g.loaded, ""
	g.settle(how == pickedUp)
	g.OnChange(Change{Opened: true})
}

// settle drops whatever was meant for the last position.
func (g *Game[State, Move]) settle(followed bool) {
	g.thinking.Cancel()
	g.movedAt, g.followedAt = g.env.Stage().Now(), -1
	g.live, g.replaying, g.lookingBack = false, false, false
	if followed {
		g.followedAt = g.env.Stage().Inputs()
	}
}

func (g *Game[State, Move]) record() timeline.Record { return g.loaded.Record() }
func (g *Game[State, Move]) place() *timeline.Place  { return new(g.Place()) }

func (g *Game[State, Move]) showPlace(place timeline.Place) {
	g.loaded.Seek(place)
	g.install(g.loaded, pickedUp)
	g.env.Stage().Invalidate()
}

func (g *Game[State, Move]) worthKeeping() bool {
	return g.Len() > 0 || g.book.Worth != nil && g.book.Worth(g.Setup())
}

func (g *Game[State, Move]) Title() string { return g.Label().Title }

func (g *Game[State, Move]) Link() timeline.Record { return g.loaded.Link(g.persons()) }

// persons returns the names of the people here, by seat. A finished game keeps those that it ended with.
func (g *Game[State, Move]) persons() [2]string {
	if card, kept := g.library().Card(g.id); kept && !g.gameChanged && g.loaded.Finished() {
		return card.Persons
	}
	return kind.PersonsIn(g.Setup(), g.env.Persons())
}

// Renamed reports whether someone who had a name in the game has another in Settings now.
func (g *Game[State, Move]) Renamed() bool {
	now := kind.PersonsIn(g.Setup(), g.env.Persons())
	for side, name := range g.persons() {
		if g.Setup().Seats[side] == timeline.Person && name != "" && name != now[side] {
			return true
		}
	}
	return false
}

// Loaded returns the game, to be read. It is changed only through the session.
func (g *Game[State, Move]) Loaded() kind.Game[State, Move] { return g.loaded }

// Players returns those who have the seats.
func (g *Game[State, Move]) Players() kind.Players { return g.loaded.Seated(g.persons()) }

// Names returns what they are called.
func (g *Game[State, Move]) Names() [2]string { return g.Players().Names }

// LineNames returns who played the line that is shown.
func (g *Game[State, Move]) LineNames() [2]string {
	return g.loaded.PlayersOf(g.Place().Line, g.persons()).Names
}

// Result returns how the position that is shown stands.
func (g *Game[State, Move]) Result() kind.Result {
	if g.AtEnd() { // where a player may have conceded
		return g.loaded.ResultOf(g.Place().Line)
	}
	return g.book.Result(g.State(), g.Setup())
}

// Concession says who resigned or ran out of time at the position shown. It is empty if nobody did.
func (g *Game[State, Move]) Concession() string {
	if g.Setup().Terms[kind.ConcededTerm] == "" {
		return ""
	}
	result := g.Result()
	if result.Conceded == "" {
		return ""
	}
	return result.Conceded.Words(g.LineNames()[1-result.Leader])
}

// Begin starts another game. The present one stays in Your games, if it is worth keeping.
func (g *Game[State, Move]) Begin(record timeline.Record) { g.open(g.fromRecord("", record)) }

// Prepare is Begin for a game that takes a while to set up.
func (g *Game[State, Move]) Prepare(prepare func(context.Context) (timeline.Record, error)) {
	g.open(source{read: prepare})
}

// Amend is Begin for a small change of the set-up. A game of the player's own with no moves stays one entry.
func (g *Game[State, Move]) Amend(record timeline.Record) {
	if g.Len() > 0 || g.Label().Origin != timeline.Own {
		g.Begin(record)
		return
	}
	from := g.fromRecord(g.ID(), record)
	from.seen, from.then = new(g.gameSeen), func() { g.changed(true) }
	g.open(from)
}

// Reopen goes back to a game in Your games.
func (g *Game[State, Move]) Reopen(id string) { g.open(g.fromLibrary(id, nil)) }

// Join shows the game of another tab, at the same place, and then calls then.
// While that game is being loaded, the user may ask for another here, which then stands.
func (g *Game[State, Move]) Join(other *Game[State, Move], then func()) {
	choices := g.choices
	other.WhenReady(func() {
		if g.choices != choices {
			return
		}
		from := g.fromRecord(other.ID(), other.record())
		from.seen = new(other.gameSeen)
		from.then = func() {
			g.gameChanged = false // what the other tab has not found worth keeping is not kept for being looked at
			then()
		}
		g.open(from)
	})
}

// Adopt implements contract.Slot.
func (g *Game[State, Move]) Adopt(id string, content kind.Content, purpose contract.Purpose) {
	defer g.OnAdopt(purpose)
	line := content.(kind.Game[State, Move])
	switch purpose {
	case contract.Continue:
		place, _ := line.Resume()
		line.Seek(place)
	case contract.Replay:
		line.Seek(timeline.Place{Line: line.Main()})
	}
	if id == "" && g.ready && g.shows(content) { // a link to this very game needs no copy of it
		g.chooseAnew()
		g.goTo(timeline.Place{Line: g.Place().Line, Moves: line.Shown()}, false)
		return
	}
	g.adopt(id, content)
	g.replaying = purpose == contract.Replay
	g.lookingBack = g.replaying || purpose == contract.Review
}

func (g *Game[State, Move]) shows(other kind.Content) bool {
	ours, theirs := g.Link(), other.Link([2]string{})
	ours.Place, theirs.Place = nil, nil
	return len(ours.Moves) == len(theirs.Moves) && ours.Fragment() == theirs.Fragment()
}

// Play makes a move at the place shown, and awards what a finished game has earned.
func (g *Game[State, Move]) Play(move Move) error {
	if g.isHistory() && !g.loaded.Knows(move) {
		if err := g.retry(move); err != nil {
			return err
		}
	}
	line := g.loaded
	wasAtEnd, lines, main := line.AtEnd(), line.Lines(), line.Main()
	if err := line.Play(move); err != nil {
		return err
	}
	g.settle(false)
	g.live = true
	g.changed(wasAtEnd || line.Lines() != lines || line.Main() != main)
	if claim, claimed := g.loaded.Claim(); claimed {
		g.library().Grant(line.Label().Origin, claim)
	}
	g.OnChange(Change{By: 1})
	return nil
}

// PlayAs lets a seat make its own move, or its part of one.
func (g *Game[State, Move]) PlayAs(side int, text string) error {
	move, whole, err := g.loaded.Offer(side, text)
	if !whole {
		return err
	}
	return g.Play(move)
}

// NoAward says why the finished game that is shown counts for no record, where one might be expected.
func (g *Game[State, Move]) NoAward() string {
	reason := library.Withheld(g.Label().Origin)
	if _, claimed := g.loaded.Claim(); !claimed || reason == "" {
		return ""
	}
	return "This game does not count for your record: " + reason + "."
}

// Note sets a term that has no bearing on the moves. On a finished game it is not saved.
func (g *Game[State, Move]) Note(term, value string) {
	if g.Setup().Terms[term] != value {
		finished := g.loaded.Finished()
		g.loaded.Note(term, value)
		g.changed(!finished)
	}
}

// Seek looks at the position after some moves of the shown line.
func (g *Game[State, Move]) Seek(moves int) {
	g.goTo(timeline.Place{Line: g.Place().Line, Moves: moves}, true)
}

func (g *Game[State, Move]) goTo(place timeline.Place, lookingBack bool) {
	from := g.Place()
	g.loaded.Seek(place)
	g.settle(false)
	g.lookingBack = lookingBack
	if g.Place() == from {
		return
	}
	firstWatched := g.book.Given && !g.library().Has(g.id)
	g.changed(firstWatched)
	if g.Shown() < from.Moves {
		g.env.Play(sounds.Rewind)
	}
	g.OnChange(Change{By: g.Shown() - from.Moves})
}

func (g *Game[State, Move]) CanUndo() bool {
	_, can := g.loaded.Undo()
	return can
}

func (g *Game[State, Move]) CanRedo() bool {
	_, can := g.loaded.Redo()
	return can
}

// Undo and Redo go to a person's turn. What is undone stays: another move starts a variation, or in a finished game a branch.
func (g *Game[State, Move]) Undo() {
	place, _ := g.loaded.Undo()
	g.goTo(place, false)
}

func (g *Game[State, Move]) Redo() {
	place, _ := g.loaded.Redo()
	g.goTo(place, false)
}
