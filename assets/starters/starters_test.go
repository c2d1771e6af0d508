//go:build e2e

package starters

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// takers rewrite each example as a student first would: take a triangle when there is one.
var takers = map[string][2]string{
	"python": {`return random.choice.*`, `return max(legal_lines(drawn), key=lambda line: triangles_closed(drawn, line))`},
	"c":      {`return lines\[rand`, `for (int i = 0; i < count; i++) { if (triangles_closed(board, lines[i])) return lines[i]; } $0`},
	"cpp":    {`return lines\[chance`, `for (auto& l : lines) { if (triangles_closed(drawn, l)) return l; } $0`},
	"java":   {`return lines.get\(CHANCE`, `for (String l : lines) if (trianglesClosed(drawn, l) > 0) return l; $0`},
	"go":     {`return lines\[rand`, `for _, l := range lines { if board.TrianglesClosed(l) > 0 { return l } }; $0`},
}

func TestEachKitBuildsAndPlaysWholeGames(t *testing.T) {
	for _, kit := range Kits() {
		t.Run(kit.Language, func(t *testing.T) {
			dir := t.TempDir()
			files, err := kit.Files()
			if err != nil {
				t.Fatal(err)
			}
			var roster []roundrobin.Entrant
			edit := takers[kit.Language]
			for name, source := range map[string][]byte{"example": files[kit.Source], "taker": regexp.MustCompile(edit[0]).ReplaceAll(files[kit.Source], []byte(edit[1]))} {
				folder := filepath.Join(dir, name)
				if err := errors.Join(os.Mkdir(folder, 0o755), os.WriteFile(filepath.Join(folder, kit.Source), source, 0o644)); err != nil {
					t.Fatal(err)
				}
				build := exec.Command("sh", "-c", strings.Replace(kit.Build, "-Wall", "-Wall -Wextra -Werror", 1))
				build.Dir = folder
				if out, err := build.CombinedOutput(); err != nil {
					t.Fatalf("%v\n%s", err, out)
				}
				roster = append(roster, roundrobin.Entrant{Name: name, Command: "cd " + name + " && " + kit.Run})
			}
			records, err := roundrobin.Tournament{Roster: roster, Terms: roundrobin.Terms{Dir: dir, Out: dir, Games: 4}}.Run(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			for _, record := range records {
				expectWholeGame(t, record)
			}
		})
	}
}

func expectWholeGame(t *testing.T, record roundrobin.Record) {
	game, _ := triangles.ParseGame(record.Lines)
	if !game.Board().Over() {
		t.Fatalf("%v: %v", record.Lines, record.Fouls)
	}
	for i, move := range game.Moves() {
		if record.Names[move.Player] == "taker" && len(move.Closed) == 0 && solver.OnOffer(game.Until(i).Board()) > 0 {
			t.Errorf("the taker missed a triangle on line %d of %v", i+1, game)
		}
	}
}
