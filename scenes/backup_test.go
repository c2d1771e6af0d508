package scenes

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quartet/engine/library/backup"
	"quartet/engine/library/save"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
)

// saveEverything returns the path of a new backup.
func saveEverything(p *scenetest.Player) string {
	p.Folder = p.T.TempDir()
	p.Tap("Save everything")
	p.Await("Save a file")
	p.Tap("Save")
	p.Await("Saved quartet-")
	return filepath.Join(p.Folder, backup.Name(p.App.Clock()))
}

func openBackup(p *scenetest.Player, path string) {
	p.Tap("Open a backup")
	p.Type(path + "\n")
}

func dropSave(p *scenetest.Player, data []byte) {
	p.App.Drop([]textfile.File{{Name: "save.json", Text: string(data)}})
	p.Settle()
}

func TestSaveEverythingCarriesItAllToAnotherDevice(t *testing.T) {
	p := startWith(t, fixture(t, "save-v2.json"))
	dropSave(p, scenetest.SaveOfManyGames(40))
	p.Tap("OK", "Your games")
	path := saveEverything(p)

	other := scenetest.Start(t, games.Games()...)
	other.Tap("Your games")
	openBackup(other, path)
	other.Await("Added 49 games; 4 scripts, fields or machines; 2 new or better records")
	other.Tap("OK")
	other.Await("53 in all")
	openBackup(other, path)
	other.Await("Nothing to add")
	other.Tap("OK", "Menu")
	expectTraces(other)
}

func TestEveryOldSaveAndBackupCanBeDropped(t *testing.T) {
	for _, name := range []string{"save-v1.json", "save-v2.json", "v3/backup.json"} {
		p := scenetest.Start(t, games.Games()...)
		dropSave(p, fixture(t, name))
		p.Expect("Added to your games")
		p.ExpectNot("damaged")
		p.Tap("OK")
		dropSave(p, fixture(t, name))
		p.Expect("Nothing to add")
		p.Tap("OK")
		expectTraces(p)
	}
}

func TestASaveWithoutItsArchiveSaysWhatItLacks(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	dropSave(p, fixture(t, "v3/save.json"))
	p.Expect("is without", "older games")
}

func TestWhatIsNoBackupIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		"north\n": "not a backup", `{"name":"a package","version":1}`: "not a backup",
		`{"version":1,"entries":{"game/1":{"ki`: "is damaged", `{"version":9,"entries":{}}`: "newer Quartet",
	} {
		p := scenetest.Start(t, games.Games()...)
		path := filepath.Join(t.TempDir(), "chosen.json")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		p.Tap("Your games")
		openBackup(p, path)
		p.Await(want)
		if saved := p.Saved(); saved != "" {
			t.Errorf("%s left %s", content, saved)
		}
	}
}

func TestABackupIsReadUntidiedAndMayBeLargerThanOtherFiles(t *testing.T) {
	text := `{"version":1,"entries":{"settings/name1":"a` + "\u00a0" + `b"}}` + strings.Repeat(" ", textfile.MaxBytes)
	if file, err := backup.ReadFile("backup.json", strings.NewReader(text)); err != nil || file.Text != text {
		t.Errorf("read %.60q: %v", file.Text, err)
	}
}

func TestABrowserThatMayEraseOffersABackupWithoutNagging(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	p.Erasable = true
	p.Restart()
	play := func(from, to int) {
		for i := from; i <= to; i++ {
			p.App.Follow(fmt.Sprint("tokens=", i))
		}
		p.Wait(0.6)
	}
	p.Wait(0.6)
	p.ExpectNot("may erase")
	play(1, 3)
	if p.AskedToLast != 0 {
		t.Error("the browser was asked with no reason on the screen")
	}
	p.Tap("Menu")
	p.Wait(1)
	p.Expect("may erase")
	p.Tap("Not now")
	p.Restart()
	play(4, 10)
	p.Tap("Menu")
	p.Wait(1)
	p.ExpectNot("may erase")
	if p.AskedToLast != 1 {
		t.Errorf("the browser was asked %d times", p.AskedToLast)
	}
	play(11, 23)
	p.Tap("Menu")
	p.Await("may erase")
	saveEverything(p)
	p.ExpectNot("may erase")
}

