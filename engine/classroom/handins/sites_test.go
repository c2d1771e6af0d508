package handins

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"quartet/engine/disk"
)

const (
	gradescopeIndexText = `---
submission_1:
  :submitters:
  - :name: One
    :sid: '007'
  - :name: Two
    :sid: 102
submission_2:
  :submitters:
  - :name: Three
    :sid:
    :email: three@example.org
`
	groupWorksheet = "Identifier,Full name,Status,Group\nParticipant 1,One,,Team_A\nParticipant 2,Two,,B & C\nParticipant 3,Three,,Team_A\n"
	ofMoodle       = "_assignsubmission_file/a"
)

var classes = []struct {
	name, list string
	files      []string
	// want is a summary, and then "~id" for each student in doubt; or a part of the refusal.
	want string
}{
	{"anonymous, with dates", "", []string{"anon_aB3xZ_9001_r_2026_10_01.c", "a", "anon_Qw9rT_9002_r_1_2_c", "b", "anon_12345_text.html", ""},
		"anon_12345#anon_12345 !; anon_aB3xZ#anon_aB3xZ r_2026_10_01.c=a; anon_Qw9rT#anon_Qw9rT r_1_2_c=b"},
	{"Canvas, with a date", "", []string{"one_101_9001_2026_10_01.c", "a"}, "one#101 2026_10_01.c=a"},
	{"the list settles Canvas's numbers", "Name,ID\nOne,99\n", []string{"one_99_9001_2026_a", "a", "two_1002_9002_b", "b"}, "One#99 2026_a=a; two#1002 b=b !"},
	{"Canvas's group", "Name,ID\nOne,101\n", []string{"teama_101_1_a", "a"}, "One#101 a=a !"},
	{"Canvas's two name columns", "LastName,FirstName,ID\nOne,Student,101\n", []string{"onestudent_101_1_a", "a"}, "One, Student#101 a=a"},
	{"a file named as another site's", "", []string{"one_101_1_Two_102_assignsubmission_file_a", "a", "two_102_2_b", "b"},
		"one#101 Two_102_assignsubmission_file_a=a; two#102 b=b"},
	{"a folder named as a site's", "", []string{"one/a", "a", "two/One_1" + ofMoodle, "b"}, "one#one a=a; two#two One_1" + ofMoodle + "=b"},

	{"Moodle's groups", groupWorksheet, []string{"Team A_2" + ofMoodle, "a", "B amp; C_3" + ofMoodle, "b"}, "One#1 a=a !; Two#2 a=b !; Three#3 a=a !"},
	{"blind groups", "Identifier,Group\nParticipant 1,A\nParticipant 2,B\n", []string{"A_2" + ofMoodle, "a"}, "1#1 a=a !; 2#2"},
	{"the default group", "Identifier,Group\nParticipant 1,Default group\n", []string{"Default group" + ofMoodle, "a"}, "1#1 a=a !"},
	{"two groups of one name", "Identifier,Group\nParticipant 1,A\n", []string{"A_5" + ofMoodle, "a", "A_6" + ofMoodle, "b"}, "1#1; A#5 a=a !; A#6 a=b ! ~1"},
	{"groups that the list lacks", "Name,ID\nOne,1\nTwo,2\n", []string{"Team A_2" + ofMoodle, "a"}, "One#1; Two#2; Team A#Team A_2 a=a ! ~2"},
	{"groups that play no part", groupWorksheet, []string{"One_1" + ofMoodle, "a"}, "One#1 a=a; Two#2; Three#3"},
	{"blind folders", "Identifier,Full name\nParticipant 1,One\n", []string{"Participant_1" + ofMoodle, "a"}, "One#1 a=a"},
	{"blind, late and German", "Ein Titel,\nID,Status\nTeilnehmer/in1,Abgegeben - 2 Tage zu spät\n", []string{"Teilnehmerin_1" + ofMoodle, "a"}, "1#1 late a=a"},
	{"French", "Identifiant;Nom complet;Statut\nParticipant1;Un;Remis - En retard de 1 jour\n", []string{"Un_1" + ofMoodle, "a"}, "Un#1 late a=a"},
	{"a language that is not known", "Tunniste,Koko nimi\nOsallistuja1,Yksi\nOsallistuja2,Kaksi\n", []string{"Yksi_1" + ofMoodle, "a", "Tiimi_2" + ofMoodle, "b"},
		"Yksi#1 a=a; 2#2; Tiimi#Tiimi_2 a=b ! ~2"},

	{"Blackboard", "", []string{
		"HW_1_s_1_attempt_2026-10-01-10-00-00.txt", "Name: Student One (s_1)\r\n", "HW_1_s_1_attempt_2026-10-01-10-00-00_old", "a",
		"HW_1_s_1_attempt_2026-10-02-09-00-00_new", "b", "HW_1_s_2_attempt_2026-10-01-10-00-00_c", "c",
	}, "s_2#s_2 c=c; Student One#s_1 new=b !"},
	{"Blackboard's list", "Last Name,First Name,Username,Student ID\nOne,A,s1,7\n", []string{"HW_1_s1_attempt_2026-10-01-10-00-00_a", "a"}, "One, A#s1 a=a"},
	{"Brightspace", "", []string{
		"1-5 - One - Sep 24, 2026 926 PM/a", "new", "1-5 - One - Sep 24, 2026 1202 AM/a", "old", "2-5 - Two-Too - Oct 1, 2026 800 AM - b.c", "b", "index.html", "",
	}, "One#1 a=new !; Two-Too#2 b.c=b"},
	{"Brightspace's dates in doubt", "", []string{"1-5 - One - 1 okt. 2026 926/a", "a", "1-5 - One - 2 okt. 2026 926/a", "b"}, "One#1 ~1"},
	{"Gradescope", "", []string{"e/submission_1/a", "a", "e/submission_2/b", "b", "e/submission_3/c", "c", "e/submission_metadata.yml", gradescopeIndexText},
		"One#007 a=a; submission_3#submission_3 c=c !; Three#three@example.org b=b; Two#102 a=a"},

	{"loose files with dates", "", []string{"reef_2026_10_01.script", "a", "reef_1_10_2026.script", "b"}, "no student's work"},
	{"loose files with numbers", "", []string{"try_1_2_a.py", "a", "b.py", "b", "c.py", "c"}, "no student's work"},
	{"loose files beside a folder", "", []string{"old/a.py", "a", "b.py", "b", "c.py", "c"}, "no student's work"},
}

