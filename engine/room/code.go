package room

import (
	"crypto/rand"
	"strings"
)

// Alphabet holds the characters of codes. It has none that is easily taken for another.
const Alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

// CodeLength is how many characters a code has.
const CodeLength = 6

// NewCode draws a code that starts with one of the initials, which must be of the Alphabet.
func NewCode(initials string) string {
	code := []byte{draw(initials)}
	for len(code) < CodeLength {
		code = append(code, draw(Alphabet))
	}
	return string(code)
}

// draw gives each character the same chance, by throwing away the bytes that would favour the first few.
func draw(chars string) byte {
	var random [1]byte
	for {
		_, _ = rand.Read(random[:]) // it never fails
		if int(random[0]) < 256-256%len(chars) {
			return chars[int(random[0])%len(chars)]
		}
	}
}

// NewKey draws a guest's secret.
func NewKey() string { return (rand.Text() + rand.Text())[:ShortestKey] }

// ParseCode reads a code as a person may type it: in either case, and with a space or a hyphen.
func ParseCode(text string) (code string, ok bool) {
	code = strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(text))
	return code, len(code) == CodeLength && strings.Trim(code, Alphabet) == ""
}

// Spaced writes a code to be read aloud.
func Spaced(code string) string { return code[:len(code)/2] + " " + code[len(code)/2:] }
