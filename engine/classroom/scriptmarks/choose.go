package scriptmarks

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/mines"
	"quartet/engine/mines/homework"
	"quartet/engine/text/textfile"
)

// candidate is a file that may be the student's script for some fields.
type candidate struct {
	handins.File
	script textfile.File
	fault  error // when it is not even text
	// doubtful is set when it may as well be prose, which counts only if there is nothing else.
	doubtful bool
	isReport bool
	ranOn    *mines.Field // a report's own field
	fields   []int
	// unnamed is set when it belongs to the field only because there is no other.
	byFolder, unnamed bool
	// unplaced is set when it is surely a script, for a field that cannot be told.
	unplaced bool
	// exact is set when its name is just the field's stem.
	exact bool
}

func (c *candidate) shown() string { return handins.Shorten(c.Original) }

// mayBeScript spares the reading of what students attach to explain their work.
func mayBeScript(name string) bool {
	return !hasEnding(name, ".pdf", ".doc", ".docx", ".odt", ".pages", ".ppt", ".pptx", ".xls", ".xlsx",
		".png", ".jpg", ".jpeg", ".gif", ".heic", ".mp4", ".mov", ".exe")
}

// isDocument reports whether a file is a word processor's, which a student may have typed a script into.
func isDocument(file handins.File) bool {
	return hasEnding(file.Name, ".doc", ".docx", ".odt", ".pages") || bytes.HasPrefix(file.Data, []byte(`{\rtf`))
}

// choose returns the script for each field, or nil, and notes every other file.
// It never looks at a score, so handing in many tries gains nothing. The unplaced are scripts that name no field.
func (set FieldSet) choose(files []handins.File, mark *Mark) (chosen, unplaced []*candidate) {
	var candidates []*candidate
	for _, file := range files {
		c := &candidate{File: file}
		if why := set.examine(c); why != "" {
			mark.notef("passed over %s: %s", c.shown(), why)
		} else {
			candidates = append(candidates, c)
		}
		if c.unplaced {
			unplaced = append(unplaced, c)
		}
	}
	slices.SortStableFunc(candidates, byPreference)
	chosen = make([]*candidate, len(set))
	for _, c := range candidates {
		var won []string
		for _, field := range c.fields {
			if chosen[field] == nil {
				chosen[field] = c
				won = append(won, set[field].Stem)
			}
		}
		first := c.fields[0]
		other, twoWays := set.otherReading(c.File, first)
		switch {
		case won == nil:
			mark.notef("passed over %s: %s was graded on %s", c.shown(), chosen[first].shown(), set[first].Stem)
		case len(c.fields) > 1:
			mark.notef("%s names several fields, and was graded on %s", c.shown(), strings.Join(won, " and "))
		case twoWays:
			mark.notef("%s was graded on %s, but may be meant for %s", c.shown(), set[first].Stem, set[other].Stem)
		}
	}
	return chosen, unplaced
}

// examine fills in a candidate, or says why the file is none.
func (set FieldSet) examine(c *candidate) (why string) {
	const noScript = "it is not a script"
	if !mayBeScript(c.Name) {
		return noScript
	}
	if isDocument(c.File) {
		return "it is a word processor's document, and not plain text"
	}
	c.fields, c.byFolder = set.fieldsOf(c.File)
	c.script, c.fault = textfile.Read(c.Name, bytes.NewReader(c.Data))
	field, script, isReport := mines.SplitReport(c.script)
	switch {
	case isReport:
		c.script, c.isReport = script, true
		c.ranOn, _ = mines.ParseField(field) // it is only compared
	case set.isField(c.script):
		return "it is a field, not a script"
	case isNamedAsScript(c.Name) || isMostlyCommands(c.script.Text):
	case hasEnding(c.Name, ".out"):
		return "it is not a whole report, with the script inside"
	case hasEnding(c.Name, "", ".txt", ".rtf") && (set.isBareStem(c.Name) || mines.LooksLikeScript(c.script)):
		c.doubtful = true
	default:
		return noScript
	}
	if len(set) == 1 && c.fields == nil {
		c.fields, c.unnamed = []int{0}, true
	}
	if c.fields == nil {
		c.unplaced = !c.doubtful
		return fmt.Sprintf("its name does not say which field it is for (%s)", set.stems())
	}
	c.exact = set[c.fields[0]].isWholeNameOf(c.File)
	return ""
}

