package library

import (
	"context"
	"encoding/json"
	"slices"
	"testing"

	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

func everything(t *testing.T, l *Library) save.Document {
	all, lacking := l.Everything(context.Background())
	if lacking != nil {
		t.Fatal(lacking)
	}
	return all
}

func expectMerge(t *testing.T, l *Library, theirs save.Document, want Merged) {
	t.Helper()
	for _, want := range []Merged{want, {}} { // a second merge adds nothing
		if got, err := l.Merge(context.Background(), theirs); got != want || err != nil {
			t.Errorf("merged %+v, not %+v: %v", got, want, err)
		}
		catchUp(l)
	}
}

func TestAMergeOverwritesNothing(t *testing.T) {
	fill := func(side string, stars, score int) *Library {
		l := openOn(newDisk())
		play(l, "same", "same")
		play(l, "both", side)
		playMany(l, 30)
		l.Put("mission/1", timeline.Record{Label: timeline.Label{Kind: "mission"}, Moves: side + " script"}, [2]string{}, true)
		l.Set("settings/name1", side)
		l.Set("learn/"+side, 1)
		l.Raise("stars", stars)
		l.Raise("score", score)
		return l
	}
	here, there := fill("ours", 3, 1), fill("theirs", 1, 9)
	expectMerge(t, here, everything(t, there), Merged{Games: 31, Works: 1, Twins: 2, Records: 1, Others: 1})
	all := listed(here)
	for _, want := range []string{"ours", "theirs", "ours script", "theirs script"} {
		if !slices.Contains(all, want) || len(all) != 65 {
			t.Errorf("%q is not among the 65 games: %q", want, all)
		}
	}
	script, _ := here.Game("mission/1")
	name, _ := Read[string](here, "settings/name1")
	stars, _ := here.Record("stars")
	score, _ := here.Record("score")
	if script.Moves != "ours script" || name != "ours" || stars != 3 || score != 9 {
		t.Errorf("the script is %q, the name %q, and the records %d and %d", script.Moves, name, stars, score)
	}
	expectMerge(t, there, everything(t, here), Merged{Games: 31, Works: 1, Twins: 2, Records: 1, Others: 1})
	expectMerge(t, here, everything(t, there), Merged{})
}

func TestABackupRestoresADeletedGameWithItsDate(t *testing.T) {
	disk := newDisk()
	l := openOn(disk)
	play(l, "old", "1")
	date := l.Cards()[0].Date
	playMany(l, 30)
	backup := everything(t, l)
	for range 2 {
		l.Remove(l.Cards()[30].ID)
		expectGames(t, l)
		expectMerge(t, l, backup, Merged{Games: 1})
		expectGames(t, l, "1")
	}
	playMany(l, 30)
	again := openOn(disk)
	expectGames(t, again, "1")
	if got := again.Cards()[60].Date; !got.Equal(date) {
		t.Errorf("its date is %v, not %v", got, date)
	}
}

func TestAMergeThatCannotBeStoredSaysSo(t *testing.T) {
	there, disk := openOn(newDisk()), newDisk()
	playMany(there, 30)
	here := openOn(disk)
	disk.fails = func() bool { return true }
	if _, err := here.Merge(context.Background(), everything(t, there)); err == nil {
		t.Error("it claims to have merged onto a full disk")
	}
	disk.fails, disk.noArchive = func() bool { return false }, true
	expectMerge(t, here, everything(t, there), Merged{Games: 30})
}

func TestAMergeWaitsForAnUnreadableArchiveAndMendsALostOne(t *testing.T) {
	disk := newDisk()
	l := openOn(disk)
	playMany(l, 30)
	backup := everything(t, l)
	disk.noArchive = true
	if _, err := l.Merge(context.Background(), backup); err == nil {
		t.Error("it merged over games that it could not see")
	}
	disk.noArchive = false
	clear(disk.volumes)
	l = openOn(disk)
	expectMerge(t, l, backup, Merged{Games: 20})
	if got := len(listed(l)); got != 30 || l.ArchiveTrouble() != nil {
		t.Errorf("%d games are listed: %v", got, l.ArchiveTrouble())
	}
}

func TestAGameCoversItsOwnBeginningAndNothingElse(t *testing.T) {
	game := func(moves string) json.RawMessage { return json.RawMessage(`{"kind":"draft","moves":"` + moves + `"}`) }
	for theirs, want := range map[string]bool{"1,12": true, "1": true, "1,1": false, "1,12,3": false, "2": false} {
		if got := covers(game("1,12"), game(theirs)); got != want {
			t.Errorf("%s: %v", theirs, got)
		}
	}
}
