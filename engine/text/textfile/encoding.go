package textfile

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// undecoded stands in a text for bytes that were not UTF-8.
const undecoded = "\ufffd"

// decoder is how all bytes become text. It never guesses, since one country's code page misspells another's names.
func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

// CheckDecoded refuses a piece of text in which some bytes were not UTF-8. The caller adds the file and the line.
func CheckDecoded(piece string) error {
	if !strings.Contains(piece, undecoded) {
		return nil
	}
	return fmt.Errorf("%s has a character that is not UTF-8; retype it, or save the file as UTF-8 "+
		"(under Save as, choose CSV UTF-8 in Excel, or the encoding in Notepad)", Quote(piece))
}