func (set FieldSet) stems() string {
	stems := make([]string, len(set))
	for i, field := range set {
		stems[i] = field.Stem
	}
	return strings.Join(stems, ", ")
}

// isBareStem reports whether a file has a field's name and nothing more.
func (set FieldSet) isBareStem(name string) bool {
	name = path.Base(name)
	spellings := []string{squash(stemOf(name)), squash(stemOf(handins.FirstName(name)))}
	return slices.ContainsFunc(set, func(field Field) bool { return slices.Contains(spellings, squash(field.Stem)) })
}

// isWholeNameOf overlooks the number that Canvas or a browser adds to a later file of the same name.
func (f Field) isWholeNameOf(file handins.File) bool {
	name := path.Base(file.Name)
	spellings := []string{stemOf(name), downloadedAgain.ReplaceAllString(stemOf(name), "")}
	if file.Upload > 0 {
		spellings = append(spellings, stemOf(handins.FirstName(name)))
	}
	return slices.ContainsFunc(spellings, func(spelling string) bool { return squash(spelling) == squash(f.Stem) })
}

var downloadedAgain = regexp.MustCompile(`\(\d{1,2}\)(-\d{1,2})?$`)

func isNamedAsScript(name string) bool {
	if hasEnding(name, ".txt") {
		name = withoutEnding(handins.FirstName(name))
	}
	return hasEnding(name, ".script", ".steps")
}

// isField needs more than that the text parses as one, since "alpha" is a row of five mines.
func (set FieldSet) isField(file textfile.File) bool {
	if isNamedAsScript(file.Name) {
		return false
	}
	if homework.IsLink(file) {
		return true
	}
	field, err := mines.ParseField(file)
	if err != nil || isMostlyCommands(file.Text) {
		return false
	}
	wasSet := slices.ContainsFunc(set, func(given Field) bool { return given.Field.String() == field.String() })
	return wasSet || hasEnding(file.Name, ".field") || strings.Count(file.Text, ".") > 1
}

// isMostlyCommands counts slips of the keyboard as commands too.
func isMostlyCommands(text string) bool {
	const enough = 200
	words, commands := 0, 0
	for word := range strings.FieldsSeq(mines.WithoutRemarks(text)) {
		if mines.LooksLikeScript(textfile.File{Text: word}) {
			commands++
		}
		words++
		if words == enough {
			break
		}
	}
	return commands*2 > words
}

// byPreference puts first the file that is most surely meant for its field, and then the newest.
func byPreference(a, b *candidate) int {
	last := func(a, b bool) int { return cmp.Compare(count(a), count(b)) }
	return cmp.Or(
		last(a.doubtful, b.doubtful),
		cmp.Compare(a.Age, b.Age),
		last(a.unnamed, b.unnamed),
		cmp.Compare(len(a.fields), len(b.fields)),
		last(b.exact, a.exact),
		last(a.isReport, b.isReport),
		cmp.Compare(b.Upload, a.Upload),
		last(a.byFolder, b.byFolder),
		cmp.Compare(copyNumber(b.Name), copyNumber(a.Name)),
		cmp.Compare(len(a.Name), len(b.Name)), // reef.script before reef_old.script
	)
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// copied matches the number that a browser or a site gives to a later file of the same name.
var copied = regexp.MustCompile(`\((\d{1,2})\)$|-(\d{1,2})$`)

func copyNumber(name string) int {
	number, _ := strconv.Atoi(strings.Trim(copied.FindString(stemOf(name)), "()-")) // 0 where there is none
	return number
}
