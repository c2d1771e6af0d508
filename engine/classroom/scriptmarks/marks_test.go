package scriptmarks

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/engine/classroom/handins"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

// On the field that every test sets, these score 25, 23, 1 and 0.
const (
	row                         = "kkk\n"
	best, fair, spoilt, failing = "gamma\n", "gamma north\n", "gamma\nnorth\n", "alpha\n"
)

func report(field, script string) string {
	return "FIELD FILE:\n\n" + field + "\nSCRIPT FILE:\n\n" + script + "\nOUTPUT:\n\npass (99)\n"
}

func setOf(stems, text string) (set FieldSet) {
	field, _ := mines.ParseField(textfile.New("", text))
	for stem := range strings.SplitSeq(stems, ",") {
		set = append(set, Field{Name: stem + ".field", Field: field, Par: new(25), Stem: stem, Proven: true})
	}
	return set
}

// studentWith takes names and contents in turn. From Canvas, each is newer than the one before.
func studentWith(fromCanvas bool, pairs ...string) handins.Student {
	student := handins.Student{Name: "One", ID: "101", HandedIn: true}
	for pair := range slices.Chunk(pairs, 2) {
		file := handins.File{Name: pair[0], Original: pair[0], Data: []byte(pair[1])}
		if fromCanvas {
			file.Upload = uint64(len(student.Files) + 1)
		}
		student.Files = append(student.Files, file)
	}
	return student
}

func TestWhichScriptIsGraded(t *testing.T) {
	const canvas, byHand = true, false
	for _, c := range []struct {
		stems        string
		fromCanvas   bool
		files        []string
		scores, note string
	}{
		{"reef,strait", byHand, []string{"My REEF.txt", best}, "25 -", ""},
		{"reef", byHand, []string{"answer", best}, "25", ""},
		{"reef", canvas, []string{"reef.script", fair, "strait.script", best}, "23", "passed over strait.script"},
		{"reef,strait", byHand, []string{"answer.script", best}, "- -", "does not say which field"},
		{"reef,strait", byHand, []string{"reef/a.txt", best, "reef/strait.txt", fair}, "25 23", ""},
		{"reef,reef2", byHand, []string{"reef.script", best, "myreef2.script", fair}, "25 23", ""},
		{"reef,reef2", byHand, []string{"reef_2.script", best}, "25 -", "may be meant for reef2"},
		{"reef,coral reef", byHand, []string{"coral_reef.script", best}, "- 25", ""},
		{"a,b,script", byHand, []string{"task_b.script", best}, "- 25 -", ""},
		{"récif,b", byHand, []string{"Recif.script", best}, "25 -", ""},
		{"reef,strait", byHand, []string{"reef_strait.txt", best}, "25 25", "names several fields"},
		{"reef,strait", byHand, []string{"reef_strait.txt", best, "my_own_long_strait.txt", fair}, "25 23", "was graded on reef"},
		{"level-1,level-2", canvas, []string{"level-1.script", best, "level-2.script", fair}, "25 23", ""},
		{"level-1,level-2", canvas, []string{"level-2.script", best, "level-2-1.script", fair}, "- 23", "passed over level-2.script"},
		{"1,2", canvas, []string{"2-1.script", best}, "- 25", ""},
		{"reef,reef2", canvas, []string{"reef-2.script", best}, "25 -", "may be meant for reef2"},
		{"reef,reef-2", canvas, []string{"reef-2.script", best}, "- 25", "may be meant for reef"},
		{"reef", canvas, []string{"reef-1.script", best, "reef.txt", "gamam"}, "0", "passed over reef-1.script"},
		{"reef", byHand, []string{"reef (1).script", fair, "reef.script", best}, "23", "passed over reef.script"},
		{"reef", canvas, []string{"reef.script", fair, "reef.script.out", report(row, best)}, "23", "passed over reef.script.out"},
		{"reef", byHand, []string{"a.out", report(row, spoilt)}, "1", "steps are left over"},
		{"reef", byHand, []string{"a.txt", report("b\n", fair)}, "23", "made on another field"},
		{"reef", byHand, []string{"reef.script.out", "pass (99)"}, "-", "not a whole report"},
		{"reef", canvas, []string{"a.txt", best, "reef.field", row}, "25", "it is a field"},
		{"reef", byHand, []string{"reef.txt", row}, "-", "it is a field"},
		{"reef", byHand, []string{"reef-homework.txt", "#field=kkk&name=reef"}, "-", "it is a field"},
		{"reef", canvas, []string{"a.txt", best, "reef.txt", "I fire gamma since it is a row."}, "25", "passed over reef.txt"},
		{"reef", byHand, []string{"README.txt", "Here is my work.", "reef.pdf", best}, "-", "it is not a script"},
		{"reef", byHand, []string{"reef.txt", "fire!"}, "0", "reef: line 1: unknown word"},
		{"reef", byHand, []string{"reef.rtf", `{\rtf1 gamma}`}, "-", "not graded: a script may be in reef.rtf"},
		{"reef", byHand, []string{"a.script", ""}, "0", ""},
		{"reef", byHand, []string{"a.txt", failing}, "0", ""},
	} {
		mark := setOf(c.stems, row).mark(studentWith(c.fromCanvas, c.files...), nil)
		var scores []string
		for _, answer := range mark.Answers {
			if answer == nil {
				scores = append(scores, "-")
			} else {
				scores = append(scores, fmt.Sprint(answer.Score()))
			}
		}
		notes := strings.Join(mark.AllNotes(), "; ")
		if strings.Join(scores, " ") != c.scores || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s with %q: got %s, %q", c.stems, c.files, scores, notes)
		}
	}
}

