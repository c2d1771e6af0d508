package shell

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// gameList is the screen of Your games. It loads only the games that are in view or near it.
type gameList struct {
	app *App
	// cards are those of all that pass the filter.
	all, cards []library.Card
	filter     gameFilter
	survey     gameSurvey
	records    []*opponentRecord
	// revision is the library's, when the cards were listed. complete is set once the archive's are among them.
	revision int
	complete bool
	// rows are those around top, by ID. top is the first that is in view.
	rows    map[string]*gameRow
	top     int
	loading task.Task
	// jumpTo is the row that the slider last chose, and jumps counts its choices.
	jumpTo, jumps int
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
	a.library.RetryArchive()
	a.list = &gameList{app: a, revision: -1, survey: gameSurvey{app: a, found: map[string]surveyed{}, revision: -1}}
	a.list.update()
}

func (l *gameList) isLoading() bool { return !l.complete || l.loading.Running() || l.survey.busy() }

// update follows the library.
func (l *gameList) update() {
	games := l.app.library
	l.complete = games.NeedArchive()
	if l.revision != games.Changes() {
		l.all, l.revision = games.Cards(), games.Changes()
		l.applyFilter()
	}
	l.survey.update(l.all, l.applyFilter)
}

func (l *gameList) applyFilter() {
	l.cards = slices.DeleteFunc(slices.Clone(l.all), func(card library.Card) bool { return !l.passes(card) })
	l.records = l.survey.records(l.all)
	l.app.stage.Invalidate()
	l.loadRows(l.makeRows())
}

// scrolled loads the rows that have come into view.
func (l *gameList) scrolled(top int) {
	if top != l.top {
		l.top = top
		l.loadRows(l.makeRows())
	}
}

// makeRows returns the rows that are in view or near it, the most wanted first, and lets go of the others.
func (l *gameList) makeRows() (rows []*gameRow) {
	const below, above = 40, 15
	known, top := l.rows, min(l.top, len(l.cards))
	l.rows = map[string]*gameRow{}
	for _, card := range slices.Concat(l.cards[top:min(top+below, len(l.cards))], l.cards[max(0, top-above):top]) {
		row := known[card.ID]
		if row == nil || row.revision != l.app.library.Revision(card.ID) {
			row = l.app.newGameRow(card)
		}
		l.rows[card.ID], rows = row, append(rows, row)
	}
	return rows
}

// rowOf returns a game's row. One that has only just come into view is still to be loaded.
func (l *gameList) rowOf(card library.Card) *gameRow {
	if row := l.rows[card.ID]; row != nil {
		return row
	}
	return l.app.newGameRow(card)
}

func (a *App) newGameRow(card library.Card) *gameRow {
	k, known := a.kindNamed(card.Kind)
	row := &gameRow{Card: card, kind: k, revision: a.library.Revision(card.ID)}
	if !known {
		row.kind.Title, row.problem = "Another game", errors.New("it is from a newer Quartet")
	}
	return row
}

func (l *gameList) loadRows(rows []*gameRow) {
	games, stage := l.app.library, l.app.stage
	waiting := slices.DeleteFunc(rows, (*gameRow).loaded)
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

func (l *gameList) remove(row *gameRow) {
	a := l.app
	ui.Confirm(a, "Delete it?", "It cannot be brought back. Stars and records stay.", "Delete for good", func() {
		a.Dismiss()
		a.library.Remove(row.ID)
		a.settle()
		l.update()
	})
}
