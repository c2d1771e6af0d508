package scriptmarks

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/engine/classroom/markfolder"
)

// term grades one download after another into the same folder.
type term struct {
	*testing.T
	Options
	files fstest.MapFS
	heard []string
}

func newTerm(t *testing.T) *term {
	return &term{
		T:       t,
		Options: Options{Fields: []string{"reef.field", "strait.field"}, Paths: []string{"in.zip"}, ByStudent: true, ClassList: "class.csv", Out: t.TempDir()},
		files: filesOf(map[string]string{
			"reef.field": "k.k\n...\nk.k\n", "strait.field": row, "other.field": row,
			"class.csv": "Student,ID,Section\nOne,101,A\nTwo,102,A\nThree,103,A\n",
		}),
	}
}

// grade takes names and texts in turn, and checks the ids and totals.
func (t *term) grade(want string, namesAndTexts ...string) {
	t.Helper()
	work := map[string]string{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		work[pair[0]] = pair[1]
	}
	t.files["in.zip"], t.heard = &fstest.MapFile{Data: []byte(zipOf(t.T, filesOf(work)))}, nil
	result, err := Grade(t.Context(), t.files, t.Options, hearing(&t.heard))
	var got []string
	for _, mark := range result.Marks {
		got = append(got, mark.ID+":"+mark.markText())
	}
	if err != nil || strings.Join(got, " ") != want {
		t.Fatalf("got %q, %v; want %s", got, err, want)
	}
}

func (t *term) said(words string) bool { return strings.Contains(strings.Join(t.heard, "\n"), words) }

func (t *term) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(t.Out, name))
	return string(data)
}

func (t *term) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestLateWorkIsAddedFieldByField(test *testing.T) {
	t := newTerm(test)
	first := []string{"one_101_1_reef.script", "alpha\n", "two_102_2_reef.script", "alpha\n", "two_102_3_strait.script", fair}
	t.grade("101:35 102:58 103:", first...)
	t.grade("101:35 102:60 103:25", "two_LATE_102_4_strait.script", best, "three_LATE_103_5_strait.script", best)
	if !t.said(`"Two" (id "102") was 58, and is now 60`) || t.said(`"One" (id`) || t.said("copy") {
		t.Errorf("heard %q", t.heard)
	}
	if upload := t.read("upload.csv"); !strings.Contains(upload, "One,101,A,35") || !strings.Contains(upload, "Two,102,A,60") {
		t.Errorf("the upload is\n%s", upload)
	}
	t.grade("101:35 102:60 103:25", first...) // the older download again
	if t.said("Replaced") {
		t.Errorf("heard %q", t.heard)
	}
	t.ClassList, t.files["reef.field"].Data = "", []byte(row) // the earlier scripts run on the corrected field
	t.grade("101:0 102:25 103:25 104:25", "four_104_6_reef.script", best)
}

func TestAClassListThatComesLaterMakesNoSecondRow(test *testing.T) {
	t := newTerm(test)
	t.ClassList = ""
	t.grade("one:35 two:35", "one/reef.script", "alpha\n", "two/reef.script", "alpha\n")
	t.ClassList = "class.csv"
	t.grade("101:35 102:35 103:25", "three/strait.script", best)
}

func TestAnEditedGradebookIsCopiedEachTime(test *testing.T) {
	t := newTerm(test)
	for i, edit := range []string{"", "my notes", "more notes"} {
		if i > 0 {
			t.must(os.WriteFile(filepath.Join(t.Out, "grades.csv"), []byte(edit), 0o644))
		}
		t.grade("101:35 102: 103:", "one_101_1_reef.script", "alpha\n")
		if t.said("grades.csv was edited") != (i > 0) {
			t.Errorf("run %d: heard %q", i, t.heard)
		}
	}
	if got := t.read("grades-copy-1.csv") + ", " + t.read("grades-copy-2.csv"); got != "my notes, more notes" {
		t.Errorf("the copies hold %q", got)
	}
}

func TestKeptWorkThatIsGoneIsNotGraded(test *testing.T) {
	t := newTerm(test)
	t.grade("101:35 102: 103:", "one_101_1_reef.script", "alpha\n")
	kept, _ := filepath.Glob(filepath.Join(t.Out, "saved", "class", "[0-9a-f]*"))
	t.must(os.Remove(kept[0]))
	t.grade("101: 102:25 103:", "two_102_2_strait.script", best)
	t.grade("101:35 102:25 103:", "one_101_1_reef.script", "alpha\n")
}

