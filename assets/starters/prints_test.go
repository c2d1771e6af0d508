//go:build e2e

package starters

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"quartet/engine/classroom/tournament/roundrobin"
)

// sleepers rewrite each example so that it prints half a line, and then never answers.
var sleepers = map[string][2]string{
	"python": {`return random.choice`, `print("last words", end=""); __import__("time").sleep(60); $0`},
	"c":      {`return lines\[rand`, `printf("last words"); sleep(60); $0`},
	"cpp":    {`return lines\[chance`, `std::printf("last "); std::cout << "words"; sleep(60); $0`},
	"java":   {`return lines.get\(CHANCE`, `System.out.print("last words"); java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L); $0`},
	"go":     {`return lines\[rand`, `fmt.Print("last words"); for len(lines) > 0 {}; $0`},
}

func TestEachKitKeepsItsPrintsOnATimeOut(t *testing.T) {
	for _, kit := range Kits() {
		t.Run(kit.Language, func(t *testing.T) {
			dir, out := t.TempDir(), t.TempDir()
			files, err := kit.Files()
			if err != nil {
				t.Fatal(err)
			}
			edit := sleepers[kit.Language]
			source := regexp.MustCompile(edit[0]).ReplaceAll(files[kit.Source], []byte(edit[1]))
			if err := os.WriteFile(filepath.Join(dir, kit.Source), source, 0o644); err != nil {
				t.Fatal(err)
			}
			build := exec.Command("sh", "-c", kit.Build)
			build.Dir = dir
			if said, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, said)
			}
			roster := []roundrobin.Entrant{{Name: "one", Command: kit.Run}, {Name: "two", Command: kit.Run}}
			match := roundrobin.Tournament{Roster: roster, Terms: roundrobin.Terms{Dir: dir, Out: out, Timeout: 2 * time.Second}}
			if _, err := match.Run(t.Context()); err != nil {
				t.Fatal(err)
			}
			logs, _ := filepath.Glob(filepath.Join(out, "output", "*", "*"))
			for _, log := range logs {
				if said, _ := os.ReadFile(log); bytes.Contains(said, []byte("last words")) {
					return
				}
			}
			t.Errorf("the print is in none of %v", logs)
		})
	}
}
