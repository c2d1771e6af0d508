package race_test

import (
	"errors"
	"strings"
	"testing"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/engine/mines/solver"
	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

const oneMine = ".../..c/..."

func load(t testing.TB, field, moves string) (kind.Game[race.State, race.Scripts], error) {
	return kinds.Race.Load(t.Context(), timeline.Record{Setup: timeline.Setup{Terms: timeline.Terms{race.FieldTerm: field}}, Moves: moves}, nil)
}

func TestTheHigherScoreWinsWhoeverWasFirst(t *testing.T) {
	for moves, winner := range map[string]int{
		"gamma/east delta":   0,
		"-/gamma;north":      1, // the least pass beats a failure
		"gamma/beta":         kind.Nobody,
		"north;north;west/-": kind.Nobody,
	} {
		for first := range 2 {
			game, _ := load(t, oneMine, "")
			parts := strings.Split(moves, "/")
			err := errors.Join(game.PlayAs(first, parts[first]), game.PlayAs(1-first, parts[1-first]))
			if result := game.ResultOf(0); err != nil || !result.Over || result.Leader != winner || game.Public().Moves != moves {
				t.Errorf("%s, with %d first, ends %+v as %q, %v", moves, first, result, game.Public().Moves, err)
			}
		}
	}
}

func TestAScriptIsHiddenAndStandsUntilBothAreIn(t *testing.T) {
	game, _ := load(t, oneMine, "")
	if err := game.PlayAs(1, "gamma"); err != nil || game.View(1).Runs[1] == nil {
		t.Fatal(err)
	}
	if game.View(0).Runs[1] != nil || game.View(timeline.Watcher).Runs[1] != nil || game.Public().Moves != "" || game.ResultOf(0).Leader != kind.Nobody {
		t.Error("the script shows")
	}
	if game.PlayAs(1, "beta") == nil || game.Awaits(1) || !game.Awaits(0) {
		t.Error("the seat hands in twice")
	}
}

func TestWhatIsNoRaceIsRefused(t *testing.T) {
	for _, part := range []string{"", "gamma,beta", "gamma/beta", "gamma # hello", "gama", "north south", strings.Repeat(";", race.MostSteps), strings.Repeat(" ", 700)} {
		if _, err := race.ParsePart(part); err == nil {
			t.Errorf("the part %q is taken", part)
		}
	}
	for _, field := range []string{"", "...", "c.", strings.Repeat("c", race.LongestSide+2), strings.Repeat("c/", 1<<20)} {
		if _, err := load(t, field, ""); err == nil {
			t.Errorf("the field %.60q is taken", field)
		}
	}
	for _, moves := range []string{"gamma", "gamma/", "-/-/-", "-/-,-/-"} {
		if _, err := load(t, oneMine, moves); err == nil {
			t.Errorf("the moves %q are taken", moves)
		}
	}
	if _, err := race.Draw(t.Context(), timeline.Terms{race.LevelTerm: "easiest"}, 1); err == nil {
		t.Error("an unknown level is taken")
	}
}

func TestTheLargestRaceFitsOneMessage(t *testing.T) {
	field := strings.Repeat(strings.Repeat("Z", race.LongestSide)+"/", race.LongestSide)
	part := strings.Repeat("alpha north;", race.MostSteps-1) + "alpha north"
	game, err := load(t, field, part+"/"+part)
	if err != nil || len(game.Public().Fragment()) > room.LongestMessage {
		t.Error(err)
	}
}

func TestAFreshFieldCanBePassedAndItsRematchIsAsHard(t *testing.T) {
	for _, level := range race.Levels() {
		terms := timeline.Terms{race.LevelTerm: level.ID}
		for seed := range uint64(3) {
			next, err := race.Draw(t.Context(), terms, seed)
			if err != nil || next[race.FieldTerm] == terms[race.FieldTerm] {
				t.Fatal(next, err)
			}
			field, _ := race.ParseField(next[race.FieldTerm])
			best, err := solver.Solve(t.Context(), field)
			if err != nil || field.Count() != level.Mines || !mines.Play(field, best.Script).Passes() {
				t.Errorf("%s gives %v, %v", level.ID, next, err)
			}
			terms = next
		}
	}
}

// FuzzPart takes its text both as a stranger's part and as a script in the editor.
func FuzzPart(f *testing.F) {
	deep := strings.Repeat("\n", mines.MaxDepth-1) + "gamma"
	for _, text := range []string{"-", ";", "east;;Delta;", "gamma\n\n", "# why\ngamma # how", deep, deep + "\n\n\n\nnorth\nwest", strings.Repeat("alpha north\n", 99)} {
		f.Add(text)
	}
	const deepMine = ".../..Z/..."
	field, _ := race.ParseField(deepMine)
	f.Fuzz(func(t *testing.T, text string) {
		written, _ := mines.ParseDraft(textfile.File{Text: text})
		sent, _ := race.ParsePart(text)
		for _, script := range []mines.Script{written, sent} {
			part := race.FormatPart(script)
			game, err := load(t, deepMine, part+"/-")
			if err != nil || game.State().Scores()[0] != mines.Play(field, script).Score() || game.Public().Moves != part+"/-" {
				t.Errorf("%q is handed in as %q, %v", script, part, err)
			}
		}
	})
}

func BenchmarkDraw(b *testing.B) {
	for _, level := range race.Levels() {
		b.Run(level.ID, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := race.Draw(b.Context(), timeline.Terms{race.LevelTerm: level.ID}, seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
