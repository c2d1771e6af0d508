package mines

import (
	"slices"
	"strings"
)

// Draft is a run as it stands where the next word of its script would be written.
type Draft struct {
	*Run
	// Done counts the steps up to that place, with the one that is being written if it has a word.
	Done int
	// Beyond is set if the run stops short of that place, so that no word there would be carried out.
	Beyond bool
	// open is the step that is being written.
	open Step
}

// DraftAt returns the draft at a step, counted from 0, whose line has that text.
func (r *Run) DraftAt(step int, line string) Draft {
	open, mistake := ParseStep(line)
	if len(open) > 0 {
		step++
	}
	if step > r.Steps() || mistake != nil {
		return Draft{Run: r, Done: min(step, r.Steps()), Beyond: true}
	}
	return Draft{Run: r, Done: step, open: open}
}

// Vessel returns where the vessel is.
func (d Draft) Vessel() Point { return d.Frames[d.Done].Vessel }

// Left counts the mines that remain.
func (d Draft) Left() int { return d.Frames[d.Done].Left }

// StepsLeft returns how many more steps may be begun before the vessel sinks to a depth.
func (d Draft) StepsLeft(depth int) int { return depth - d.Done }

// Trial is what some more words would do to a draft.
type Trial struct {
	// Path is the vessel's cell, and then each that it would move to.
	Path []Point
	// Targets are the cells under the volleys, and Hit those of them that hold a mine.
	Targets, Hit []Point
}

// Try carries out actions where the vessel is, with no regard to deadlines.
func (d Draft) Try(actions ...Action) Trial {
	vessel := d.Vessel()
	trial := Trial{Path: []Point{vessel}}
	for _, action := range actions {
		if !action.Fires() {
			vessel = vessel.Add(action.Shift())
			trial.Path = append(trial.Path, vessel)
		}
		for _, offset := range action.Offsets() {
			target := vessel.Add(offset)
			trial.Targets = append(trial.Targets, target)
			if d.DepthAfter(d.Done, target) > 0 && !slices.Contains(trial.Hit, target) {
				trial.Hit = append(trial.Hit, target)
			}
		}
	}
	return trial
}

// due reports whether the last step sinks to a mine, as it is written so far.
func (d Draft) due() bool { return d.Ending == MinePassed && d.Done == d.Steps() }

// LastChance reports whether the step that is being written sinks to a mine, unless it gets the volley that it has room for.
func (d Draft) LastChance() bool {
	if _, fired := d.open.Blocks(Alpha); !d.due() || fired || len(d.open) == 0 {
		return false
	}
	for _, pattern := range Patterns() {
		hit := d.Try(pattern).Hit
		missed := func(at Point) bool { return d.DepthAfter(d.Done, at) > 0 && !slices.Contains(hit, at) }
		if !slices.ContainsFunc(d.Field.atDepth[d.Done], missed) {
			return true
		}
	}
	return false
}

// Sunk reports whether the vessel has reached a mine's depth, and no further word can mend that.
func (d Draft) Sunk() bool { return d.due() && !d.LastChance() }

// Route returns the fewest moves from one cell to another: east or west, and then north or south.
func Route(from, to Point) []Action {
	return slices.Concat(
		slices.Repeat([]Action{East}, max(0, to.X-from.X)),
		slices.Repeat([]Action{West}, max(0, from.X-to.X)),
		slices.Repeat([]Action{South}, max(0, to.Y-from.Y)),
		slices.Repeat([]Action{North}, max(0, from.Y-to.Y)),
	)
}

// Extend writes actions after a line of a script, and removes nothing from it. Each joins the step before it if that has room,
// and otherwise starts a line. It returns the text that takes the line's place, and where in that the last word ends.
func Extend(line string, actions ...Action) (text string, end int) {
	var whole string // the lines that are full
	for _, action := range actions {
		word, code := action.String(), WithoutRemarks(line)
		_, full := ParseStep(code + " " + word)
		at := len(line)
		switch {
		case full != nil || IsRemark(line):
			whole += line + "\n"
			line, at = "", 0
		case code != line: // it goes in front of the remark
			at, word = len(strings.TrimRight(code, " ")), " "+word
		case line != "" && !strings.HasSuffix(line, " "):
			word = " " + word
		}
		line = line[:at] + word + line[at:]
		end = len(whole) + at + len(word)
	}
	return whole + line, end
}
