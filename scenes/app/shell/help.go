package shell

import (
	"slices"

	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var commonKeys = [][2]string{{"T", "Next tab"}, {"Tab", "Next control; Enter presses it"}, {"M", "Mute"}, {"Ctrl+V", "Open a link"}, {"Esc", "Go back"}}

func (a *App) showHelp() {
	game := a.current.Game
	dialog := &ui.Dialog{Title: "How to play", Width: 880, Body: func(n *graph.Node) float64 {
		ui.Button{Label: "Close", Keys: ui.Keys("?", "F1"), OnTap: a.Dismiss}.BuildKeys(n)
		rules := n.Bounds
		keys := &rules // under the rules, unless there is room beside them
		if rules.W > 640 {
			column := rules.CutRight(320, 2*ui.Pad)
			keys = &column
		}
		picture := keys.CutTop(art.PictureHeight, ui.Pad)
		n.Blend(picture, ui.Corner, game.Sky[0], game.Sky[1])
		game.Picture(n.Muted().Clipped(picture).Fitted(picture.Inset(ui.Gap, ui.Gap), art.PictureWidth, art.PictureHeight), n.Entering(1.2))
		n.Heading().Say("Rules", rules)
		for _, rule := range game.Rules {
			rules.CutTop(n.Paragraph(rule, rules, ui.Body), 12)
		}
		n.Heading().Say("Keys", *keys)
		for _, key := range slices.Concat(game.Keys, commonKeys) {
			row := keys.CutTop(28, 0)
			ui.KeyCap(n.Pen, row.CutLeft(108, 0).At(0, 0.5), key[0])
			n.Label(key[1], row, ui.Note)
		}
		return max(rules.Y, keys.Y) - n.Bounds.Y
	}}
	if game.Course != nil {
		dialog.Actions = func() []ui.Button {
			return []ui.Button{{Label: "Learn by playing", Look: ui.Primary, OnTap: func() { a.teach(game.ID, "") }}}
		}
	}
	a.Show(dialog)
}
