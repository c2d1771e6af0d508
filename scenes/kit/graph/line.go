package graph

import (
	"image"
	"slices"
	"sync"

	"quartet/engine/text/graphemes"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Run is a part of a line in one face and one direction.
type Run struct {
	Text string
	// Width is at size 1. The fonts are not hinted, so widths scale evenly.
	Width              float64
	RightToLeft, Emoji bool
	// Borrowed runs are in none of the embedded fonts.
	Borrowed bool
	// Source has the glyphs. In its place a browser gives Picture, which draws the run in white, with the left
	// end of its baseline at the origin. With neither, the run is a gap whose font is still being read.
	Source  *text.GoTextFaceSource
	Picture func(size float64) *image.RGBA

	fixedPitch bool
	missing    bool // the system has no font for it either, so it shows as boxes
}

const measuringSize = 256

// Face returns the face of a run that has a Source, at a size in pixels.
func (r *Run) Face(size float64) *text.GoTextFace {
	face := &text.GoTextFace{Source: r.Source, Size: size}
	if r.RightToLeft {
		face.Direction = text.DirectionRightToLeft
	}
	if r.fixedPitch {
		face.SetFeature(text.MustParseTag("calt"), 0) // or "..." in a field would become one glyph
	}
	return face
}

// in returns the run set in a face.
func (r Run) in(source *text.GoTextFaceSource) Run {
	r.Source = source
	r.Width = text.AdvanceAt(r.Text, len(r.Text), r.Face(measuringSize)) / measuringSize
	return r
}

// inLastResort sets a run for which the system has no font.
func (r Run) inLastResort() Run {
	r.missing = !hasGlyphs(fontSources[Regular](), r.Text)
	return r.in(fontSources[Regular]())
}

type lineKey struct {
	font Font
	text string
}

// lines keeps the runs of each line of text that has been set, and the lines of each paragraph, since the fonts last changed.
var lines = struct {
	sync.Mutex
	known   map[lineKey][]Run
	wrapped map[paragraphKey][]string
	system  *systemFonts
	changes int
}{known: map[lineKey][]Run{}, wrapped: map[paragraphKey][]string{}}

// UseSystemFonts lets the system's fonts draw what the embedded ones cannot. A desktop's are read when they are
// first needed, and the stage is then built again. Without this call, text is the same on every machine.
func UseSystemFonts(stage *Stage) {
	lines.Lock()
	defer lines.Unlock()
	clear(lines.known)
	clear(lines.wrapped)
	lines.system = newSystemFonts(func(change func()) {
		stage.Post(func() {
			lines.Lock()
			defer lines.Unlock()
			change()
			clear(lines.known)
			clear(lines.wrapped)
			lines.changes++
		})
	})
}

// FontChanges counts the times that fonts have arrived, after which the same shapes may look different.
func FontChanges() int {
	lines.Lock()
	defer lines.Unlock()
	return lines.changes
}

// LacksFont reports whether a line is known to hold a character that no font here can draw.
func LacksFont(line string) bool {
	return slices.ContainsFunc(Regular.Runs(line), func(r Run) bool { return r.missing })
}

// Runs returns the parts of a line from left to right. They must not be changed.
func (f Font) Runs(line string) []Run {
	const mostKept = 8192
	lines.Lock()
	defer lines.Unlock()
	runs, known := lines.known[lineKey{f, line}]
	if !known {
		if len(lines.known) == mostKept {
			clear(lines.known)
		}
		runs = f.set(line, lines.system)
		lines.known[lineKey{f, line}] = runs
	}
	return runs
}

// width measures a line at size 1.
func (f Font) width(line string) (width float64) {
	for _, run := range f.Runs(line) {
		width += run.Width
	}
	return width
}

// overhang is how much further than Latin letters a line may reach, up and down, at size 1.
func (f Font) overhang(line string) float64 {
	if slices.ContainsFunc(f.Runs(line), func(r Run) bool { return r.Borrowed }) {
		return 0.3
	}
	return 0
}

func (f Font) set(line string, system *systemFonts) []Run {
	chars := []rune(line)
	if isASCII(chars) {
		return []Run{Run{Text: line, fixedPitch: f == Mono}.in(fontSources[f]())}
	}
	var runs []Run
	for _, span := range spansOf(chars) {
		first := len(runs)
		for _, run := range f.splitByFace(span) {
			switch {
			case !run.Borrowed:
				runs = append(runs, run.in(run.Source))
			case system == nil:
				runs = append(runs, run.inLastResort())
			default:
				runs = append(runs, system.set(run)...)
			}
		}
		if span.rightToLeft() {
			slices.Reverse(runs[first:])
		}
	}
	return runs
}

// splitByFace returns unmeasured runs, in the order of reading.
func (f Font) splitByFace(s span) []Run {
	var runs []Run
	start, end := 0, 0
	var run Run
	finish := func() {
		if start < end {
			run.Text = string(s.text[start:end])
			runs = append(runs, run)
			start = end
		}
	}
	for _, char := range graphemes.Split(s.text) {
		source := f.faceFor(char)
		if slices.Contains(char, asEmoji) {
			source = nil
		}
		emoji := source == nil && isEmoji(char)
		if end == 0 || source != run.Source || emoji != run.Emoji {
			finish()
			run = Run{Source: source, Emoji: emoji, RightToLeft: s.rightToLeft(), Borrowed: source == nil, fixedPitch: f == Mono && source != nil}
		}
		end += len(char)
	}
	finish()
	return runs
}
