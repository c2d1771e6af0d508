package scriptmarks

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/engine/classroom"
)

func filesOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func zipOf(t *testing.T, files fs.FS) string {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	if err := errors.Join(archive.AddFS(files), archive.Close()); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// class has the teacher's own files among the hand-ins.
func class(t *testing.T) fstest.MapFS {
	return filesOf(map[string]string{
		"in/reef.txt":        "#game=homework&field=kkk&name=reef",
		"in/class.csv":       "Name,ID\nŁukasz,a\nTwo,b\nThree,c\n",
		"in/a/reef.script":   best,
		"in/a/reef.out":      report(row, failing),
		"in/b/work.zip":      zipOf(t, filesOf(map[string]string{"reef.script": fair})),
		"in/for the teacher": "",
	})
}

// hearing keeps each count and warning as text.
func hearing(heard *[]string) classroom.Listener {
	stages := map[classroom.Stage]string{classroom.FindingPar: "par", classroom.Grading: "graded"}
	return func(p classroom.Progress) {
		if p.Warning != nil {
			*heard = append(*heard, p.Warning.Error())
		} else {
			*heard = append(*heard, fmt.Sprintf("%s %d/%d", stages[p.Stage], p.Done, p.Total))
		}
	}
}

func TestAClassIsGradedFromAnyFileSystem(t *testing.T) {
	o := Options{Fields: []string{"in/reef.txt"}, Paths: []string{"in"}, ByStudent: true, ClassList: "in/class.csv", Out: t.TempDir()}
	var heard []string
	result, err := Grade(t.Context(), class(t), o, hearing(&heard))
	if err != nil {
		t.Fatal(err)
	}
	var totals []string
	for _, mark := range result.Marks {
		totals = append(totals, fmt.Sprint(mark.Name, " ", mark.Total()))
	}
	if fmt.Sprint(totals, result.Strays) != "[Łukasz 25 Two 23 Three 0] [for the teacher]" || *result.Fields[0].Par != 25 {
		t.Errorf("got %q, %+v", totals, result)
	}
	want := []string{
		`"for the teacher": warning: passed over, since it belongs to no one student`,
		"par 0/1", "par 1/1", "graded 1/3", "graded 2/3", "graded 3/3",
	}
	if !slices.Equal(heard, want) {
		t.Errorf("heard %q", heard)
	}
	if _, err := os.Stat(filepath.Join(o.Out, "feedback", "two_b.html")); err != nil {
		t.Error(err)
	}
}

func TestLooseScriptsAreGradedFromAnyFileSystem(t *testing.T) {
	var heard []string
	result, err := Grade(t.Context(), class(t), Options{Fields: []string{"in/reef.txt"}, Paths: []string{"in/a", "in/b"}}, hearing(&heard))
	var got []string
	for _, row := range result.Rows {
		got = append(got, fmt.Sprint(row.Script, " ", *row.Score))
	}
	if err != nil || fmt.Sprint(got) != "[in/a/reef.script 25 in/b/work.zip/reef.script 23]" {
		t.Errorf("got %q, %v", got, err)
	}
	want := []string{`"in/a/reef.out": warning: passed over, since it is a report`, "par 0/1", "par 1/1", "graded 1/2", "graded 2/2"}
	if !slices.Equal(heard, want) {
		t.Errorf("heard %q", heard)
	}
}

func TestGradingStopsAtAnyStageAndKeepsEarlierResults(t *testing.T) {
	out := t.TempDir()
	_, grades, _ := Outputs(out)
	if err := os.WriteFile(grades, []byte("earlier"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, byStudent := range []bool{true, false} {
		for _, stage := range []classroom.Stage{classroom.FindingPar, classroom.Grading} {
			ctx, cancel := context.WithCancel(t.Context())
			o := Options{Fields: []string{"in/reef.txt"}, Paths: []string{"in"}, ByStudent: byStudent, Out: out}
			_, err := Grade(ctx, class(t), o, func(p classroom.Progress) {
				if ctx.Err() != nil {
					t.Errorf("it went on to %+v", p)
				}
				if p.Stage == stage {
					cancel()
				}
			})
			cancel()
			if kept, _ := os.ReadFile(grades); !errors.Is(err, context.Canceled) || string(kept) != "earlier" {
				t.Errorf("by student %v, at stage %d: got %v, and the grades are %q", byStudent, stage, err, kept)
			}
		}
	}
}
