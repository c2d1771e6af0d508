package textfile

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestNoCodePageIsGuessed(t *testing.T) {
	const saved = "Zoë\n\xa3ukasz\n" // a stray byte does not spoil the UTF-8 round it
	file, err := Read("f", strings.NewReader(saved))
	var streamed string
	for scanner := NewScanner(strings.NewReader(saved)); scanner.Scan(); {
		streamed += scanner.Text() + "\n"
	}
	if err != nil || file.Text != "Zoë\n\ufffdukasz\n" || streamed != file.Text {
		t.Fatalf("got %q and %q, %v", file.Text, streamed, err)
	}
	good, bad := CheckDecoded(file.Lines()[0]), CheckDecoded(file.Lines()[1])
	if good != nil || !strings.Contains(fmt.Sprint(bad), "save the file as UTF-8") {
		t.Errorf("got %v and %v", good, bad)
	}
}

func TestOtherWideEncodingsAreRefused(t *testing.T) {
	for name, saved := range map[string]string{"UTF-16 with no mark": "a\x00b\x00", "UTF-32": "\xff\xfe\x00\x00a\x00\x00\x00"} {
		if _, err := Read("f", strings.NewReader(saved)); !strings.Contains(fmt.Sprint(err), "in UTF-8") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAShortFirstLineIsNotHeldBack(t *testing.T) {
	for _, sent := range []string{"r\n", "\ufeffr\n", "\xff\xfer\x00\n\x00"} {
		source, writer := io.Pipe() // which stays open, as if waiting for the answer
		go func() { _, _ = io.WriteString(writer, sent) }()
		if scanner := NewScanner(source); !scanner.Scan() || scanner.Text() != "r" {
			t.Errorf("%q: got %q", sent, scanner.Text())
		}
	}
}
