package platform

import (
	"context"

	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// saveInBackground writes a file off the game loop, since a large field's report takes seconds, and says how it went.
func saveInBackground(window ui.Window, name string, save func() (done string, err error)) {
	window.Notify("Saving " + name + "…")
	new(task.Task).Start(window.Stage(), func(context.Context) func() {
		done, err := save()
		if err != nil {
			return func() { window.Show(ui.Message(window, "That was not saved", err.Error())) }
		}
		return func() { window.Notify(done) }
	})
}
