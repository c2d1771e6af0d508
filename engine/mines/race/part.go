package race

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"quartet/engine/mines"
)

// noSteps is the part of a script that has none, since a part is never empty.
const noSteps = "-"

// MostSteps is the length of the longest part: as many steps as a run can take, and one to spare.
const MostSteps = mines.MaxDepth + 1

// longestPart is in bytes.
const longestPart = MostSteps * len("alpha north;")

// FormatPart writes a script as a seat hands it in: on one line, with a semicolon between its steps.
// Of the steps that no run can reach it keeps one, so that the score stays the same.
func FormatPart(script mines.Script) string {
	var steps []string
	for i, step := range script {
		if i < mines.MaxDepth || len(step) > 0 && len(steps) < MostSteps {
			steps = append(steps, step.String())
		}
	}
	// Blank steps at the end change no score.
	return cmp.Or(strings.TrimRight(strings.Join(steps, ";"), ";"), noSteps)
}

// ParsePart reads what FormatPart wrote. It takes no remarks, which would be a way to chat.
func ParsePart(part string) (mines.Script, error) {
	switch {
	case part == noSteps:
		return nil, nil
	case part == "":
		return nil, errors.New("a script with no steps is written as " + noSteps)
	case len(part) > longestPart || strings.Count(part, ";") >= MostSteps:
		return nil, fmt.Errorf("a race's script has at most %d steps, in %d characters", MostSteps, longestPart)
	case mines.WithoutRemarks(part) != part:
		return nil, errors.New("a race's script has no remarks")
	}
	var script mines.Script
	for line := range strings.SplitSeq(part, ";") {
		step, err := mines.ParseStep(line)
		if err != nil {
			return nil, fmt.Errorf("step %d: %w", len(script)+1, err)
		}
		script = append(script, step)
	}
	for len(script) > 0 && len(script[len(script)-1]) == 0 {
		script = script[:len(script)-1]
	}
	return script, nil
}
