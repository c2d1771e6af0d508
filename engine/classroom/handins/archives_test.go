package handins

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"quartet/engine/disk"
)

var archiveKinds = []string{"work.7z", "work.rar", "work.tar.gz", "work.tar.bz2", "work.tar.xz"}

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestArchives(t *testing.T) {
	for _, name := range archiveKinds {
		whole := sample(t, name)
		again := strings.TrimSuffix(name, path.Ext(name)) + "-1" + path.Ext(name)
		students, _, err := Options{}.read(t.Context(), disk.FS{}, savedZip(t, "one_1_1_"+again, whole, "two_2_2_"+name, whole[:40]))
		if got := summary(students, nil); err != nil || got != "one#1 w/a=a w/b=b; two#2 !" {
			t.Fatalf("%s: got %s, %v", name, got, err)
		}
		if students[0].Unread != "" || students[1].Unread != "two_2_2_"+name {
			t.Errorf("%s: unread are %q and %q", name, students[0].Unread, students[1].Unread)
		}
	}
}

func TestACrowdedFolderDoesNotCostTheBot(t *testing.T) {
	for folder, unread := range map[string]string{"venv/lib": "", "mine/lib/python3": "", "x/site-packages": "", "data/all": "data/all"} {
		files := []string{"bot.py", "a", "mine/pyvenv.cfg", ""}
		for i := range MaxStudentFiles + 100 {
			files = append(files, fmt.Sprint(folder, "/", i), "")
		}
		students, _, err := Options{}.read(t.Context(), disk.FS{}, savedZip(t, "one_1_1_w.zip", zipOf(files...)))
		if got := summary(students, nil); err != nil || got != "one#1 bot.py=a mine/pyvenv.cfg= !" || students[0].Unread != unread {
			t.Errorf("%s: got %s, %v", folder, Shorten(got), err)
		}
	}
}

func FuzzListArchive(f *testing.F) {
	for i, name := range archiveKinds {
		f.Add(uint(i), []byte(sample(f, name)))
	}
	f.Fuzz(func(t *testing.T, kind uint, data []byte) {
		entries, _ := listArchive(archiveKinds[kind%uint(len(archiveKinds))], data)
		for _, e := range entries {
			if e.fault == "" && leadsOutside(e.parts) {
				t.Errorf("%q would be read", e.original)
			}
		}
	})
}