func TestFieldsThatCannotBeToldApart(t *testing.T) {
	for stems, refused := range map[string]bool{"reef,reef2": false, "reef,Reef": true, "a b,a_b": true, "Total": true} {
		if err := setOf(stems, row).check(); (err != nil) != refused {
			t.Errorf("%s: got %v", stems, err)
		}
	}
}

func TestPages(t *testing.T) {
	wide := strings.Repeat(strings.Repeat("Z", 101)+"\n", 101)
	set := append(setOf("reef,strait,bay,<blink>", row), setOf("wide", wide)...)
	set[3].Par = nil
	one := studentWith(false, "reef.txt", fair, "strait.txt", spoilt, "<blink>.script", "<blink>\x1b\u202e", "wide.txt", strings.Repeat("alpha\n", 9000))
	one.Name = "<blink>\u202e"
	folder := t.TempDir()
	err := set.save(folder, []Mark{set.mark(one, nil), set.mark(handins.Student{Name: "Second", ID: "102"}, nil)}, []string{"<blink>"})
	feedback, feedbackErr := os.ReadFile(filepath.Join(folder, "feedback", "blink_101.html"))
	index, indexErr := os.ReadFile(filepath.Join(folder, "index.html"))
	if err := errors.Join(err, feedbackErr, indexErr); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"cleared 3 mines with 1 volley and 1 move", "is 2 higher", "−5", "End it after step 1", "unknown word", "No script was found", "too large"} {
		if !strings.Contains(string(feedback), want) {
			t.Errorf("the feedback lacks %q", want)
		}
	}
	if len(feedback) > 100_000 || strings.Contains(string(feedback), "Second") {
		t.Errorf("the feedback has %d bytes, or shows another student", len(feedback))
	}
	if !strings.Contains(string(index), `href="feedback/second_102.html"`) {
		t.Error("the index does not lead to the feedback")
	}
	if both := string(feedback) + string(index); strings.Contains(both, "<blink>") || strings.ContainsAny(both, "\x1b\u202e") {
		t.Error("a student's text did not stay text")
	}
}

func FuzzGrade(f *testing.F) {
	f.Add("reef,reef2", "reef_2.script", best, "a/Reef-1.out", report(row, fair))
	f.Fuzz(func(t *testing.T, stems, first, firstText, second, secondText string) {
		mark := setOf(stems, row).mark(studentWith(true, first, firstText, second, secondText), nil)
		for _, name := range []string{first, second} {
			graded := slices.ContainsFunc(mark.Answers, func(a *Answer) bool { return a != nil && a.File == name })
			if !graded && !strings.Contains(strings.Join(mark.Notes, ""), handins.Shorten(name)) {
				t.Errorf("%q was neither graded nor named", name)
			}
		}
	})
}
