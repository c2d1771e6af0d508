//go:build !js

package platform

import (
	"errors"
	"os"

	"github.com/cli/browser"

	"quartet/scenes/app/contract"
	"quartet/scenes/kit/ui"
)

// Desktop returns this machine's paths and programs.
func (f *Files) Desktop() contract.Desktop { return desktop{f} }

type desktop struct{ *Files }

func (desktop) Home() string {
	home, err := os.UserHomeDir()
	if err != nil { // a user with no home
		return folder()
	}
	return home
}

func (desktop) Browse(path string) error { return browser.OpenURL(path) }

func (d desktop) ChoosePath(window ui.Window, title string, folders bool, take func(path string)) {
	d.pick(window, question{title: title, verb: "Choose", folders: folders}, func(path string, refuse func(error)) {
		if _, err := os.Stat(path); err != nil {
			refuse(errors.New("There is nothing of that name here."))
			return
		}
		window.Dismiss()
		take(path)
	})
}
