package scriptmarks

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/assets"
	"quartet/engine/disk"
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

// rowsOf grades paths in the working folder.
func rowsOf(t *testing.T, fields, paths []string) []Row {
	result, err := Grade(t.Context(), disk.FS{}, Options{Fields: fields, Paths: paths}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.Rows
}

func asCSV(t *testing.T, rows []Row) string {
	var text strings.Builder
	if err := rowTable(rows).WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(text.String(), "script,field,result,score,par,reason\n")
}

func TestAScriptsRow(t *testing.T) {
	for _, c := range []struct{ script, want string }{
		{"gamma\n", "pass,5,5,cleared 1 mine with 1 volley and 0 moves"},
		{"\xff\xfeG\x00a\x00m\x00m\x00a\x00", "pass,5,5,cleared 1 mine with 1 volley and 0 moves"},
		{"gamma\n\n", "pass,5,5,cleared 1 mine with 1 volley and 0 moves"},
		{"", "fail,0,5,the script ended with 1 mine left"},
		{"east\nnorth\n", `fail,0,5,"passed mine b (2 west, 1 south of the vessel) on step 2"`},
		{"\neast west\n", `error,,5,"line 2: two moves in one step, east and west; give each its own line"`},
		{`{\rtf1 gamma}`, "error,,5,\"this is not a plain text file; save it as plain text, in UTF-8\""},
	} {
		inFolder(t, map[string]string{"reef": "b..", "a": c.script, "in.zip": zipOf(t, fstest.MapFS{"a": {Data: []byte(c.script)}})})
		want := "a,reef," + c.want + "\n"
		if got := asCSV(t, rowsOf(t, []string{"reef"}, []string{"a", "in.zip"})); got != want+"in.zip/"+want {
			t.Errorf("%q: got %s", c.script, got)
		}
	}
}

func TestEveryScriptMeetsEveryFieldWhateverBefallsTheOthers(t *testing.T) {
	inFolder(t, map[string]string{"reef": "b", "far": "a......", "good": "gamma", "elsewhere/a": "", "in/.hidden": ""})
	if err := os.Symlink(filepath.FromSlash("../elsewhere"), "in/folder"); err != nil {
		t.Skip(err)
	}
	var got []string
	for _, row := range rowsOf(t, []string{"reef", "far"}, []string{"absent\xff", "in", "good"}) {
		got = append(got, fmt.Sprint(filepath.ToSlash(row.Script), " ", row.Field, " ", row.Result, " ", row.Par != nil))
	}
	want := []string{
		`"absent\xff" reef error true`, `"absent\xff" far error false`,
		"in/folder reef error true", "in/folder far error false",
		"good reef pass true", "good far fail false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFind(t *testing.T) {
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
		found, err := find(t.Context(), disk.FS{}, paths, except)
		line := func(paths []string) string { return filepath.ToSlash(strings.Join(paths, " ")) }
		if err != nil || line(found.scripts) != c.scripts || line(found.reports) != c.reports || line(found.empty) != c.empty {
			t.Errorf("%s: got %q, %v", c.paths, found, err)
		}
	}
}

func BenchmarkGradeAFolder(b *testing.B) {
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
				result, err := Grade(b.Context(), disk.FS{}, Options{Fields: []string{"../../../assets/missions/sample.field"}, Paths: []string{folder}}, nil)
				if err = cmp.Or(err, result.Table().WriteCSV(io.Discard)); err != nil || len(result.Rows) != count {
					b.Fatal(len(result.Rows), err)
				}
			}
		})
	}
}
