package arena

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/engine/rps/nash"
	"quartet/scenes/kit/graph"
)

// smallestText is the size below which nothing is written.
const smallestText = 11

// Initials returns a letter to stand for each move: the first of its name, unless two share that.
func Initials(names []string) (initials []string) {
	for _, name := range names {
		first, _ := utf8.DecodeRuneInString(name)
		initial := string(unicode.ToUpper(first))
		if slices.Contains(initials, initial) || !unicode.IsLetter(first) && !unicode.IsDigit(first) {
			return nash.Letters(len(names))
		}
		initials = append(initials, initial)
	}
	return initials
}

// fitName returns the largest size, up to the style's, at which a name fits in r with no word broken.
func fitName(name string, r graph.Rect, style graph.Style) (fitted graph.Style, fits bool) {
	tooWide := func(word string) bool { return style.Width(word) > r.W }
	for style.Size = math.Floor(style.Size); style.Size >= smallestText; style.Size-- {
		if !slices.ContainsFunc(strings.Fields(name), tooWide) && style.Height(name, r.W) <= r.H {
			return style, true
		}
	}
	return style.Sized(smallestText), false
}

// DrawName writes a name as large as fits, up to the style's size.
func DrawName(p graph.Pen, name string, r graph.Rect, style graph.Style) {
	style, _ = fitName(name, r, style)
	p.Block(name, r, style)
}

// headings is how a side's moves are written in places of one size: in full if all fit, and otherwise by their initials.
type headings struct {
	words []string
	style graph.Style
	// key says what the initials stand for. It is empty if there are none.
	key string
}

func newHeadings(names []string, place graph.Rect, style graph.Style) headings {
	full := headings{words: names, style: style}
	for _, name := range names {
		var fits bool
		if full.style, fits = fitName(name, place, full.style); !fits {
			style.Size = max(smallestText, min(style.Size, math.Floor(0.7*place.H)))
			return headings{words: Initials(names), style: style, key: keyTo(names)}
		}
	}
	return full
}

func keyTo(names []string) string {
	entries := Initials(names)
	for i, name := range names {
		entries[i] += ": " + strings.TrimPrefix(name, entries[i]+" ") // a file's moves may be numbered already
	}
	return strings.Join(entries, " · ")
}
