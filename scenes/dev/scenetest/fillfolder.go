//go:build !js

package scenetest

import (
	"testing"

	"quartet/engine/library"
	"quartet/engine/library/save"
)

// FillFolder leaves 10,000 games in a folder, and 9 more so that the save holds as many as it ever does.
func FillFolder(t testing.TB, folder save.Folder) {
	if err := folder.Update(func([]byte) ([]byte, error) { return SaveOfManyGames(10_000), nil }); err != nil {
		t.Fatal(err)
	}
	games := library.Open(folder, nil, func(message string) { t.Error(message) })
	ReadArchive(games)
	record, _ := games.Game("old1")
	for range 9 {
		games.Put(library.NewID(), record, [2]string{}, false)
	}
	games.Flush()
}
