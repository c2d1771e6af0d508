// Package tableform holds the dialogs in which a table is chosen, edited, pasted or opened. Strategies and a class share them.
package tableform

import (
	"quartet/engine/rps/nash"
	"quartet/engine/rps/nash/nfg"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// Window is what the dialogs need of the program around them.
type Window interface {
	ui.Window
	OpenFile(take func(textfile.File))
}

// Chooser offers the ways to another table.
type Chooser struct {
	Window Window
	// Now returns the present table. OnChoose hears of another, which has passed its Check.
	Now      func() nash.Game
	OnChoose func(nash.Game)
	// draft outlasts its dialog, so that closing that by mistake loses nothing.
	draft *draft
}

// Layout lists the classics, and the ways to a table of one's own.
func (c *Chooser) Layout() layout.Part {
	var classics []ui.Button
	for _, classic := range append([]nash.Classic{{Game: nash.StandardGame()}}, nash.Classics()...) {
		look := ui.ChosenIf(classic.SameAs(c.Now()))
		classics = append(classics, ui.Button{Label: classic.Name(), About: classic.About, Look: look, OnTap: func() { c.OnChoose(classic.Game) }})
	}
	return layout.Column(
		layout.Text("The classics", ui.Caption),
		layout.Buttons(classics...),
		layout.Text("Your own, from 2x2 to 6x6", ui.Caption),
		layout.Buttons(
			ui.Button{Label: "Edit this table", OnTap: c.Edit},
			ui.Button{Label: "Paste a table", OnTap: func() { c.Paste("") }},
			ui.Button{Label: "Open a .nfg file", About: "from Gambit", OnTap: func() { c.Window.OpenFile(c.Open) }},
		),
	)
}

// Open chooses the table of a Gambit file, or says why it cannot.
func (c *Chooser) Open(file textfile.File) {
	game, err := readPlayable(file)
	if err != nil {
		ui.Refuse(c.Window, err)
		return
	}
	c.OnChoose(game)
}

func readPlayable(file textfile.File) (nash.Game, error) {
	game, err := nfg.Read(file)
	if err != nil {
		return game, err
	}
	if err := game.Check(); err != nil {
		return game, file.Errorf(0, "%v", err)
	}
	return game, nil
}

// show opens a dialog whose button chooses what read returns. While that fails, the dialog says why.
func (c *Chooser) show(title string, read func() (nash.Game, error), body func() layout.Part) {
	c.Window.Show(&ui.Dialog{
		Title: title, Width: 720,
		Body: func(n *graph.Node) float64 { return layout.Place(n, body()) },
		Actions: func() []ui.Button {
			return []ui.Button{{Label: "Use this table", Look: ui.Primary, OnTap: func() {
				c.Window.Stage().Blur() // a field is applied when it is left
				game, err := read()
				if err != nil {
					c.Window.Play(sounds.Refuse)
					c.Window.Notify(wording.Sentence(err.Error()))
					return
				}
				c.draft = nil
				c.Window.Dismiss()
				c.OnChoose(game)
			}}}
		},
	})
}
