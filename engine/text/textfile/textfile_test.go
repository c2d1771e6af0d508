package textfile

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestSavedFormsReadAlike(t *testing.T) {
	for name, saved := range map[string]string{
		"clean":            "a b\n…\n",
		"no final newline": "a b\n…",
		"spaces after it":  "a b\n…\n  ",
		"crlf":             "a b\r\n…\r\n",
		"crlf twice over":  "a b\r\r\n…\r\r\n",
		"cr":               "a b\r…\r",
		"bom":              "\ufeffa b\n…\n",
		"no-break space":   "a\u00a0b\n…\n",
		"dos end mark":     "a b\n…\n\x1a",
		"utf-16 le":        "\xff\xfea\x00 \x00b\x00\n\x00\x26\x20",
		"utf-16 be":        "\xfe\xff\x00a\x00 \x00b\x00\n\x20\x26",
	} {
		file, err := Read("f", strings.NewReader(saved))
		if got := file.Lines(); err != nil || !slices.Equal(got, []string{"a b", "…"}) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
		var streamed []string
		for scanner := NewScanner(strings.NewReader(saved)); scanner.Scan(); {
			streamed = append(streamed, scanner.Text())
		}
		isBlank := func(line string) bool { return strings.TrimSpace(line) == "" }
		if !slices.Equal(slices.DeleteFunc(streamed, isBlank), []string{"a b", "…"}) {
			t.Errorf("%s, as a stream: got %q", name, streamed)
		}
	}
}

func TestRefusals(t *testing.T) {
	refusal := func(_ File, err error) string {
		if err == nil {
			return "accepted"
		}
		return err.Error()
	}
	for want, got := range map[string]string{
		"f: the file is over the limit": refusal(Read("f", strings.NewReader(strings.Repeat("a", MaxBytes+1)))),
		"f: this is not a plain text":   refusal(Read("f", strings.NewReader("PK\x03\x04\x00 a zip archive"))),
		"this is a folder":              refusal(Open(t.TempDir())),
		"there is no such file":         refusal(Open(filepath.Join(t.TempDir(), "absent"))),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read("f", strings.NewReader(string(data)))
		if err == nil && (!utf8.ValidString(file.Text) || strings.ContainsAny(file.Text, "\r\x00")) {
			t.Fatalf("untidy text %q", file.Text)
		}
	})
}

func TestScannerReadsSavedForms(t *testing.T) {
	for _, saved := range []string{"r\n\np", "\ufeffr\r\n\r\np\r\n", "r\r\rp\r", "\xff\xfer\x00\n\x00\n\x00p\x00"} {
		var got []string
		for scanner := NewScanner(strings.NewReader(saved)); scanner.Scan(); {
			got = append(got, scanner.Text())
		}
		if !slices.Equal(got, []string{"r", "", "p"}) {
			t.Errorf("%q: got %q", saved, got)
		}
	}
}