func TestAReleasedFolderKeepsItsMarksAndItsFields(test *testing.T) {
	for _, lost := range []string{"", "index.html", "grades.csv"} {
		t := newTerm(test)
		t.must(os.CopyFS(t.Out, os.DirFS("testdata/released")))
		if lost != "" {
			t.must(os.Remove(filepath.Join(t.Out, lost)))
		}
		grades, page := t.read("grades.csv"), t.read("feedback/one_101.html")
		t.files["in.zip"] = &fstest.MapFile{Data: []byte(zipOf(test, filesOf(map[string]string{"one_101_9_other.script": best})))}
		other := t.Options
		other.Fields = []string{"other.field"}
		if _, err := Grade(t.Context(), t.files, other, nil); !errors.Is(err, markfolder.ErrTaken) || t.read("grades.csv") != grades {
			t.Errorf("without %q, other fields got %v", lost, err)
		}
		if err := markfolder.CheckTournament(t.Out); !errors.Is(err, markfolder.ErrTaken) {
			t.Errorf("without %q, a tournament got %v", lost, err)
		}
		t.grade("101:60 102:0 103:25", "three_LATE_103_5_strait.script", best)
		if t.read("grades-copy-1.csv") != grades || t.read("feedback/one_101.html") != page {
			t.Errorf("without %q, the gradebook or a page was lost", lost)
		}
		t.grade("101:58 102:0 103:25", "one_LATE_101_6_strait.script", fair)
		if !t.said("was 60, and is now 58") || !strings.Contains(t.read("feedback/one_101.html"), "from an earlier hand-in") {
			t.Errorf("without %q, heard %q", lost, t.heard)
		}
	}
}

func TestTwoDownloadsAreMarkedAsOne(test *testing.T) {
	onTime := []string{"one_101_1_reef.script", "alpha\n", "two_102_2_reef.script", "beta\n", "three_103_3_reef.script", "beta\n"}
	late := []string{
		"one_LATE_101_4_explanation.txt", "Sorry, forgot my reasoning.\nI went north first.\n",
		"two_LATE_102_5_reef_fixed.script", "alpha\n", "three_LATE_103_6_reef-1.script", "alpha\n",
	}
	const want = "101:35 102:0 103:35"
	one, two, reversed := newTerm(test), newTerm(test), newTerm(test)
	for _, t := range []*term{one, two, reversed} {
		t.Fields = t.Fields[:1]
	}
	one.grade(want, slices.Concat(onTime, late)...)
	two.grade("101:35 102:0 103:0", onTime...)
	two.grade(want, late...)
	reversed.grade("101:0 102:35 103:35", late...)
	reversed.grade(want, onTime...)
	grades := one.read("grades.csv")
	if two.read("grades.csv") != grades || reversed.read("grades.csv") != grades || strings.Count(grades, "late; ") != 1 {
		test.Errorf("from one:\n%s\nfrom two:\n%s\nreversed:\n%s", grades, two.read("grades.csv"), reversed.read("grades.csv"))
	}
	if two.said(`"One" (id`) || two.said(`"Two" (id`) || !two.said("was 0, and is now 35") {
		test.Errorf("heard %q", two.heard)
	}
}

func TestAnOlderMoodleZipReplacesNothing(test *testing.T) {
	t := newTerm(test)
	t.ClassList = ""
	const folder = "One_101_assignsubmission_file/"
	first := []string{folder + "reef.script", "beta\n", folder + "strait.script", best}
	t.grade("101:25", first...)
	t.grade("101:60", folder+"my_reef.script", "alpha\n")
	t.grade("101:60", first...)
}

func TestAFileDeletedFromTheUnpackedDownloadIsDropped(test *testing.T) {
	t := newTerm(test)
	t.grade("101:0 102: 103:", "one_101_1_my_reef.script", "alpha\n", "one_101_2_reef.script", "beta\n")
	t.Paths, t.files["in/one_101_1_my_reef.script"] = []string{"in"}, &fstest.MapFile{Data: []byte("alpha\n")}
	t.grade("101:35 102: 103:")
}

func TestWorkThatWasNotReadIsNotGraded(test *testing.T) {
	for name, text := range map[string]string{
		"onlinetext/onlinetext.html": "<p>gamma</p>", "file/straight.script": best,
		"file/strait.rtf": `{\rtf1\ansi gamma}`, "file/strait.docx": "PK", "file/strait.pdf": "%PDF",
	} {
		t := newTerm(test)
		t.ClassList = ""
		t.grade("101: 102:60",
			"One_101_assignsubmission_file/reef.script", "alpha\n", "One_101_assignsubmission_"+name, text,
			"Two_102_assignsubmission_file/reef.script", "alpha\n", "Two_102_assignsubmission_"+name, text,
			"Two_102_assignsubmission_file/strait.script", best)
	}
}

func TestAnotherSitesDownloadIsRefused(test *testing.T) {
	t := newTerm(test)
	t.grade("101:35 102: 103:", "one_101_1_reef.script", "alpha\n")
	before := t.read("upload.csv")
	t.files["in.zip"].Data = []byte(zipOf(test, filesOf(map[string]string{"One_101_assignsubmission_file/reef.script": best})))
	if _, err := Grade(t.Context(), t.files, t.Options, nil); !errors.Is(err, markfolder.ErrTaken) || t.read("upload.csv") != before {
		t.Errorf("got %v", err)
	}
}

func TestMarksOnTheSiteThatWouldChangeAreNamed(test *testing.T) {
	t := newTerm(test)
	t.Column = "Reef"
	t.files["class.csv"].Data = []byte("Student,ID,Section,Reef (5)\nPoints Possible,,,60\nOne,101,A,35.00\nTwo,102,A,7\nThree,103,A,9\n")
	t.grade("101:35 102:35 103:", "one_101_1_reef.script", "alpha\n", "two_102_2_reef.script", "alpha\n")
	if t.said(`"One"`) || !t.said(`"7" on the site, and this file replaces it with 35`) || !t.said(`"9" on the site, and this file has an empty cell`) {
		t.Errorf("heard %q", t.heard)
	}
}
