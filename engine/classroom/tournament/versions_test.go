package tournament

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/triangles/referee"
)

func TestOnlyAChangeToABotsOwnFilesMakesANewVersion(t *testing.T) {
	o := Options{Terms: roundrobin.Terms{Dir: t.TempDir()}}
	o.Out = filepath.Join(o.Dir, "results")
	write := func(name, text string) {
		path := filepath.Join(o.Dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range map[string]string{"one/bot.py": "", "two.py": "import search", "three.py": "class Bot", "search.py": "", "results/x": ""} {
		write(name, text)
	}
	roster := []roundrobin.Entrant{{Name: "one", Command: "python3 one/bot.py"}, {Name: "two", Command: "python3 two.py"}, {Name: "three", Command: "python3 three.py"}}
	var last versions
	start := func(want ...string) {
		t.Helper()
		before := slices.Clone(roster)
		var err error
		if last, err = openVersions(roster, o, nil); err != nil {
			t.Fatal(err)
		}
		var changed []string
		for i, entrant := range roster {
			if entrant.Version != before[i].Version {
				changed = append(changed, entrant.Name)
			}
		}
		if !slices.Equal(changed, want) {
			t.Errorf("%q changed, not %q", changed, want)
		}
	}
	finish := func(games ...roundrobin.Record) {
		if err := last.settle(games); err != nil {
			t.Fatal(err)
		}
	}

	start()
	write("one/log.txt", "the bot wrote this, and then the run was killed")
	start()
	write("one/log.txt", "and this")
	finish()
	write("class.txt", "the teacher's")
	start()
	finish()
	write("one/table.txt", "what it lacked")
	write("search.py", "mended")
	start("one", "two")
	write("three.py", "mended while the others played")
	finish()
	start("three")
	finish(roundrobin.Record{Fixture: roundrobin.Fixture{Names: [2]string{"one", "two"}}, Fouls: [2]*referee.Foul{nil, {}}})
	o.Unconfined = true
	start("two")
	start()

	// A release kept only the games.
	write("results/"+roundrobin.GamesFile, "")
	roster[0].Version, roster[1].Version, roster[2].Version = "", "", ""
	later := time.Now().Add(time.Hour)
	if err := errors.Join(os.Remove(filepath.Join(o.Out, versionsFile)), os.Chtimes(filepath.Join(o.Dir, "two.py"), later, later)); err != nil {
		t.Fatal(err)
	}
	start("two")
}
