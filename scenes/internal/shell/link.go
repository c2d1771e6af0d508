package shell

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
)

var linkNames = []string{"scene", "position", "field", "script", "tokens", "human", "cpu"}

// Follow opens what a link's NAME=VALUE pairs describe. A broken link changes nothing.
func (a *App) Follow(link string) {
	if _, fragment, whole := strings.Cut(link, "#"); whole {
		link = fragment
	}
	if link == "" {
		return
	}
	if err := a.follow(link); err != nil {
		a.Show(ui.Message(a, "That link is broken", ui.Sentence(err.Error())+" Nothing has been changed."))
	}
}

func (a *App) follow(link string) error {
	values := map[string]string{}
	for pair := range strings.SplitSeq(strings.TrimSuffix(link, "&"), "&") { // url.ParseQuery would refuse the semicolons
		name, value, _ := strings.Cut(pair, "=")
		if !slices.Contains(linkNames, name) {
			return fmt.Errorf("it has %s, which is not one of %s", textfile.Quote(name), strings.Join(linkNames, ", "))
		}
		var err error
		if values[name], err = url.QueryUnescape(value); err != nil {
			return fmt.Errorf("its %s has an %w", name, err)
		}
	}
	for _, game := range a.games {
		apply, err := game.Link(values)
		if err != nil {
			return err
		}
		if apply != nil {
			apply(a.Open(game.ID))
			return nil
		}
	}
	if a.Open(values["scene"]) == nil {
		return fmt.Errorf("there is no scene %s", textfile.Quote(values["scene"]))
	}
	return nil
}
