package classes

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/ui"
)

// deskWindow counts a desk's dialogs, so that none is left over a reveal or the next round.
type deskWindow struct {
	contract.Env
	open int
}

func (w *deskWindow) Show(dialog *ui.Dialog) {
	onClose := dialog.OnClose
	dialog.OnClose = func() {
		w.open--
		if onClose != nil {
			onClose()
		}
	}
	w.open++
	w.Env.Show(dialog)
}

func (w *deskWindow) closeDialogs() {
	for range w.open {
		w.Dismiss()
	}
}