func TestReadClass(t *testing.T) {
	for _, c := range classes {
		var o Options
		if c.list != "" {
			o.ClassList = saved(t, filepath.Join(t.TempDir(), "list.csv"), c.list)
		}
		class, err := ReadClass(t.Context(), disk.FS{}, savedZip(t, c.files...), o, nil)
		got := summary(class.Students, class.Strays)
		for _, student := range class.Students {
			if student.Doubt != "" {
				got += " ~" + student.ID
			}
		}
		if err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %s, %v\nwant %s", c.name, got, err, c.want)
		}
	}
}

// Whatever the names and the list, no two rows have one id.
func FuzzEnrol(f *testing.F) {
	for _, c := range classes {
		f.Add(c.list, c.files[0], c.files[len(c.files)-2], c.files[len(c.files)-1])
	}
	f.Fuzz(func(t *testing.T, list, first, second, content string) {
		files := fstest.MapFS{"list": {Data: []byte(list)}, "in.zip": {Data: []byte(zipOf(first, content, second, content))}}
		var o Options
		if list != "" {
			o.ClassList = "list"
		}
		class, _ := ReadClass(t.Context(), files, "in.zip", o, nil)
		seen := map[string]bool{}
		for _, student := range class.Students {
			if seen[student.ID] {
				t.Errorf("%s", summary(class.Students, nil))
			}
			seen[student.ID] = true
		}
	})
}
