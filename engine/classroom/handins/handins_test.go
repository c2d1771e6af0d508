package handins

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/engine/disk"
	"quartet/engine/text/textfile"
)

// zipOf takes names and contents in turn. Content that starts with "->" makes a link.
func zipOf(pairs ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for pair := range slices.Chunk(pairs, 2) {
		header := &zip.FileHeader{Name: pair[0], Method: zip.Deflate}
		if strings.HasPrefix(pair[1], "->") {
			header.SetMode(fs.ModeSymlink)
		}
		if w, err := archive.CreateHeader(header); err == nil {
			_, _ = w.Write([]byte(pair[1]))
		}
	}
	_ = archive.Close()
	return data.String()
}

func saved(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func savedZip(t *testing.T, pairs ...string) string {
	return saved(t, filepath.Join(t.TempDir(), "in.zip"), zipOf(pairs...))
}

func savedFolder(t *testing.T, pairs ...string) string {
	folder := t.TempDir()
	for pair := range slices.Chunk(pairs, 2) {
		saved(t, filepath.Join(folder, pair[0]), pair[1])
	}
	return folder
}

// summary has "name#id", "late", each "file=content" and a "!" for each note; and then "?stray".
func summary(students []Student, strays []string) string {
	var all []string
	for _, s := range students {
		line := s.Name + "#" + s.ID
		if s.Late {
			line += " late"
		}
		for _, file := range s.Files {
			line += fmt.Sprintf(" %s=%s", file.Name, file.Data)
		}
		all = append(all, line+strings.Repeat(" !", len(s.Notes)))
	}
	for _, stray := range strays {
		all = append(all, "?"+stray)
	}
	return strings.Join(all, "; ")
}

type download struct {
	name  string
	files []string
	want  string
}

var downloads = []download{
	{"Canvas", []string{"one_101_9001_my_bot.py", "a", "two_LATE_102_9002_Bot-1.java", "b", "three_late_103_9003_c", "c"},
		"one#101 my_bot.py=a; three#103 late c=c; two#102 late Bot.java=b"},
	{"names with underscores, digits and accents", []string{"de_la_twö2_102_9002_a", "a", "team_7_103_9003_b", "b", "one_101_9001_2024_12_c", "c"},
		"de_la_twö2#102 a=a; one#101 2024_12_c=c !; team_7#103 b=b !"},
	{"numbers that another file settles", []string{"one_101_9001_1_reef", "a", "one_101_9002_b", "b"}, "one#101 1_reef=a b=b"},
	{"numbers before LATE", []string{"team_1_2_LATE_103_9003_b", "b"}, "team_1_2#103 late b=b !"},
	{"one name, two students", []string{"one_101_1_a", "a", "one_102_2_a", "b"}, "one#101 a=a; one#102 a=b"},
	{"the highest file id is the newest", []string{"one_101_1000_Bot.java", "new", "one_101_999_bot-2.java", "old"}, "one#101 Bot.java=new !"},
	{"a year is no resubmission", []string{"one_101_1_bot-2024.py", "a"}, "one#101 bot-2024.py=a"},
	{"Canvas's text and links", []string{"one_101_text.html", "a", "two_LATE_102_link.html", "b"}, "one#101 !; two#102 late !"},
	{"anonymous grading", []string{"LATE_anon_aB3de_9001_a", "a"}, "anon_aB3de#anon_aB3de late a=a"},
	{"Moodle", []string{"Student One_201_assignsubmission_file_/src/a-1.c", "a", "Student_2 Two\u0308_202_assignsubmission_file/x_1_2_b", "b"},
		"Student_2 Twö#202 x_1_2_b=b; Student One#201 src/a-1.c=a"},
	{"Moodle without folders", []string{"One_201_assignsubmission_file_a.py", "a", "One_201_assignsubmission_onlinetext_onlinetext.html", "b"},
		"One#201 a.py=a !"},
	{"Moodle's online text", []string{"One_201_assignsubmission_onlinetext/onlinetext.html", "b"}, "One#201 !"},
	{"by hand", []string{"one/a", "a", "two/try_1_2_b", "b", "three.zip", zipOf("c", "c"), "notes.txt", ""},
		"one#one a=a; three#three c=c; two#two try_1_2_b=b; ?notes.txt"},
	{"by hand, named like Canvas", []string{"team_1_2_a/a", "a", "two/b", "b"}, "team_1_2_a#team_1_2_a a=a; two#two b=b"},
	{"by hand, with dates", []string{"one/a_2024_10_05", "a", "one/b_2024_11_05", "b", "two/c", "c"}, "one#one a_2024_10_05=a b_2024_11_05=b; two#two c=c"},
	{"students' zips unpacked already", []string{"one_101_9001_w/a", "a", "two_102_9002_w/b", "b"}, "one#101 w/a=a; two#102 w/b=b"},
	{"a download beside its own zip", []string{"all/one_101_1_a", "a", "all.zip", zipOf("one_101_1_a", "a", "two_102_2_b", "b")}, "one#101 a=a; ?all.zip"},
	{"one student by hand", []string{"one/src/a", "a"}, "one#one src/a=a"},
	{"one student's zip by hand", []string{"one/work.zip", zipOf("a", "a")}, "one#one a=a"},
	{"wrapped Canvas", []string{"cs_101_2_hw/one_101_1_a", "a", "list.csv", ""}, "one#101 a=a; ?list.csv"},
	{"twice wrapped Moodle", []string{"a/b/One_201_assignsubmission_file/a", "a"}, "One#201 a=a"},
	{"wrapped by hand", []string{"all/one/a", "a", "all/two/b", "b", "all/list.csv", ""}, "one#one a=a; two#two b=b; ?all/list.csv"},
	{"sections", []string{"a/one_101_1_a", "a", "a/two_102_2_b", "b", "b/Three_3_assignsubmission_file/c", "c"}, "one#101 a=a; Three#3 c=c; two#102 b=b"},
	{"a folder added to a download", []string{"one_101_1_a", "a", "two/work/b", "b"}, "one#101 a=a; two#two work/b=b"},
	{"hidden files", []string{"__MACOSX/._x", "", ".DS_Store", "", "one/.git/a", "", "one/Thumbs.db", "", "one/a", "a"}, "one#one a=a"},
	{"a student's zips", []string{"one_101_1_w.ZIP", zipOf("w/a", "a", "__MACOSX/w/._a", "", "w/in.zip", zipOf("b", "b"))}, "one#101 w/a=a w/b=b"},
	{"an old zip gives way whole", []string{"one_101_1_w.zip", zipOf("a", "old", "b", "old"), "one_101_2_w-1.zip", zipOf("a", "new")}, "one#101 a=new !"},
	{"a broken zip", []string{"one_101_1_w.zip", "PK", "two_102_2_b", "b"}, "one#101 !; two#102 b=b"},
	{"zips too deep", []string{"one_101_1_w.zip", zipOf("a", "a", "2.zip", zipOf("3.zip", zipOf("4.zip", zipOf("b", "b"))))}, "one#101 a=a !"},
	{"paths out of a student's zip", []string{"one_101_1_w.zip", zipOf("../a", "", "/b", "", `C:\c`, "", `..\d`, "", "l", "->/", "./e", "e")},
		"one#101 e=e ! ! ! ! !"},
	{"names that Windows refuses", []string{"one_101_1_w.zip", zipOf("aux.c", "a", "b:c?. ", "b", "\x1b", "c")}, "one#101 _=c _aux.c=a b_c_=b"},
	{"a file where a folder is needed", []string{"one_101_1_w.zip", zipOf("a", "1", "A/b", "2", "c/d", "3", "c", "4")}, "one#101 A/b=2 c=4 ! !"},
}

// zipsOnly cannot be laid out as folders on every system.
var zipsOnly = []download{
	{"backslashes", []string{`all\one\a`, "a", `all\two\b`, "b"}, "one#one a=a; two#two b=b"},
	{"a name that is not UTF-8", []string{"Tw\x94_202_assignsubmission_file/\x81", "a"}, "Twö#202 ü=a"},
	{"an entry twice", []string{"one/a", "old", "one/a", "new"}, "one#one a=new !"},
	{"paths out", []string{"../x", "", "/y", "", "one/../two/a", "forged", "two/a", "a", "two/l", "->a"}, "one#one !; two#two a=a !; ?../x; ?/y"},
	{"an empty folder", []string{"one/", "", "two/a", "a"}, "one#one; two#two a=a"},
}

func TestRead(t *testing.T) {
	check := func(d download, save func(*testing.T, ...string) string) {
		t.Run(d.name, func(t *testing.T) {
			students, strays, err := Options{}.read(t.Context(), disk.FS{}, save(t, d.files...))
			if got := summary(students, strays); err != nil || got != d.want {
				t.Errorf("got %s, %v\nwant %s\n%+v", got, err, d.want, students)
			}
		})
	}
	for _, d := range downloads {
		check(d, savedZip)
		check(d, savedFolder)
	}
	for _, d := range zipsOnly {
		check(d, savedZip)
	}
}

func TestOptions(t *testing.T) {
	folder := savedFolder(t, "one_101_1_level-1.txt", "1", "one_101_2_level-2.txt", "2", "one_101_3_a.pdf", "3", "marks/index.html", "")
	students, strays, err := Options{
		Except:      []string{filepath.Join(folder, "marks")},
		KeepNumbers: true,
		Wanted:      func(name string) bool { return name != "a.pdf" },
	}.read(t.Context(), disk.FS{}, folder)
	if got := summary(students, strays); err != nil || got != "one#101 a.pdf= level-1.txt=1 level-2.txt=2" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	folder := savedFolder(t, "one/a", "a", "two/b", "b")
	if err := errors.Join(os.Symlink("../one/a", filepath.Join(folder, "two/a")), os.Symlink("one", filepath.Join(folder, "three"))); err != nil {
		t.Skip(err)
	}
	students, strays, err := Options{}.read(t.Context(), disk.FS{}, folder)
	if got := summary(students, strays); err != nil || got != "one#one a=a; two#two b=b !; ?three" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestALimitCostsOnlyThatStudent(t *testing.T) {
	many := func(count int, content string) (pairs []string) {
		for i := range count {
			pairs = append(pairs, fmt.Sprint(i), content)
		}
		return pairs
	}
	for note, files := range map[string][]string{
		"8 MB for a file":     many(1, strings.Repeat("0", MaxFileBytes+1)),
		"32 MB for a student": many(4, strings.Repeat("0", MaxFileBytes)),
		"2000 for a student":  many(MaxStudentFiles, ""),
		"20 folders deep":     {strings.Repeat("a/", MaxFolderDepth+1) + "a", ""},
	} {
		students, _, err := Options{}.read(t.Context(), disk.FS{}, savedZip(t, "one_101_1_w.zip", zipOf(files...), "one_101_2_bot.py", "a", "two_102_3_bot.py", "b"))
		if err != nil {
			t.Fatal(err)
		}
		one, two := students[0], students[1]
		if len(one.Notes) != 1 || !strings.Contains(one.Notes[0], note) || one.Files[len(one.Files)-1].Name != "bot.py" || len(two.Files) != 1 {
			t.Errorf("%s: got %q", note, one.Notes)
		}
	}
}

func TestRefusals(t *testing.T) {
	var crowd []string
	for i := range MaxStudents + 1 {
		crowd = append(crowd, fmt.Sprint(i, "/"), "")
	}
	folder := savedFolder(t, "cut.zip", zipOf("one/a", "a")[:40])
	for want, path := range map[string]string{
		"no such zip":                            filepath.Join(folder, "none"),
		"only part of one":                       filepath.Join(folder, "cut.zip"),
		"both seem to have the id":               savedZip(t, "one_101_1_a", "a", "two_101_2_a", "b"),
		"submission_metadata.yml cannot be read": savedZip(t, "submission_1/a", "a", "submission_metadata.yml", "["),
		"the limit of 5000":                      savedZip(t, crowd...),
	} {
		_, _, err := Options{}.read(t.Context(), disk.FS{}, path)
		if _, isInput := errors.AsType[*textfile.Error](err); !isInput || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFileName(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range []struct{ name, id, want string }{
		{"Twö, Student", "102", "two-student_102"},
		{"con", "con", "student_con"},
		{"Con", "Con", "con--"},
		{"CON", "CON", "con--"},
		{"../学生", "../学生", "student--"},
	} {
		got := Student{Name: c.name, ID: c.id}.FileName()
		if !strings.HasPrefix(got, c.want) || got != strings.ToLower(portable(got)) || seen[got] {
			t.Errorf("%s: got %s", c.name, got)
		}
		seen[got] = true
	}
}

// Whatever the names, each student's files can be created side by side, inside one folder.
func FuzzRead(f *testing.F) {
	for _, d := range slices.Concat(downloads, zipsOnly) {
		f.Add(d.files[0], d.files[len(d.files)-2], "a/../b", []byte(d.files[1]))
	}
	f.Fuzz(func(t *testing.T, first, second, inner string, content []byte) {
		data := zipOf(first, string(content), second, zipOf(inner, "a", first, "b"))
		archive, _ := zip.NewReader(strings.NewReader(data), int64(len(data)))
		if archive == nil {
			return
		}
		piles, _, _ := sortOut(listZip(archive), nil)
		for _, pile := range piles {
			student := Options{}.unpack(pile, newRoom())
			places := []string{}
			for _, file := range student.Files {
				place := strings.ToLower(file.Name) + "/"
				clashes := func(other string) bool { return strings.HasPrefix(other, place) || strings.HasPrefix(place, other) }
				if !fs.ValidPath(file.Name) || !filepath.IsLocal(file.Name) || strings.ContainsAny(file.Name, "\\:\x00") || slices.ContainsFunc(places, clashes) {
					t.Errorf("%q, beside %q", file.Name, places)
				}
				places = append(places, place)
			}
		}
	})
}
