package graph

import (
	"math"
	"sort"
	"strings"
)

// Style is how text looks.
type Style struct {
	Font   Font
	Size   float64
	Colour Colour
	// Align is the share of the text that lies left of its anchor.
	Align float64
	// Outlined text has a dark edge, and can be read over anything.
	Outlined bool
}

func (s Style) In(colour Colour) Style {
	s.Colour = colour
	return s
}

func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

func (s Style) Centred() Style {
	s.Align = 0.5
	return s
}

func (s Style) Right() Style {
	s.Align = 1
	return s
}

// Width measures a line.
func (s Style) Width(line string) float64 { return s.Size * s.Font.width(line) }

// Leading is the distance between the lines of a paragraph.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.4) }

type paragraphKey struct {
	font        Font
	size, width float64
	text        string
}

// Wrap breaks text into lines at its newlines and spaces, and inside words that are too long. They must not be changed.
func (s Style) Wrap(text string, width float64) []string {
	const mostKept = 512
	key := paragraphKey{s.Font, s.Size, width, text}
	lines.Lock()
	wrapped, known := lines.wrapped[key]
	lines.Unlock()
	if known {
		return wrapped
	}
	wrapped = s.breakLines(text, width)
	lines.Lock()
	defer lines.Unlock()
	if len(lines.wrapped) >= mostKept {
		clear(lines.wrapped)
	}
	lines.wrapped[key] = wrapped
	return wrapped
}

func (s Style) breakLines(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && s.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for line = word; s.Width(line) > width && len([]rune(line)) > 1; {
				head := s.prefix(line, "", width)
				lines = append(lines, head)
				line = line[len(head):]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Height measures a paragraph.
func (s Style) Height(text string, width float64) float64 {
	return float64(len(s.Wrap(text, width))) * s.Leading()
}

// prefix returns the longest start of line, one character at least, that fits with the ending after it.
func (s Style) prefix(line, ending string, width float64) string {
	runes := []rune(line)
	fits := sort.Search(len(runes), func(n int) bool { return s.Width(string(runes[:n+1])+ending) > width })
	return string(runes[:max(1, Boundary(runes, fits))])
}

// Text draws a line with the middle of its capitals level with the anchor. Text is never turned.
func (p Pen) Text(line string, anchor Pt, style Style) {
	const halfCapHeight = 0.365
	if p.Stage.Mirrored && !p.muted {
		width := style.Width(line)
		p.speak(line, Rect{anchor.X - style.Align*width, anchor.Y - style.Size/2, width, style.Size})
	}
	// Sizes come in whole pixels: the shaper spaces any other as the next one up, past the shape's bounds.
	// Most are rounded down, so that a line keeps to the room that it was given.
	style.Size = math.Floor(style.Size*p.world.scale() + 0.25)
	if line == "" || style.Size < 2 {
		return
	}
	width, at := style.Width(line), p.world.Apply(anchor)
	origin := Pt{math.Round(at.X - width*style.Align), math.Round(at.Y + halfCapHeight*style.Size)}
	shape := Shape{Kind: Words, Font: style.Font, Colour: style.Colour, Text: line, Points: [4]Pt{origin, {width, style.Size}}}
	if style.Outlined {
		shape.Edge = max(1, math.Round(style.Size/16))
	}
	ink := Rect{origin.X - 0.1*style.Size, origin.Y - style.Size, width + 0.2*style.Size, 1.3 * style.Size}
	p.add(&shape, ink.Inset(-shape.Edge, -shape.Edge-style.Size*style.Font.overhang(line)))
}

// Label draws a line in r, smaller if it must be, and cut with an ellipsis if that is not enough.
func (p Pen) Label(line string, r Rect, style Style) {
	const smallest = 11
	p = p.speak(line, r)
	if width := style.Width(line); width > r.W {
		style.Size = max(min(smallest, style.Size), math.Floor(style.Size*r.W/width))
		if style.Width(line) > r.W+0.5 && line != "" {
			line = style.prefix(line, "…", r.W) + "…"
		}
	}
	p.Text(line, r.At(style.Align, 0.5), style)
}

// Paragraph wraps text downwards from the top of r, and returns the height that it took.
func (p Pen) Paragraph(text string, r Rect, style Style) float64 {
	lines := style.Wrap(text, r.W)
	p = p.speak(text, Rect{r.X, r.Y, r.W, float64(len(lines)) * style.Leading()})
	for i, line := range lines {
		p.Text(line, Pt{r.X + style.Align*r.W, r.Y + (float64(i)+0.5)*style.Leading()}, style)
	}
	return float64(len(lines)) * style.Leading()
}

// Block wraps text around the middle height of r, smaller if it must be to fit.
func (p Pen) Block(text string, r Rect, style Style) {
	for style.Size > 11 && style.Height(text, r.W) > r.H {
		style.Size--
	}
	r.Y += max(0, r.H-style.Height(text, r.W)) / 2
	p.Paragraph(text, r, style)
}
