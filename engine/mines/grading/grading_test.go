package grading

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

// inFolder makes the files in a new working folder.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func exercise(t *testing.T, name, text string, par *int) Exercise {
	field, err := mines.ParseField(textfile.New(name, text))
	if err != nil {
		t.Fatal(err)
	}
	return Exercise{name, field, par}
}

func asCSV(t *testing.T, rows []Row) string {
	var text strings.Builder
	if err := Table(rows).WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(text.String(), "script,field,result,score,par,reason\n")
}

func TestAScriptsRow(t *testing.T) {
	exercises := []Exercise{exercise(t, "reef", "b..", new(5))}
	for _, c := range []struct{ script, want string }{
		{"gamma\n", "pass,5,5,cleared 1 mine with 1 volley and 0 moves"},
		{"\xff\xfeG\x00a\x00m\x00m\x00a\x00", "pass,5,5,cleared 1 mine with 1 volley and 0 moves"},
		{"gamma\n\n", "pass,1,5,cleared on step 1 with 1 blank line left over"},
		{"", "fail,0,5,the script ended with 1 mine left"},
		{"east\nnorth\n", `fail,0,5,"passed mine b (2 west, 1 south of the vessel) on step 2"`},
		{"\neast west\n", `error,,5,"line 2: two moves in one step, east and west; give each its own line"`},
		{`{\rtf1 gamma}`, "error,,5,\"this is not a plain text file; save it as plain text, in UTF-8\""},
	} {
		inFolder(t, map[string]string{"a": c.script})
		want := "a,reef," + c.want + "\n"
		onDisk, inMemory := Grade([]string{"a"}, exercises), GradeFrom("a", strings.NewReader(c.script), exercises)
		if asCSV(t, onDisk) != want || asCSV(t, inMemory) != want {
			t.Errorf("%q: got %s and %s", c.script, asCSV(t, onDisk), asCSV(t, inMemory))
		}
	}
}

func TestEveryScriptMeetsEveryFieldWhateverBefallsTheOthers(t *testing.T) {
	inFolder(t, map[string]string{"good": "gamma", "folder/a": ""})
	exercises := []Exercise{exercise(t, "reef", "b", new(5)), exercise(t, "far", "a......", nil)}
	var got []string
	for _, row := range Grade([]string{"absent\xff", "folder", "good"}, exercises) {
		got = append(got, fmt.Sprint(row.Script, " ", row.Field, " ", row.Result, " ", row.Par != nil))
	}
	want := []string{
		`"absent\xff" reef error true`, `"absent\xff" far error false`,
		"folder reef error true", "folder far error false",
		"good reef pass true", "good far fail false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCollect(t *testing.T) {
	inFolder(t, map[string]string{
		"in/a": "", "in/a.out": "", "in/b/deep/c": "", "in/reef": "", "in/z/reef": "", "in/bare/inner/d.OUT": "",
		"in/.git/e": "", "in/~$f.docx": "", "in/Thumbs.db": "", "in/__MACOSX/a": "",
	})
	for _, c := range []struct{ paths, except, scripts, reports, empty string }{
		{"in", "in/reef", "in/a in/b/deep/c in/z/reef", "in/a.out in/bare/inner/d.OUT", "in/bare"},
		{"in/z in/b", "", "in/z/reef in/b/deep/c", "", ""},
		{"in/z", "in/b/../z/reef", "", "", "in/z"},
		{"in/a.out absent in/reef", "in/reef", "in/a.out absent in/reef", "", ""},
	} {
		paths, except := strings.Fields(filepath.FromSlash(c.paths)), strings.Fields(c.except)
		scripts, reports, empty := CollectWithReports(paths, except)
		line := func(paths []string) string { return filepath.ToSlash(strings.Join(paths, " ")) }
		if line(scripts) != c.scripts || line(reports) != c.reports || line(empty) != c.empty {
			t.Errorf("%s: got %q, %q and %q", c.paths, scripts, reports, empty)
		}
		if scripts, empty = Collect(paths, except); line(scripts) != c.scripts || line(empty) != c.empty {
			t.Errorf("%s: Collect gave %q and %q", c.paths, scripts, empty)
		}
	}
}

func BenchmarkGradeAFolder(b *testing.B) {
	field, _ := mines.ParseField(textfile.New("field", assets.SampleField))
	for _, count := range []int{1000, 10_000, 40_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			folder := b.TempDir()
			for i := range count {
				script := assets.SampleScript + []string{"", "", "\n", "gama\n"}[i%4]
				if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), []byte(script), 0o644); err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				scripts, _ := Collect([]string{folder}, nil)
				rows := Grade(scripts, []Exercise{{Field: field}})
				if err := Table(rows).WriteCSV(io.Discard); err != nil || len(rows) != count {
					b.Fatal(len(rows), err)
				}
			}
		})
	}
}
