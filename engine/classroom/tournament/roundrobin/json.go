package roundrobin

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// WriteJSON writes {"games": [...], "standings": [...]}, a game at a time, since there may be millions.
func WriteJSON(w io.Writer, standings []Standing, records []Record) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(out, "{\n  \"games\": [")
	separator := ""
	for _, record := range records {
		game, err := plainJSON(record, "    ", "  ")
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\n    %s", separator, game)
		separator = ","
	}
	table, err := plainJSON(standings, "  ", "  ")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\n  ],\n  \"standings\": %s\n}\n", table)
	return out.Flush()
}

// plainJSON also escapes the control characters that encoding/json lets through, and a terminal would obey.
func plainJSON(value any, prefix, indent string) (string, error) {
	var encoded, plain strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, indent)
	if err := encoder.Encode(value); err != nil {
		return "", err
	}
	plain.Grow(encoded.Len())
	for _, char := range strings.TrimSpace(encoded.String()) {
		if char > '~' && unicode.In(char, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&plain, `\u%04x`, char)
		} else {
			plain.WriteRune(char)
		}
	}
	return plain.String(), nil
}
