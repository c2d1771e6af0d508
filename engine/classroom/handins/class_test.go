package handins

import (
	"errors"
	"strings"
	"testing"

	"quartet/engine/disk"
	"quartet/engine/text/textfile"
)

var classLists = []struct{ name, text, want string }{
	{"Canvas", "Student,ID,SIS User ID,Section\n,,,Manual Posting\n    Points Possible,,,\n\"One, Student\",101,7,A\n", "One, Student#101"},
	{"Moodle", "\ufeffIdentifier,\"Full name\",\"ID number\"\n\"Participant 301\",\"Student One\",7\n", "Student One#301"},
	{"semicolons", "NAME; id\r\nOne, Student; 101\r\n;\r\nTwo;s102", "One, Student#101; Two#s102"},
	{"pasted", "ID\tNote\tName\n101\t\tOne\n", "One#101"},
	{"a title", "sep=;\nThe class, by name\n\nName;ID\nOne;101\n", "One#101"},
	{"two sections", "Name,ID\nOne,101\nName,ID\nOne,101\n,102\nThree\n", "One#101; 102#102"},
	{"a nickname", "Name,ID\nStudent \"1\" One,101\n", `Student "1" One#101`},
	{"ids as spreadsheets write them", "Name,ID\nA,101.0\nB,\"1,002.00\"\nC,'007\nD,=\"08\"\nE,1.002\n", "A#101; B#1002; C#007; D#08; E#1.002"},
	{"a footer", "ID,Name\n101,One\nTotal,\n", "One#101"},
	{"empty", "", "list:1: there is no header"},
	{"no id column", "Name,Email\nOne,a\n", "list:1: there is no header"},
	{"no ids", "\nName,ID\nOne,\n", "list:2: no row has an id"},
	{"a comma in a name", "Name,ID\nOne, Student,101\n", "list:2: this row has more cells"},
	{"the same, before an empty cell", "Name,ID,Note\nOne, Student,101,\n", "list:2: this row has more cells"},
	{"an open quote", "Title\nName,ID,Note\nOne,101,\"a\nTwo,102,b\n", "list:3: a cell starts with a quote"},
	{"a rounded id", "Name,ID\nOne,1.2E+11\n", "list:2: a spreadsheet has rounded"},
	{"one id for two", "Name,ID\nOne,101\nTwo,101\n", `list:3: the id "101" is on line 2 too`},
}

func TestParseClassList(t *testing.T) {
	for _, c := range classLists {
		list, err := parseClassList(textfile.New("list", c.text), ByHand)
		class := list.students
		if err == nil && summary(class, nil) != c.want || err != nil && !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %s, %v", c.name, summary(class, nil), err)
		}
	}
}

func FuzzParseClassList(f *testing.F) {
	for _, c := range classLists {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := parseClassList(textfile.New("list", text), Moodle)
		class := list.students
		if fault, isInput := errors.AsType[*textfile.Error](err); err != nil && (!isInput || fault.Line == 0) {
			t.Fatal(err)
		}
		pages := map[string]bool{}
		for _, student := range enrol(list, class) {
			pages[student.FileName()] = true
		}
		if len(pages) != len(class) {
			t.Errorf("%d pages for %s", len(pages), summary(class, nil))
		}
	})
}

func TestEnrol(t *testing.T) {
	class, err := parseClassList(textfile.New("list", "Name;ID\nTwö, Student;2\nOne;01\nTwin;3\nTwin;S4\n"), ByHand)
	if err != nil {
		t.Fatal(err)
	}
	const nobody = "Twö, Student#2; One#01; Twin#3; Twin#S4"
	for _, c := range []download{
		{"by id", []string{"twostudent_2_9_a", "a", "s4/b", "b", "1/c", "c"}, "Twö, Student#2 a=a; One#01 c=c; Twin#3; Twin#S4 b=b"},
		{"by name", []string{"student_two/a", "a", "ONE/b", "b"}, "Twö, Student#2 a=a; One#01 b=b; Twin#3; Twin#S4"},
		{"a name that two have", []string{"twin/a", "a"}, nobody + "; twin#twin a=a !"},
		{"a site's id is not overruled", []string{"one_7_9_a", "a"}, nobody + "; one#7 a=a !"},
		{"the id comes before the name", []string{"one/a", "a", "one_01_9_b", "b"}, "Twö, Student#2; One#01 b=b; Twin#3; Twin#S4; one#one a=a !"},
	} {
		handedIn, _, err := Options{}.read(t.Context(), disk.FS{}, savedZip(t, c.files...))
		if got := summary(enrol(class, handedIn), nil); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v", c.name, got, err)
		}
	}
}
