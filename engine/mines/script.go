package mines

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/text/textfile"
)

// MaxSteps is the number of lines in the longest script.
const MaxSteps = 100_000

// Step is a line of a script: at most one pattern and one move, in the order written.
type Step []Action

func (s Step) String() string {
	words := make([]string, len(s))
	for i, action := range s {
		words[i] = action.String()
	}
	return strings.Join(words, " ")
}

// Blocks returns the action of the step that leaves no room for another: a step holds one pattern and one move.
func (s Step) Blocks(action Action) (earlier Action, blocked bool) {
	i := slices.IndexFunc(s, func(other Action) bool { return other.Fires() == action.Fires() })
	if i < 0 {
		return 0, false
	}
	return s[i], true
}

// Script is the vessel's steps in order.
type Script []Step

// String returns the script as a clean file.
func (s Script) String() string {
	var text strings.Builder
	for _, step := range s {
		text.WriteString(step.String() + "\n")
	}
	return text.String()
}

// upToLastAction leaves out the blank steps at the end, but none of the first few.
func (s Script) upToLastAction(few int) Script {
	for len(s) > few && len(s[len(s)-1]) == 0 {
		s = s[:len(s)-1]
	}
	return s
}

// ParseScript reads a script file. Its errors are *textfile.Error.
func ParseScript(file textfile.File) (Script, error) {
	script, err := ParseDraft(file)
	if err != nil {
		return nil, err
	}
	return script, nil
}

// ParseDraft is ParseScript for a script that is being written: with an error come the steps before it.
func ParseDraft(file textfile.File) (Script, error) {
	if err := CheckLength(file); err != nil {
		return nil, err
	}
	lines := file.Lines()
	script := make(Script, 0, len(lines))
	for i, line := range lines {
		if IsRemark(line) {
			continue
		}
		step, err := ParseStep(line)
		if err != nil {
			return script, file.Errorf(i+1, "%v", err)
		}
		script = append(script, step)
	}
	return script, nil
}

// CheckLength refuses a script of more than MaxSteps lines, without reading them. Its error is a *textfile.Error.
func CheckLength(file textfile.File) error {
	lines := strings.Count(file.Text, "\n")
	if unended := file.Text[strings.LastIndexByte(file.Text, '\n')+1:]; strings.TrimSpace(unended) != "" {
		lines++
	}
	if lines > MaxSteps {
		return file.Errorf(MaxSteps+1, "the script is over the limit of %d lines; no run lasts more than %d", MaxSteps, MaxDepth)
	}
	return nil
}

// ParseStep reads one line of a script.
func ParseStep(line string) (Step, error) {
	var step Step
	for word := range strings.FieldsSeq(WithoutRemarks(line)) {
		action, known := ParseAction(word)
		if !known {
			return nil, cmp.Or(textfile.CheckDecoded(word), fmt.Errorf("unknown word %s; %s", textfile.Quote(word), suggestion(word)))
		}
		if earlier, blocked := step.Blocks(action); blocked {
			kind := "moves"
			if action.Fires() {
				kind = "patterns"
			}
			return nil, fmt.Errorf("two %s in one step, %v and %v; give each its own line", kind, earlier, action)
		}
		step = append(step, action)
	}
	return step, nil
}

// ParseAction reads one word, in any case.
func ParseAction(word string) (Action, bool) {
	for action := range actions {
		if strings.EqualFold(word, actions[action].word) {
			return Action(action), true
		}
	}
	return 0, false
}

// LooksLikeScript tells a script from a field by the ending of its name, or if that says nothing by
// its content, even when it has mistakes.
func LooksLikeScript(file textfile.File) bool {
	switch strings.ToLower(filepath.Ext(strings.TrimSuffix(file.Name, ".txt"))) {
	case ".script", ".steps":
		return true
	case ".field":
		return false
	}
	commands, others := 0, 0
	for word := range strings.FieldsSeq(WithoutRemarks(file.Text)) {
		if _, known := ParseAction(word); known {
			commands++
		} else if _, distance := nearest(word); distance == 1 && !strings.Contains(word, ".") {
			commands++
		} else {
			others++
		}
		if commands+others == 200 {
			break
		}
	}
	if commands > 0 && commands >= others {
		return true
	}
	_, err := ParseField(file)
	return commands > 0 && err != nil
}

// ParseFieldFile is ParseField for a file that a user named as the field, and so may be a script by mistake.
func ParseFieldFile(file textfile.File) (*Field, error) {
	field, err := ParseField(file)
	if err != nil && LooksLikeScript(file) {
		return nil, file.Errorf(1, "this looks like a script; name the field first")
	}
	return field, err
}
