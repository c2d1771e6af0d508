package scenetest

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"quartet/engine/library"
	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
)

// ReadArchive makes a library list all its games. No app may be at work on its archive.
func ReadArchive(games *library.Library) {
	for !games.NeedArchive() {
		games.Chore()(context.Background())()
		games.TakeNews()
	}
}

// checkBackup fails unless a backup, merged into an empty library, gives the same library, and a second merge adds nothing.
func (m *monkey) checkBackup() {
	ctx, games := context.Background(), m.App.Library()
	everything, lacking := games.Everything(ctx)
	contents, partial, err := backup.Decode(textfile.File{Text: string(backup.Encode(everything))})
	disk, complain := &Disk{}, func(message string) { m.T.Error(message) }
	_, firstErr := library.Open(disk, nil, complain).Merge(ctx, contents)
	restored := library.Open(disk, nil, complain)
	again, secondErr := restored.Merge(ctx, contents)
	if err := errors.Join(lacking, err, firstErr, secondErr); err != nil || partial || again != (library.Merged{}) {
		m.T.Errorf("merging a backup: %v; the second time it added %+v", err, again)
	}
	ReadArchive(restored)
	if want, got := describe(games), describe(restored); got != want {
		m.T.Errorf("the library\n%.4000s\nwas restored as\n%.4000s", want, got)
	}
}

// describe lists a library as its users see it, and not by way of a backup.
func describe(games *library.Library) string {
	var text strings.Builder
	for _, card := range games.Cards() {
		record, err := games.Game(card.ID)
		fmt.Fprintln(&text, card, record, err)
	}
	for _, key := range games.RecordKeys("") {
		value, _ := games.Record(key)
		fmt.Fprintln(&text, key, value)
	}
	for _, key := range games.Keys("") {
		if family, _, _ := strings.Cut(key, "/"); family != "game" && family != "deleted" && family != "local" {
			fmt.Fprintf(&text, "%s %s\n", key, games.Entry(key))
		}
	}
	return text.String()
}
