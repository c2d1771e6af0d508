package rps

import (
	"maps"

	"quartet/engine/rps/nash"
	"quartet/engine/rps/nash/nfg"
	"quartet/engine/text/textfile"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// showTables offers the classics, and the ways to a table of the player's own.
func (s *strategyTab) showTables() {
	s.choosing = true
	s.env.Show(&ui.Dialog{
		Title: "Other tables", Width: 620, OnClose: func() { s.choosing = false },
		Body: func(n *graph.Node) float64 {
			return layout.Place(n, layout.Column(layout.Text("You choose a row, and the CPU a column.", ui.Body), s.editor.chooser.Layout()))
		},
	})
}

// playOn begins a match on a table, unless it is the present one.
func (s *strategyTab) playOn(game nash.Game) {
	if s.choosing {
		s.env.Dismiss()
	}
	if !maps.Equal(game.Terms(), s.lab().Game.Terms()) {
		s.editor.replace(game)
	}
}

// TakeFiles implements contract.FileTaker, for a game of Gambit's.
func (s *scene) TakeFiles(files []textfile.File) bool {
	if len(files) != 1 || !nfg.Is(files[0]) {
		return false
	}
	s.strategies.env.Turn(strategiesID)
	s.strategies.game.WhenReady(func() { s.strategies.editor.chooser.Open(files[0]) })
	return true
}
