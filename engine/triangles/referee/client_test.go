package referee

import (
	"io"
	"strings"
	"testing"
)

func TestAnOverlongMessageIsNamed(t *testing.T) {
	conn := struct {
		io.Reader
		io.Writer
	}{strings.NewReader("3\n" + strings.Repeat("3", 100_000)), io.Discard}
	_, err := Answer(t.Context(), conn, randomBot(1))
	if want := "message 2 from the referee: the line is over the limit of 64 KB"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}
