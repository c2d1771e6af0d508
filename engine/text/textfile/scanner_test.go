package textfile

import (
	"bufio"
	"errors"
	"strings"
	"testing"
)

func TestScannerNamesItsLimit(t *testing.T) {
	longest := strings.Repeat("a", maxLineBytes)
	for _, rest := range []string{"", "\nb\n", longest + longest} {
		scanner := NewScanner(strings.NewReader("b\r\n" + longest + "\r\n" + longest + "a" + rest))
		lines := 0
		for scanner.Scan() {
			lines++
		}
		err := scanner.Err()
		if lines != 2 || !errors.Is(err, bufio.ErrTooLong) || err.Error() != "the line is over the limit of 64 KB" {
			t.Errorf("got %d lines, %v", lines, err)
		}
	}
}
