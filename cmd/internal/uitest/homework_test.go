//go:build e2e

package uitest

import (
	"strings"
	"testing"
)

func TestBrowserSetsHomeworkAndHandsItIn(t *testing.T) {
	teacher := openTab(t, 390, 844, true)
	u := teacher.visit(t, "#field=..c&script=east;delta")
	u.Tap("Save", "Set as homework", "Title")
	u.Type("Reef")
	u.Tap("Briefing")
	u.Type("Clear it.")
	u.Press("Return")
	u.Type("By Friday.")
	u.Tap("Set it")
	download := teacher.Browser().MustWaitDownload()
	u.Tap("Save the file")
	address, fragment, _ := strings.Cut(strings.TrimSpace(string(download())), "#")
	if want := "game=homework&title=Reef&briefing=Clear+it.%0ABy+Friday.&field=..c&name=reef"; address == "" || fragment != want {
		t.Fatalf("the file holds %s#%s", address, fragment)
	}

	student := openTab(t, 390, 844, true)
	u = student.visit(t, "#"+fragment)
	u.Expect("By Friday.")
	u.Tap("OK", "gamma", "Hand in")
	download = student.Browser().MustWaitDownload()
	u.Tap("Save the script")
	if got := string(download()); got != "gamma\n" {
		t.Errorf("downloaded %q", got)
	}
	u.Expect("reef.script")
	u = student.visit(t, "#"+fragment)
	u.Expect("Homework", "1 gamma")
}
