package roundrobin

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"quartet/engine/internal/held"
	"quartet/engine/text/textfile"
)

var (
	unsafeInFileName = regexp.MustCompile(`[^\pL\pN_-]+`)
	windowsDevice    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// fileName turns a bot's name into one that is safe on every system, and no other bot's.
func fileName(name string) string {
	safe := []rune(unsafeInFileName.ReplaceAllString(name, "_"))
	safe = safe[:min(len(safe), 40)]
	if string(safe) == name && !windowsDevice.MatchString(name) {
		return name
	}
	return fmt.Sprintf("%s.%08x", string(safe), crc32.ChecksumIEEE([]byte(name)))
}

// OutputFolder is where a bot's games and output are kept for its author.
func OutputFolder(out, name string) string {
	return filepath.Join(out, "output", fileName(name))
}

// saveOutput writes what a student needs to know of one game, as text that is safe to print.
func (t Tournament) saveOutput(record Record, side int, output string) error {
	if record.Lines == "" { // it was interrupted
		return nil
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s (Player 1) against %s (Player 2)\nResult: %v, %d-%d\n",
		record.Names[0], record.Names[1], record.Outcome(side), record.Scores[side], record.Scores[1-side])
	for i, foul := range record.Fouls {
		if foul != nil {
			fmt.Fprintf(&text, "Disqualified: %s %s\n", record.Names[i], foul.Reason)
		}
	}
	fmt.Fprintf(&text, "Lines: %s\n\nOutput:\n%s", record.Lines, output)
	folder := OutputFolder(t.Out, record.Names[side])
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	path := filepath.Join(folder, fmt.Sprintf("%s-%d.txt", fileName(record.Names[1-side]), record.Round))
	return held.Retry(path, func() error { return os.WriteFile(path, []byte(textfile.Plain(text.String())), 0o644) })
}
