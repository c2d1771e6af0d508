package mines

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"quartet/engine/text/textfile"
)

// Reach returns how many cells the grid after k steps extends on each side of the vessel.
func (r *Run) Reach(k int) Point {
	var reach Point
	vessel := r.Frames[k].Vessel
	for _, laid := range r.Field.atDepth {
		for _, at := range laid {
			wider := Point{max(reach.X, abs(at.X-vessel.X)), max(reach.Y, abs(at.Y-vessel.Y))}
			if wider != reach && r.DepthAfter(k, at) > 0 {
				reach = wider
			}
		}
	}
	return reach
}

// Grid returns the transcript's grid after k steps, with a newline after each row.
func (r *Run) Grid(k int) string {
	reach, vessel := r.Reach(k), r.Frames[k].Vessel
	var grid strings.Builder
	for y := -reach.Y; y <= reach.Y; y++ {
		for x := -reach.X; x <= reach.X; x++ {
			cell := byte('.')
			if depth := r.DepthAfter(k, vessel.Add(Point{x, y})); depth > 0 {
				cell = Letter(depth - k)
			}
			grid.WriteByte(cell)
		}
		grid.WriteByte('\n')
	}
	return grid.String()
}

// WriteTranscript writes each step between its grids, and then the result.
func (r *Run) WriteTranscript(w io.Writer) error {
	out := bufio.NewWriter(w)
	before := r.Grid(0)
	for k := 1; k <= r.Steps(); k++ {
		after := r.Grid(k)
		fmt.Fprintf(out, "Step %d\n\n%s\n%v\n\n%s\n", k, before, r.Script[k-1], after)
		before = after
	}
	fmt.Fprintln(out, r.Result())
	return out.Flush()
}

// WriteReport writes the field, the script and the transcript under their headings.
func (r *Run) WriteReport(w io.Writer) error {
	if _, err := fmt.Fprintf(w, "FIELD FILE:\n\n%v\nSCRIPT FILE:\n\n%v\nOUTPUT:\n\n", r.Field, r.Script); err != nil {
		return err
	}
	return r.WriteTranscript(w)
}

// SplitReport returns the field and the script that a report holds, or false if the file is not a report.
func SplitReport(report textfile.File) (field, script textfile.File, ok bool) {
	rest, isReport := strings.CutPrefix(strings.TrimSpace(report.Text), "FIELD FILE:")
	fieldText, rest, hasScript := strings.Cut(rest, "SCRIPT FILE:\n\n")
	scriptText, _, hasOutput := strings.Cut(rest, "\nOUTPUT:")
	field = textfile.File{Name: report.Name, Text: fieldText}
	script = textfile.File{Name: report.Name, Text: scriptText}
	return field, script, isReport && hasScript && hasOutput
}
