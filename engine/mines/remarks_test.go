package mines

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"quartet/engine/text/textfile"
)

func TestRemarksAndLastBlankLinesChangeNoRun(t *testing.T) {
	field, _ := ParseField(textfile.New("", "k..\n"))
	transcript := func(text string) string {
		file, _ := textfile.Read("", strings.NewReader(text))
		script, err := ParseScript(file)
		var out strings.Builder
		if err := errors.Join(err, Play(field, script).WriteReport(&out)); err != nil || !LooksLikeScript(file) {
			t.Errorf("%q is no script: %v", text, err)
		}
		return out.String()
	}
	clean := transcript("\ngamma\n")
	for _, text := range []string{"\ngamma\n\n \n", "# Ren\xe9\n\n  #\ngamma#north \xff\n\n# the end", "\ngamma # one two three\r\n"} {
		if got := transcript(text); got != clean {
			t.Errorf("%q gives\n%s", text, got)
		}
	}
	if got := transcript("north\n\n# still\n\n"); !strings.Contains(got, "Step 3") || strings.Contains(got, "Step 4") {
		t.Errorf("with a mine left, the blank lines should drop:\n%s", got)
	}
	if _, err := ParseScript(textfile.New("a", "# me\ngama # oops\n")); err == nil || !strings.HasPrefix(err.Error(), "a:2:") {
		t.Errorf("got %v", err)
	}
}

func FuzzEachStepIsOnItsLine(f *testing.F) {
	f.Add("# a\n#\nnorth # b\n\n # c\ngamma\n#")
	f.Fuzz(func(t *testing.T, text string) {
		file := textfile.New("", text)
		script, _ := ParseDraft(file)
		remarks, lines := FindRemarkLines(file.Text), file.Lines()
		for i, step := range script {
			line := remarks.LineOf(i)
			there, err := ParseStep(lines[line])
			if err != nil || IsRemark(lines[line]) || !slices.Equal(there, step) || remarks.StepAt(line) != i {
				t.Fatalf("step %d is not on line %d", i, line)
			}
		}
	})
}
