package page

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAStrangersTextStaysText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	kind := New(`{{define "title"}}{{plain .}}{{end}}{{define "body"}}<pre>{{plain .}}</pre>{{end}}`, nil)
	if err := kind.Save(path, "<blink>\x1b[2J\u202eab\u009b\r\n\tc\r\xff"); err != nil {
		t.Fatal(err)
	}
	saved, _ := os.ReadFile(path)
	if want := "<pre>&lt;blink&gt;␛[2J�ab�\n\tc␍�</pre>"; !strings.Contains(string(saved), want) {
		t.Errorf("%q is not in\n%s", want, saved)
	}
}
