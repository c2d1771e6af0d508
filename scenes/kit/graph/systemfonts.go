//go:build !js

package graph

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/engine/text/graphemes"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// systemFonts sets text in the fonts that are installed. It lists them, and reads each, off the game loop.
type systemFonts struct {
	// apply makes a change on the game loop, and has all text set again.
	apply           func(change func())
	listing, listed bool
	installed       []*installedFont // the best first
}

type installedFont struct {
	fontscan.Footprint
	reading, read bool
	source        *text.GoTextFaceSource // nil if it could not be read
}

func newSystemFonts(apply func(change func())) *systemFonts { return &systemFonts{apply: apply} }

// set returns a run in one font if there is one for it all, so that its letters join, and otherwise in several.
func (s *systemFonts) set(run Run) []Run {
	source, waiting := s.find(run)
	if waiting {
		run.Width = 0.7 * float64(utf8.RuneCountInString(run.Text))
		return []Run{run}
	}
	if source != nil {
		return []Run{run.in(source)}
	}
	chars := graphemes.Split([]rune(run.Text))
	if len(chars) == 1 {
		return []Run{run.inLastResort()}
	}
	var runs []Run
	for _, char := range chars {
		run.Text = string(char)
		runs = append(runs, s.set(run)...)
	}
	return runs
}

// find returns the best font that has all of a run, or reports that the answer is on its way.
func (s *systemFonts) find(run Run) (source *text.GoTextFaceSource, waiting bool) {
	if !s.listing {
		s.listing = true
		go func() {
			installed := listFonts()
			s.apply(func() { s.installed, s.listed = installed, true })
		}()
	}
	best := s.best(run)
	if best == nil {
		return nil, !s.listed
	}
	if !best.reading {
		best.reading = true
		go func() {
			source := readFont(best.Location)
			s.apply(func() { best.source, best.read = source, true })
		}()
	}
	return best.source, !best.read
}

func (s *systemFonts) best(run Run) (best *installedFont) {
	for _, f := range s.installed {
		unreadable := f.read && f.source == nil
		if unreadable || !f.has(run.Text) {
			continue
		}
		if strings.Contains(f.Family, "emoji") == run.Emoji {
			return f
		}
		best = cmp.Or(best, f)
	}
	return best
}

func (f *installedFont) has(chars string) bool {
	return !strings.ContainsFunc(chars, func(r rune) bool {
		return !f.Runes.Contains(r) && !unicode.In(r, unicode.Cf, unicode.Variation_Selector) // which need no glyph
	})
}

// listFonts returns none if the system has none, or they cannot be listed.
func listFonts() []*installedFont {
	prints, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), indexFolder())
	prints = slices.DeleteFunc(prints, func(f fontscan.Footprint) bool { return strings.Contains(f.Family, "lastresort") }) // macOS's boxes
	slices.SortStableFunc(prints, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(oddness(a.Aspect), oddness(b.Aspect)), cmp.Compare(rank(a.Family), rank(b.Family)))
	})
	installed := make([]*installedFont, len(prints))
	for i := range prints {
		installed[i] = &installedFont{Footprint: prints[i]}
	}
	return installed
}

// indexFolder is where fontscan keeps its list between runs. It gives no fonts unless it can write there.
func indexFolder() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return os.TempDir()
	}
	folder := filepath.Join(cache, "quartet")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return os.TempDir()
	}
	return folder
}

// oddness is how far a font is from plain and upright.
func oddness(a font.Aspect) float64 {
	odd := math.Abs(float64(a.Weight-font.WeightNormal))/100 + 10*math.Abs(float64(a.Stretch-font.StretchNormal))
	if a.Style == font.StyleItalic {
		odd += 10
	}
	return odd
}

// plainFamilies start the names of the faces that Windows, macOS and Linux use for their own interfaces.
var plainFamilies = []string{
	"segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "yugothic", "leelawadeeui",
	"pingfang", "hiraginosans", "applesdgothicneo", "geezapro", "arialhebrew", "kohinoor",
	"notosans", "dejavusans",
}

func rank(family string) int {
	if i := slices.IndexFunc(plainFamilies, func(plain string) bool { return strings.HasPrefix(family, plain) }); i >= 0 {
		return i
	}
	return len(plainFamilies)
}

// readFont returns nil for a font that is damaged or gone, and the next best is then tried.
func readFont(at fontscan.Location) *text.GoTextFaceSource {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	sources, err := text.NewGoTextFaceSourcesFromCollection(file)
	if err != nil || int(at.Index) >= len(sources) {
		return nil
	}
	return sources[at.Index]
}
