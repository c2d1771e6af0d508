package markfolder

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAFolderServesOnePurpose(t *testing.T) {
	purposes := []Purpose{{Job: Bots}, {Scripts, []string{"reef"}}, {Scripts, []string{"reef", "strait"}}}
	for i, first := range purposes {
		path := t.TempDir()
		folder, err := Take(path, first, nil)
		if err != nil || folder.Save() != nil {
			t.Fatal(err)
		}
		folder.Release()
		for j, second := range append(purposes, Purpose{Job: Tournament}) {
			if _, err := readFor(path, second); errors.Is(err, ErrTaken) != (i != j) {
				t.Errorf("%v after %v: got %v", second, first, err)
			}
		}
	}
	if !purposes[2].is(Purpose{Scripts, []string{"Strait", "reef"}}) {
		t.Error("the order and the case of the fields should not matter")
	}
	cup := t.TempDir()
	if err := os.WriteFile(filepath.Join(cup, "games.jsonl"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Take(cup, purposes[0], nil); !errors.Is(err, ErrTaken) || CheckTournament(cup) != nil {
		t.Errorf("a tournament's folder gave %v", err)
	}
}

func FuzzAnyResultsCanBeRead(f *testing.F) {
	f.Add(`<title>Grades: a – Quartet</title><table class="students"><tbody><tr><th>One<td>1<td>5<td>5<td></tbody>`)
	f.Add("student;id;a;total;notes\nOne;1;5;5;late\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range []func(string) (Purpose, []map[string]string){parseIndex, parseGradebook} {
			if purpose, rows := parse(text); purpose.Job == "" && rows != nil {
				t.Errorf("rows of no job: %v", rows)
			}
		}
	})
}
