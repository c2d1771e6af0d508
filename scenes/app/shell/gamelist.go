package shell

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// gameList is the screen of Your games.
type gameList struct {
	app  *App
	rows []*gameRow
	// revision is the library's, when the rows were made.
	revision int
	loading  task.Task
}

// gameRow is a game in the list. Its content comes from off the game loop, unless there is a problem.
type gameRow struct {
	library.Card
	kind     ownedKind
	revision int
	content  kind.Content
	preview  contract.Preview
	problem  error
}

func (r *gameRow) loaded() bool { return r.content != nil || r.problem != nil }

func (a *App) showGames() {
	a.leave()
	a.list = &gameList{app: a, revision: -1}
	a.list.update()
}

// update follows the library, and loads the games that have no preview yet.
func (l *gameList) update() {
	games := l.app.library
	if l.revision == games.Changes() {
		return
	}
	known := map[string]*gameRow{}
	for _, row := range l.rows {
		known[row.ID] = row
	}
	l.rows, l.revision = nil, games.Changes()
	for _, card := range games.Cards() {
		row := known[card.ID]
		if row == nil || row.revision != games.Revision(card.ID) {
			row = l.newRow(card)
		}
		l.rows = append(l.rows, row)
	}
	l.loadRows()
	l.app.stage.Invalidate()
}

func (l *gameList) newRow(card library.Card) *gameRow {
	k, known := l.app.kindNamed(card.Kind)
	row := &gameRow{Card: card, kind: k, revision: l.app.library.Revision(card.ID)}
	if !known {
		row.kind.Title, row.problem = "Another game", errors.New("it is from a newer Quartet")
	}
	return row
}

func (l *gameList) loadRows() {
	games, stage := l.app.library, l.app.stage
	waiting := slices.DeleteFunc(slices.Clone(l.rows), (*gameRow).loaded)
	// The long games come last, so that they hold up no others.
	slowness := func(row *gameRow) int { return games.GameSize(row.ID) / (10 * row.kind.QuickSize) }
	slices.SortStableFunc(waiting, func(a, b *gameRow) int { return cmp.Compare(slowness(a), slowness(b)) })
	l.loading.Start(stage, func(ctx context.Context) func() {
		for _, row := range waiting {
			var content kind.Content
			record, err := games.Game(row.ID)
			if err == nil {
				content, err = row.kind.Load(ctx, record, nil)
			}
			if task.Breathe(ctx) != nil {
				break
			}
			stage.Post(func() {
				row.problem = err
				if err == nil {
					row.content, row.preview = content, row.kind.Preview(content, row.Persons)
				}
			})
		}
		return func() {}
	})
}

// open loads the game afresh, since its tab will go on to change it.
func (l *gameList) open(row *gameRow, purpose contract.Purpose) {
	a := l.app
	a.load(request{
		kind: row.kind, id: row.ID, size: a.library.GameSize(row.ID), purpose: purpose,
		read:   func(context.Context) (timeline.Record, error) { return a.library.Game(row.ID) },
		refuse: func(err error) { ui.Refuse(a, err) },
	})
}

func (l *gameList) remove(row *gameRow) {
	a := l.app
	ui.Confirm(a, "Delete it?", "It cannot be brought back. Stars and records stay.", "Delete for good", func() {
		a.Dismiss()
		a.library.Remove(row.ID)
		a.settle()
		l.update()
	})
}