func TestTheMenusCardsHoldTheirOffersUnderTheBackupOffer(t *testing.T) {
	p := startWith(t, scenetest.SaveOfManyGames(60))
	p.Erasable = true
	p.Restart()
	for _, size := range []graph.Pt{{X: 390, Y: 844}, {X: 390, Y: 664}, {X: 360, Y: 640}, {X: 844, Y: 390}} {
		p.App.Resize(size, 1)
		p.Wait(1)
		p.Await("may erase")
		controls := p.App.Stage().Outline().Controls
		for name, offer := range controls {
			game, _, isOffer := strings.Cut(name, ": ")
			if card, onCard := controls[game]; isOffer && onCard && offer.Bottom() > card.Bottom() {
				t.Errorf("at %v, %q hangs out of its card", size, name)
			}
		}
	}
}

func TestASaveOf200GamesOpensWhole(t *testing.T) {
	p := startWith(t, scenetest.SaveOfManyGames(200))
	p.App.Follow("tokens=7")
	awaitArchiving(p)
	p.Restart()
	p.Tap("Your games")
	p.Await("201 in all")
	oldest := p.Find("Place in the list").At(0.99, 0.5)
	p.Drag(oldest, oldest)
	p.Wait(0.5)
	p.Settle()
	p.Tap("Game 201")
	p.Expect("Old 1", "Team Red against Player 2", "wins 12–6", "Jan 2024")
	p.Tap("Review")
	p.Restart()
	p.Tap("Triangles")
	p.Await("Old 1")
}

var writeArchived = flag.String("archived", "", "write a save, its archive and its backup to this `folder`, for a new format")

func TestAVersion3SaveOpensWhole(t *testing.T) {
	if *writeArchived != "" {
		p := startWith(t, scenetest.SaveOfManyGames(25))
		leaveTraces(p)
		p.Until("the archive", p.App.Library().HasArchive)
		p.App.SaveNow()
		everything, _ := p.App.Library().Everything(t.Context())
		volumes, _ := p.Volumes()
		_ = save.Folder(*writeArchived).ChangeVolumes(volumes, nil)
		_ = os.WriteFile(filepath.Join(*writeArchived, "save.json"), []byte(p.Saved()), 0o644)
		_ = os.WriteFile(filepath.Join(*writeArchived, "backup.json"), backup.Encode(everything), 0o644)
	}
	folder := t.TempDir() // since reading leaves a lock file
	if err := os.CopyFS(folder, os.DirFS("../engine/library/testdata/v3")); err != nil {
		t.Fatal(err)
	}
	p := startWith(t, fixture(t, "v3/save.json"))
	volumes, err := save.Folder(folder).Volumes()
	if err := errors.Join(err, p.ChangeVolumes(volumes, nil)); err != nil {
		t.Fatal(err)
	}
	expectTraces(p)
	p.Tap("Menu", "Your games")
	p.Await("38 in all")
}

// The fixture is what the first release adds to a save when each of its tabs is only looked at.
func TestStartingTheFirstReleaseResetsNothing(t *testing.T) {
	p := startWith(t, fixture(t, "save-v2.json"))
	p.App.Volume, p.App.Window = 0.25, [2]int{900, 700}
	before, _ := save.Decode([]byte(p.Saved()), nil)
	looked, _ := save.Decode(fixture(t, "save-v1-only-looked.json"), nil)
	both := looked.With(before) // without the tabs that were looked at last, which are rightly remembered
	after, _ := save.Decode([]byte(startWith(t, both.Encode()).Saved()), nil)
	for key, want := range before.Entries {
		if got := after.Entries[key]; !bytes.Equal(got, want) {
			t.Errorf("%s was %s, and is %s", key, want, got)
		}
	}
	if again := startWith(t, after.Encode()); len(again.App.Library().Cards()) != 13 {
		t.Errorf("the games are now %v", again.App.Library().Cards())
	}

	both.Entries["settings"] = []byte(`{"volume":0.5,"names":["","Blue"]}`)
	if p = startWith(t, both.Encode()); p.App.Volume != 0.5 || p.App.Names != [2]string{"Team Red", "Blue"} {
		t.Errorf("what was chosen in the first release gave %+v", p.App.Settings)
	}
}
