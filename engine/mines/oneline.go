package mines

import (
	"strings"

	"quartet/engine/text/textfile"
)

// OneLine returns the field as links and saves have it, with a slash between its rows.
func (f *Field) OneLine() string {
	return strings.ReplaceAll(strings.TrimSpace(f.String()), "\n", "/")
}

// ParseOneLine reads what OneLine wrote. Its errors are *textfile.Error, in a file called "field".
func ParseOneLine(text string) (*Field, error) {
	return ParseField(textfile.New("field", strings.ReplaceAll(text, "/", "\n")))
}
