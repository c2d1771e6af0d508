package upload

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/engine/classroom"
	"quartet/engine/classroom/handins"
)

const (
	canvasList = "Student,ID,SIS User ID,Section,Essay (54),Reef (55),Current Score\n,,,,Manual Posting,,\n    Points Possible,,,,20.00,70.00,(read only)\n" +
		"\"One, A\",1,007,A,12,,60\n=Two,2,008,A,15,9,75\n"
	worksheet = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n" +
		"Participant 1,A_One/x,,70.00,-,\"- good;\n  work\"\nParticipant 2,=Two,9,70.00,-,\n"
)

// send gives 31 of 35 to the id 1, and nothing to the id 2. It returns the folder, and upload.csv or else what was said.
func send(t *testing.T, list, column string) (folder, got string) {
	t.Helper()
	files := fstest.MapFS{"list": {Data: []byte(list)}, "in/1/a": {}}
	class, err := handins.ReadClass(t.Context(), files, "in", handins.Options{ClassList: "list"}, nil)
	if err != nil {
		return "", err.Error()
	}
	form, err := Prepare(class.List, column, "Usual")
	if err != nil {
		return "", err.Error()
	}
	folder = t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "page"), []byte("the page"), 0o644); err != nil {
		t.Fatal(err)
	}
	marks := []Mark{{ID: "1", Score: new(31), Page: "page"}, {ID: "2", Page: "page"}}
	if _, err := form.Write(folder, marks, 35, func(p classroom.Progress) { got += p.Warning.Error() }); err != nil {
		t.Fatal(err)
	}
	if data, err := os.ReadFile(filepath.Join(folder, gradesFile)); err == nil {
		got = strings.TrimPrefix(string(data), "\ufeff")
	}
	return folder, got
}

func TestGrades(t *testing.T) {
	for _, c := range []struct{ name, list, column, want string }{
		{"Canvas", canvasList, "reef", "Student,ID,SIS User ID,Section,Reef (55)\nPoints Possible,,,,70.00\n\"One, A\",1,007,A,62\n'=Two,2,008,A,\n"},
		{"a new column", canvasList, "", "Student,ID,SIS User ID,Section,Usual\nPoints Possible,,,,35\n\"One, A\",1,007,A,31\n'=Two,2,008,A,\n"},
		{"decimal commas", "LastName;FirstName;ID;Section;R (5)\nPoints Possible;;;;10,00\nOne;A;1;S;\n", "R (5)",
			"LastName;FirstName;ID;Section;R (5)\nPoints Possible;;;;\"10,00\"\nOne;A;1;S;\"8,86\"\n"},
		{"Moodle", worksheet, "", strings.NewReplacer("x,,", "x,62,", "=Two,9", "'=Two,").Replace(worksheet)},
		{"blind and German", "ID;Status;Bewertung;Bestwertung\nTeilnehmer/in1;;;20,00\n", "", "ID,Status,Bewertung,Bestwertung\nTeilnehmer/in1,,\"17,71\",\"20,00\"\n"},
		{"a list that was typed", "Name,ID\nOne,1\n", "", ""},
	} {
		if _, got := send(t, c.list, c.column); got != c.want {
			t.Errorf("%s: got\n%s", c.name, got)
		}
	}
}

func TestNoPlaceForTheMarks(t *testing.T) {
	for _, c := range []struct{ list, column, want string }{
		{canvasList, "Current Score", `"(read only)" is not a number`},
		{strings.Replace(canvasList, "Essay", "Reef", 1), "Reef", "give the whole heading"},
		{strings.Replace(canvasList, "70.00", "1.000", 1), "Reef", `"1.000" is not a number`},
		{strings.Replace(canvasList, "70.00", "0.00", 1), "Reef", "give the assignment its points"},
		{"Name,ID\nOne,1\n", "Reef", "needs Canvas's export"},
		{strings.Replace(worksheet, "Maximum Grade", "Scale", 1), "", "not on a scale"},
		{strings.Replace(worksheet, ",Grade,", ",Voto,", 1), "", "no column is headed Grade"},
	} {
		if _, got := send(t, c.list, c.column); !strings.Contains(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestFeedback(t *testing.T) {
	folder, _ := send(t, worksheet, "")
	archive, err := zip.OpenReader(filepath.Join(folder, feedbackFile))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	page, err := fs.ReadFile(archive, "A One x_1_assignfeedback_file/feedback.html")
	if err != nil || string(page) != "the page" || len(archive.File) != 2 {
		t.Errorf("got %q, %v, among %d", page, err, len(archive.File))
	}
}

func FuzzMaximum(f *testing.F) {
	for _, text := range []string{"20", "1,000.00", "7,5", "1.000", "100.00000"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		most, err := parseMaximum(text)
		if err != nil {
			return
		}
		again, err := parseMaximum(most.scale(36, 35))
		if err != nil || again.points != most.points {
			t.Errorf("more than full marks came to %v of %v: %v", again, most, err)
		}
	})
}
