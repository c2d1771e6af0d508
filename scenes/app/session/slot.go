// Package session holds what a tab is playing or editing. A tab can change that only through a Game
// or an Editor, which see to undo, replay, the computer's turn, saving, links and awards.
package session

import (
	"context"
	"time"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// holder is the Game or the Editor that a slot serves.
type holder interface {
	// install shows content that has been loaded.
	install(kind.Content, arrival)
	// begin loads what a slot starts with.
	begin()
	record() timeline.Record
	// persons are the names to save with the record.
	persons() [2]string
	// place is nil for what has no moves.
	place() *timeline.Place
	showPlace(timeline.Place)
	// worthKeeping reports whether the record deserves a place in Your games.
	worthKeeping() bool
}

// arrival is how content came to a slot.
type arrival int

const (
	restored arrival = iota // from the save, or made up for an empty slot
	pickedUp                // changed by another window
	opened                  // by the user
)

// piece is a record's place in the library.
type piece struct {
	id string
	// gameSeen is the library's revision of it, as this slot last read or wrote it.
	gameSeen int
}

// slot keeps a holder's record in the library. It writes only what the user has changed.
type slot struct {
	env    contract.Env
	name   string
	kind   kind.Kind
	holder holder

	*piece
	touched time.Time
	// bookmarkSeen is the library's revision of the bookmark, as this slot last read or wrote it.
	bookmarkSeen int
	// What has changed since. unshown marks a first game whose chance is to be saved once it is seen.
	gameChanged, bookmarkChanged, unshown bool

	// usedHere is set once the user has done anything with the slot in this window.
	usedHere bool
	// overtaken is set while the bookmark is another window's, which has another record open.
	overtaken bool

	loading task.Task
	ready   bool
	waiting []func()
	// choices counts the records that the user has asked for.
	choices int

	// Wants, if set, chooses among the records of the slot's kind, where several slots share one.
	Wants func(timeline.Label, contract.Purpose) bool
	// Busy, if set, reports that the slot must not follow other windows just now.
	Busy func() bool
}

func (s *slot) serve(holder holder, env contract.Env, name string, its kind.Kind) {
	s.holder, s.env, s.name, s.kind, s.piece = holder, env, name, its, &piece{}
}

func (s *slot) library() *library.Library { return s.env.Library() }

func (s *slot) Takes(label timeline.Label, purpose contract.Purpose) bool {
	return label.Kind == s.kind.ID && (s.Wants == nil || s.Wants(label, purpose))
}

func (s *slot) Loading() bool     { return s.loading.Running() }
func (s *slot) Progress() float64 { return s.loading.Progress() }

// ID returns the record's ID in Your games, if it has one. It first saves any change.
func (s *slot) ID() string {
	s.Commit()
	return ui.Either(s.library().Has(s.id), s.id, "")
}

// Touched returns when the user last did anything here.
func (s *slot) Touched() time.Time { return s.touched }

// WhenReady calls do now, or if a record is being loaded, once that is over.
// If the user asks for another record first, do is dropped, since it was not meant for that one.
func (s *slot) WhenReady(do func()) {
	if s.loading.Running() {
		s.waiting = append(s.waiting, do)
	} else {
		do()
	}
}

// changed notes a change by the user: to the record, or only to the place shown.
func (s *slot) changed(record bool) {
	s.touched = s.library().Now()
	s.bookmarkChanged, s.usedHere = true, true
	s.gameChanged = s.gameChanged || record
	s.env.Stage().Invalidate()
}

// shown is told that the slot is on the screen.
func (s *slot) shown() {
	s.bookmarkChanged = s.bookmarkChanged || s.unshown
	s.unshown = false
}

func (s *slot) Commit() {
	if !s.ready || !s.bookmarkChanged {
		return
	}
	games := s.library()
	if s.gameChanged && (games.Has(s.id) || s.holder.worthKeeping()) {
		if s.id == "" || games.Has(s.id) && games.Revision(s.id) != s.gameSeen { // it has been changed unseen, so both are kept
			s.id = library.NewID()
		}
		games.Put(s.id, s.holder.record(), s.holder.persons(), s.kind.Work)
		s.gameSeen = games.Revision(s.id)
	}
	mark := library.Bookmark{ID: s.id, Place: s.holder.place(), Touched: s.touched}
	if !games.Has(s.id) {
		mark.Unplayed = new(s.holder.record())
	}
	games.SetBookmark(s.name, mark)
	s.bookmarkSeen = games.BookmarkRevision(s.name)
	s.gameChanged, s.bookmarkChanged, s.overtaken = false, false, false
}

// Leave implements contract.Slot.
func (s *slot) Leave() {
	s.bookmarkChanged = s.bookmarkChanged || s.overtaken
}

func (s *slot) PickUp() {
	games := s.library()
	gameIsCurrent := games.Revision(s.id) == s.gameSeen
	if gameIsCurrent && games.BookmarkRevision(s.name) == s.bookmarkSeen {
		return
	}
	if s.bookmarkChanged || s.loading.Running() {
		return
	}
	if s.Busy != nil && s.Busy() && games.Has(s.id) {
		if !gameIsCurrent { // it cannot follow, so it goes on as a game of its own
			s.changed(true)
			s.Commit()
		}
		return
	}
	mark, _ := games.Bookmark(s.name)
	sameRecord := mark.ID == s.id && s.id != ""
	holdsSomething := games.Has(s.id) || s.usedHere && gameIsCurrent
	switch {
	case !sameRecord && holdsSomething: // what another window opens is its own affair
		s.bookmarkSeen, s.overtaken = games.BookmarkRevision(s.name), true
		if !gameIsCurrent {
			s.load(s.fromLibrary(s.id, nil), pickedUp, s.setAside(s.id))
		}
	case sameRecord && gameIsCurrent && mark.Unplayed == nil && mark.Place != nil:
		s.touched, s.bookmarkSeen = mark.Touched, games.BookmarkRevision(s.name)
		s.holder.showPlace(*mark.Place)
	default:
		s.restore(pickedUp)
	}
}

// setAside returns what to do if a game from the library is refused.
func (s *slot) setAside(id string) func(error) {
	return func(err error) {
		s.library().Refuse(id, err)
		s.holder.begin()
	}
}

// restore opens what the slot's bookmark names. What cannot be opened is set aside, and the slot starts anew.
func (s *slot) restore(how arrival) {
	games := s.library()
	mark, _ := games.Bookmark(s.name)
	s.touched, s.bookmarkSeen = mark.Touched, games.BookmarkRevision(s.name)
	switch {
	case games.Has(mark.ID):
		s.load(s.fromLibrary(mark.ID, mark.Place), how, s.setAside(mark.ID))
	case mark.Unplayed != nil:
		mark.Unplayed.Place = mark.Place
		s.load(s.fromRecord(mark.ID, *mark.Unplayed), how, func(err error) {
			games.RefuseBookmark(s.name, err)
			s.holder.begin()
		})
	default:
		s.holder.begin()
	}
}

// source is where a record is to come from.
type source struct {
	id    string
	quick bool
	read  func(context.Context) (timeline.Record, error)
	// seen, if set, is the library's revision that the record rests on, which may not be the latest.
	seen *int
	// then, if set, is called once the record is shown.
	then func()
}

func (s *slot) fromRecord(id string, record timeline.Record) source {
	const quickTerms = 20_000 // bytes, which cost far less than moves
	quick := len(record.Moves) <= s.kind.QuickSize && record.Size() <= quickTerms
	return source{id: id, quick: quick, read: func(context.Context) (timeline.Record, error) { return record, nil }}
}

func (s *slot) fromLibrary(id string, place *timeline.Place) source {
	games := s.library()
	return source{id: id, quick: games.GameSize(id) <= s.kind.QuickSize, read: func(context.Context) (timeline.Record, error) {
		record, err := games.Game(id)
		record.Place = place
		return record, err
	}}
}

// chooseAnew calls off whatever the user asked of the slot before, and has yet to get.
func (s *slot) chooseAnew() {
	s.loading.Cancel()
	s.waiting = nil
	s.choices++
}

// open loads a record for the user. If it is refused, they are told why, and the slot keeps what it has.
func (s *slot) open(from source) {
	s.Commit()
	s.chooseAnew()
	s.load(from, opened, func(err error) {
		ui.Refuse(s.env, err)
		if !s.ready {
			s.restore(restored)
		}
		s.runWaiting()
	})
}

func (s *slot) load(from source, how arrival, refuse func(error)) {
	revision := s.library().Revision(from.id)
	if from.seen != nil {
		revision = *from.seen
	}
	s.loading.Do(s.env.Stage(), from.quick, func(ctx context.Context) func() {
		var content kind.Content
		record, err := from.read(ctx)
		record.Kind = s.kind.ID
		if err == nil {
			content, err = s.kind.Load(ctx, record, s.loading.Report)
		}
		return func() {
			if err != nil {
				refuse(err)
				return
			}
			s.hold(from.id, revision, content, how)
			if from.then != nil {
				from.then()
			}
			s.runWaiting()
		}
	})
	s.env.Stage().Invalidate()
}

func (s *slot) hold(id string, revision int, content kind.Content, how arrival) {
	s.piece, s.ready = &piece{id, revision}, true
	s.gameChanged, s.bookmarkChanged, s.unshown = false, false, false
	if how == opened {
		s.changed(!s.library().Has(id))
	}
	s.holder.install(content, how)
	s.env.Stage().Invalidate()
}

func (s *slot) runWaiting() {
	waiting := s.waiting
	s.waiting = nil
	for _, do := range waiting {
		s.WhenReady(do)
	}
}

// adopt takes content that the shell has loaded.
func (s *slot) adopt(id string, content kind.Content) {
	s.Commit()
	s.chooseAnew()
	s.hold(id, s.library().Revision(id), content, opened)
}
