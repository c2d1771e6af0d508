package botmarks

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/classroom/exam"
	"quartet/engine/triangles/referee"
)

// quickOptions grade the folder "in", with no games.
func quickOptions(t *testing.T) Options {
	o := Options{HandIns: "in", Out: t.TempDir(), Jobs: 1, SkipGames: true}
	o.Unconfined, o.Terms.Timeout, o.Terms.ConnectTimeout = true, time.Hour, time.Hour
	return o
}

func positionsOf(mark Mark) (positions []string) {
	for _, answer := range mark.Result.Answers {
		positions = append(positions, answer.Position)
	}
	return positions
}

func gradeWell(t *testing.T, files fs.FS, o Options, listener classroom.Listener) []Mark {
	t.Helper()
	result, err := Grade(t.Context(), files, o, listener)
	if err != nil {
		t.Fatal(err)
	}
	return result.Marks
}

func TestAFolderKeepsItsOwnExam(t *testing.T) {
	t.Parallel()
	files, o := fstest.MapFS{"in/a/bot.py": {Data: []byte("play")}}, quickOptions(t)
	first := positionsOf(gradeWell(t, files, o, nil)[0])
	if other := positionsOf(gradeWell(t, files, quickOptions(t), nil)[0]); slices.Equal(first, other) {
		t.Error("two folders have the same exam")
	}
	o.Regrade = []string{"a"}
	regraded := gradeWell(t, files, o, nil)[0]
	if len(first) != exam.Length || !slices.Equal(first, positionsOf(regraded)) {
		t.Error("regrading asked other positions")
	}

	path := filepath.Join(o.Out, paperFile)
	kept, _ := readPaper(path)
	for _, name := range []string{regraded.Page(), "index.html", "grades.csv"} {
		if text, err := os.ReadFile(filepath.Join(o.Out, name)); err != nil || bytes.Contains(text, []byte(kept.Seed)) {
			t.Errorf("%s is missing, or has the seed: %v", name, err)
		}
	}
	whole, _ := os.ReadFile(path)
	for _, damaged := range [][]byte{whole[:len(whole)/2], []byte("{}"), bytes.Replace(whole, []byte(":0"), []byte(":1"), 1)} {
		_ = os.WriteFile(path, damaged, 0o644)
		if _, err := Grade(t.Context(), files, o, nil); err == nil || !strings.Contains(err.Error(), "exam.json: the exam's positions are damaged") {
			t.Errorf("with a damaged exam, got %v", err)
		}
	}
	_ = os.Remove(path)
	if _, err := Grade(t.Context(), files, o, nil); err == nil || !strings.Contains(err.Error(), "are gone") {
		t.Errorf("with the exam lost, got %v", err)
	}
}

// The folder in testdata was graded by the release that had only the practice exam.
func TestAFolderThatBeganWithThePracticeExamKeepsIt(t *testing.T) {
	t.Parallel()
	o := quickOptions(t)
	o.Terms = exam.Terms{}
	if err := os.CopyFS(o.Out, os.DirFS("testdata/practice-exam/marks")); err != nil {
		t.Fatal(err)
	}
	source, _ := os.ReadFile("testdata/practice-exam/in/a/bot.py")
	files := fstest.MapFS{"in/a/bot.py": {Data: source}, "in/b/bot.py": {Data: []byte("play")}}
	standing := 0
	marks := gradeWell(t, files, o, func(p classroom.Progress) { standing += p.Saved })
	if standing != 1 || marks[1].Status != OK || !slices.Equal(positionsOf(marks[0]), positionsOf(marks[1])) {
		t.Errorf("%d saved marks stand, of %v, or the late bot sat another exam", standing, Brief(marks))
	}
}

func TestAnswersAreKeptAndMarksComeBeforeGames(t *testing.T) {
	t.Parallel()
	files, o := fstest.MapFS{"in/a/bot.py": {Data: []byte("play")}, "in/b/bot.py": {Data: []byte("play too")}}, quickOptions(t)
	o.SkipGames = false
	gradeUntil := func(stage classroom.Stage, done int) (result Result, asked int, err error) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		result, err = Grade(ctx, files, o, func(p classroom.Progress) {
			if p.Stage == classroom.Asking {
				asked = p.Done
			}
			if p.Stage == stage && p.Done == done {
				cancel()
			}
		})
		return result, asked, err
	}
	if _, _, err := gradeUntil(classroom.Asking, 130); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	result, asked, err := gradeUntil(classroom.Playing, 0)
	if !errors.Is(err, ErrGamesCutShort) || asked != 70 {
		t.Fatalf("%d positions were asked on resuming, and then: %v", asked, err)
	}
	gradebook, _ := os.ReadFile(filepath.Join(o.Out, "grades.csv"))
	if resumed := result.Marks[1].Result; !resumed.AddsUp() || resumed.Unanswered() > 0 || bytes.Count(gradebook, []byte(",ok,")) != 2 {
		t.Errorf("before the games, the gradebook is\n%s", gradebook)
	}

	played, asked, err := gradeUntil(classroom.Asking, -1)
	if err != nil || asked != 0 {
		t.Fatalf("%d positions were asked again: %v", asked, err)
	}
	for i, mark := range played.Marks {
		feedback, _ := os.ReadFile(filepath.Join(o.Out, mark.Page()))
		if len(mark.Result.Games) != exam.GamesCount() || mark.Result.Mark != result.Marks[i].Result.Mark || !bytes.Contains(feedback, []byte("<h2>Games")) {
			t.Errorf("%s has %d games, and the mark %d", mark.Name, len(mark.Result.Games), mark.Result.Mark)
		}
	}
}

func TestAJournalSurvivesALineCutShort(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.answers")
	_ = os.WriteFile(path, []byte(`{"under": "work", "index": 1, "ans`), 0o644)
	if err := openJournal(path, "work").add(exam.Sitting{}, 2, exam.Answer{Line: "0001"}); err != nil {
		t.Fatal(err)
	}
	if answers := openJournal(path, "work").answersOf(exam.Sitting{}); len(answers) != 1 || answers[2].Line != "0001" {
		t.Errorf("got %v", answers)
	}
	if len(openJournal(path, "changed work").entries) > 0 || len(openJournal(path, "work").answersOf(exam.Sitting{Port: 8000})) > 0 {
		t.Error("an answer stands for other work, or another sitting")
	}
}

func TestWhatTheClassKnowsLeavesOutSilentBots(t *testing.T) {
	sat := func(mark int, answer exam.Answer) Mark {
		result := exam.Result{Mark: mark, Answers: []exam.Answer{answer}, Themes: []exam.ThemeMark{{Right: mark, Asked: 100}}}
		return Mark{Outcome: Outcome{Status: OK, Result: result}}
	}
	s := summarise([]Mark{sat(60, exam.Answer{Line: "0001"}), sat(0, exam.Answer{Foul: &referee.Foul{Kind: referee.Stalled}})}, nil)
	if s.Sat != 1 || s.Silent != 1 || s.Median != 60 || s.Themes[0].Asked != 100 {
		t.Errorf("%d sat and %d were silent, with a median of %d and %v", s.Sat, s.Silent, s.Median, s.Themes[0])
	}
}
