package shell

import (
	"context"
	"errors"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/ui"
)

// outing is a second opening of a game, with a library of its own, so that the user's own tabs stay as they are.
// It is that game's contract.Env.
type outing struct {
	*App
	to contract.Outing
	// home is the ID of the screen to go back to.
	home    string
	scratch *library.Library
	// kept has the revision of each record in scratch that needs no copying to the user's library.
	kept map[string]int
}

// Visit implements contract.Env.
func (a *App) Visit(to contract.Outing) {
	link := timeline.ParseLink(to.Link)
	k, known := a.kindOfLink(link)
	if !known {
		ui.Refuse(a, errors.New("it may be from a newer Quartet"))
		return
	}
	o := &outing{App: a, to: to, home: a.current.ID, kept: map[string]int{}}
	read := func(ctx context.Context) (timeline.Record, error) { return k.ReadLink(ctx, link) }
	a.load(request{kind: k, size: len(to.Link), read: read, outing: o, refuse: func(err error) { ui.Refuse(a, err) }})
}

// begin shows the record in its tab, and hides the game's other tabs until something turns to one.
func (o *outing) begin(game *contract.Game, label timeline.Label, content kind.Content) {
	o.leave()
	o.scratch = library.Open(nowhere{}, nil, func(string) {})
	g := &openGame{Game: game, scene: game.Open(o), outing: o}
	g.tabs = slices.Clone(g.scene.All())
	first, slot := g.taker(label, contract.Look, "")
	for i, tab := range g.tabs {
		g.tabs[i].Hidden = func() bool { return tab.ID != first && i != g.chosen }
	}
	o.current = g
	o.Turn(first)
	slot.Adopt("", content, contract.Look)
	slot.Commit()
	for _, card := range o.scratch.Cards() {
		o.kept[card.ID] = o.scratch.Revision(card.ID)
	}
}

func (o *outing) Library() *library.Library { return o.scratch }

// keepChanges puts into Your games whatever the user has made or changed here.
func (o *outing) keepChanges() {
	for _, card := range o.scratch.Cards() {
		revision := o.scratch.Revision(card.ID)
		if kept, found := o.kept[card.ID]; found && kept == revision {
			continue
		}
		if record, err := o.scratch.Game(card.ID); err == nil {
			o.library.Put(card.ID, record, card.Persons, card.Work)
			o.kept[card.ID] = revision
		}
	}
}

// onOuting returns the outing that is on the screen, or nil.
func (a *App) onOuting() *outing {
	if a.current == nil {
		return nil
	}
	return a.current.outing
}

// goBack leads from an outing to where it began, and from anything else to the menu.
func (a *App) goBack() {
	if o := a.onOuting(); o != nil {
		a.Open(o.home)
	} else {
		a.leave()
	}
}

// nowhere is a save.Backend that starts empty and keeps nothing.
type nowhere struct{}

func (nowhere) Read() ([]byte, error)                           { return nil, nil }
func (nowhere) Update(func([]byte) ([]byte, error)) error       { return nil }
func (nowhere) KeepAside([]byte) (string, error)                { return "", nil }
func (nowhere) Volumes() (map[string][]byte, error)             { return nil, nil }
func (nowhere) ChangeVolumes(map[string][]byte, []string) error { return nil }
