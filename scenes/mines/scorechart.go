package mines

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// scoreChart shows how many scripts earned each score, from the lowest to the solver's.
type scoreChart struct {
	scores []int
	// best is the solver's score, or noBest. bestName goes under its bar.
	best     int
	bestName string
}

const noBest = -1

// scoreBar counts the scripts that scored from low to high.
type scoreBar struct{ low, high, count int }

// bars returns at most so many, and at least three are to be allowed. Scores that are too many share bars, but failure and the best never do.
func (c scoreChart) bars(most int) []scoreBar {
	counts := map[int]int{}
	if c.best != noBest {
		counts[c.best] = 0
	}
	for _, score := range c.scores {
		counts[score]++
	}
	var bars []scoreBar
	for _, score := range slices.Sorted(maps.Keys(counts)) {
		bars = append(bars, scoreBar{score, score, counts[score]})
	}
	for len(bars) > most {
		nearest, span := -1, math.MaxInt
		for i, right := range bars[1:] {
			left := bars[i]
			if left.low != 0 && left.low != c.best && right.low != c.best && right.high-left.low < span {
				nearest, span = i, right.high-left.low
			}
		}
		if nearest < 0 {
			break
		}
		left, right := bars[nearest], bars[nearest+1]
		bars = slices.Replace(bars, nearest, nearest+2, scoreBar{left.low, right.high, left.count + right.count})
	}
	return bars
}

func (b scoreBar) label() string {
	switch {
	case b.high == 0:
		return "fail"
	case b.low == b.high:
		return strconv.Itoa(b.low)
	}
	return fmt.Sprintf("%d–%d", b.low, b.high)
}

// draw writes its numbers at a size.
func (c scoreChart) draw(p graph.Pen, r graph.Rect, size float64) {
	bars := c.bars(max(3, int(r.W/(3.2*size))))
	if len(bars) == 0 {
		return
	}
	tallest := max(1, slices.MaxFunc(bars, func(a, b scoreBar) int { return a.count - b.count }).count)
	r = graph.Around(r.Centre(), min(r.W, 5*size*float64(len(bars))), r.H)
	style := ui.Title.Sized(size).Centred()
	columns := r.Columns(len(bars), 4)
	if len(bars) > 2 && c.best == bars[len(bars)-1].low { // the best's name leaves the rest of its row free
		row := graph.R(r.X, r.Bottom()-1.1*size, r.W-columns[0].W, 1.1*size)
		p.Label("How many had each score", row, style.Sized(max(13, 0.8*size)).In(ui.Muted))
	}
	for i, column := range columns {
		bar, tones, name := bars[i], art.Blue, ""
		switch bar.low {
		case c.best:
			tones, name = art.Amber, c.bestName
		case 0:
			tones = art.Danger
		}
		p.Say(fmt.Sprintf("%s: %s", strings.TrimSpace(name+" "+bar.label()), wording.Count(bar.count, "script")), column)
		pen := p.Muted()
		pen.Label(name, column.CutBottom(1.1*size, 0), style.In(tones.Light))
		pen.Label(bar.label(), column.CutBottom(1.3*size, 2), style.In(tones.Light))
		height := max(3, (column.H-1.3*size)*float64(bar.count)/float64(tallest))
		pen.Blend(column.CutBottom(height, 0).Inset(0.1*column.W, 0), min(6, height/2), tones.Body, tones.Shade)
		pen.Label(strconv.Itoa(bar.count), column.CutBottom(1.3*size, 0), style)
	}
}
