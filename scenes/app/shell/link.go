package shell

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// ownedKind is a kind of record, and the game that it belongs to.
type ownedKind struct {
	contract.Kind
	game *contract.Game
}

func (a *App) findKind(wanted func(contract.Kind) bool) (ownedKind, bool) {
	for i, game := range a.games {
		if at := slices.IndexFunc(game.Kinds, wanted); at >= 0 {
			return ownedKind{game.Kinds[at], &a.games[i]}, true
		}
	}
	return ownedKind{}, false
}

func (a *App) kindNamed(id string) (ownedKind, bool) {
	return a.findKind(func(k contract.Kind) bool { return k.ID == id })
}

func (a *App) kindOfLink(link timeline.Link) (ownedKind, bool) {
	return a.findKind(func(k contract.Kind) bool { return k.Owns(link) })
}

// followIfLink follows text that is one of our links and nothing else, or a Windows shortcut to one.
func (a *App) followIfLink(text string) bool {
	text = timeline.BareLink(text)
	if strings.Contains(text, "\n") {
		return false
	}
	link := timeline.ParseLink(text)
	if _, known := a.kindOfLink(link); !known && !link.Has("game", "scene", room.CodeKey) {
		return false
	}
	a.Follow(text)
	return true
}

// Follow opens what a link describes, beside the user's own work. A broken link changes nothing.
func (a *App) Follow(text string) {
	if _, fragment, whole := strings.Cut(text, "#"); text == "" || whole && fragment == "" {
		return
	}
	refuse := func(err error) {
		a.Show(ui.Message(a, "That link is broken", wording.Sentence(err.Error())+" Nothing has been changed."))
	}
	if len(text) > textfile.MaxBytes {
		refuse(fmt.Errorf("it is over the limit of %d MB", textfile.MaxBytes>>20))
		return
	}
	link := timeline.ParseLink(text)
	k, known := a.kindOfLink(link)
	switch {
	case known:
		read := func(ctx context.Context) (timeline.Record, error) { return k.ReadLink(ctx, link) }
		a.load(request{kind: k, size: len(text), read: read, purpose: contract.Look, refuse: refuse})
	case link.Has(room.CodeKey):
		if err := a.lobby.Follow(text); err != nil {
			refuse(err)
		}
	case link.Has("game"):
		refuse(fmt.Errorf("there is no game %s; the link may be from a newer Quartet", textfile.Quote(link["game"])))
	case !link.Has("scene"):
		refuse(errors.New("it names no game. Check that all of it was copied, with what follows the #"))
	default:
		if err := a.openScene(link); err != nil {
			refuse(err)
		}
	}
}

// openScene follows a link to a game as it was left, or to one of its lessons or puzzles.
func (a *App) openScene(link timeline.Link) error {
	scene := a.Open(link["scene"])
	if scene == nil {
		return fmt.Errorf("there is no scene %s", textfile.Quote(link["scene"]))
	}
	if !link.Has("learn") {
		return nil
	}
	values, err := link.Values("learn")
	if err != nil {
		return err
	}
	if found := a.teach(link["scene"], values["learn"]); !found {
		return fmt.Errorf("this game has no lesson or puzzle %s", textfile.Quote(values["learn"]))
	}
	return nil
}

// Reopen implements contract.Env.
func (a *App) Reopen(id string, purpose contract.Purpose) {
	refuse := func(err error) { ui.Refuse(a, err) }
	card, _ := a.library.Card(id)
	k, known := a.kindNamed(card.Kind)
	if !known {
		refuse(errors.New("it is no longer in Your games"))
		return
	}
	read := func(context.Context) (timeline.Record, error) { return a.library.Game(id) }
	a.load(request{kind: k, id: id, size: a.library.GameSize(id), read: read, purpose: purpose, refuse: refuse})
}

// request is a record to be opened.
type request struct {
	kind ownedKind
	// id is empty unless the record is in Your games.
	id      string
	size    int
	read    func(context.Context) (timeline.Record, error)
	purpose contract.Purpose
	refuse  func(error)
	// outing is set for a record that is only visited.
	outing *outing
}

// load checks a record before anything on the screen changes, and then hands it to its tab.
func (a *App) load(r request) {
	a.opening.Do(a.stage, r.size <= r.kind.QuickSize, func(ctx context.Context) func() {
		var content kind.Content
		record, err := r.read(ctx)
		if err == nil {
			content, err = r.kind.Load(ctx, record, a.opening.Report)
		}
		if err != nil {
			return func() { r.refuse(err) }
		}
		return func() { a.handOver(r, record, content) }
	})
	a.stage.Invalidate()
}

func (a *App) handOver(r request, record timeline.Record, content kind.Content) {
	if r.outing != nil {
		r.outing.begin(r.kind.game, record.Label, content)
		return
	}
	a.Open(r.kind.game.ID)
	tab, slot := a.current.taker(record.Label, r.purpose, "")
	named, itsSlot := a.current.taker(record.Label, contract.Continue, contract.TabID(record.Tab))
	if record.Tab != "" && itsSlot != nil {
		tab, slot = named, itsSlot
	}
	a.Turn(tab)
	slot.Adopt(r.id, content, r.purpose)
}

// taker finds the first slot that takes a record, in any tab or in a named one.
func (g *openGame) taker(label timeline.Label, purpose contract.Purpose, only contract.TabID) (contract.TabID, contract.Slot) {
	for _, tab := range g.tabs {
		for _, slot := range tab.Slots {
			if (only == "" || only == tab.ID) && slot.Takes(label, purpose) {
				return tab.ID, slot
			}
		}
	}
	return "", nil
}

// screenLink returns a link's record for what is on the screen. It names the tab, where that is needed to come back to it.
func (a *App) screenLink() timeline.Record {
	record, here := a.Shared().Link(), a.current.tab().ID
	record.Origin = timeline.Linked
	usual, _ := a.current.taker(record.Label, contract.Look, "")
	if _, slot := a.current.taker(record.Label, contract.Continue, here); slot != nil && usual != here {
		record.Tab = string(here)
	}
	return record
}

// newOpeningDialog returns what is shown while a long record is loaded. Closing it cancels that.
func (a *App) newOpeningDialog() *ui.Dialog {
	return &ui.Dialog{Title: "Opening", Width: 400, Body: func(n *graph.Node) float64 {
		ui.Progress(n, n.Bounds, "This is a long one…", a.opening.Progress())
		return ui.ProgressHeight
	}}
}
