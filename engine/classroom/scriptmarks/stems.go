package scriptmarks

import (
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"quartet/engine/classroom/handins"
)

// stemOf is a file's name without its ending, and without the .out or .txt that a report or an editor adds to that.
func stemOf(name string) string {
	stem := withoutEnding(name)
	if hasEnding(name, ".out", ".txt") && hasEnding(stem, ".field", ".script", ".steps", ".txt") {
		return stemOf(stem)
	}
	return stem
}

func withoutEnding(name string) string {
	ending := path.Ext(name)
	if ending == name || !strings.ContainsFunc(ending, unicode.IsLetter) { // level1.2 has none
		return name
	}
	return strings.TrimSuffix(name, ending)
}

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

// fold ignores case, and what uploading makes of a space.
func fold(name string) string { return spaces.Replace(strings.ToLower(norm.NFC.String(name))) }

var spaces = strings.NewReplacer(" ", "_", "+", "_", "%20", "_")

// squash leaves a name's letters and digits, since sites and students change what stands between them.
func squash(name string) string { return strings.Join(handins.Words(name), "") }

// fieldsOf returns the fields that a file is named for. The number that Canvas may have added is left out, unless
// a stem needs it: level-1 is a field's own name, and 2-1 is for the field 2 alone.
func (set FieldSet) fieldsOf(file handins.File) (fields []int, byFolder bool) {
	fields, byFolder = set.namedBy(file.Name)
	if file.Upload > 0 && len(fields) > 1 {
		first, _ := set.namedBy(handins.FirstName(file.Name))
		if len(first) == 1 && slices.Contains(fields, first[0]) {
			return first, byFolder
		}
	}
	return fields, byFolder
}

// namedBy returns the fields that a path names: by the file's name, or else by the nearest folder's.
func (set FieldSet) namedBy(name string) (fields []int, byFolder bool) {
	folder, file := path.Split(name)
	names := append(strings.Split(folder, "/"), stemOf(file))
	if !hasEnding(file, ".script", ".steps", ".txt", ".out") {
		names[len(names)-1] = file // as in answer.reef
	}
	for i, name := range slices.Backward(names) {
		for _, spell := range []func(string) string{fold, squash} {
			if held := set.heldBy(name, spell); held != nil {
				return held, i < len(names)-1
			}
		}
	}
	return nil, false
}

// span is where a stem stands in a name.
type span struct{ field, start, end int }

// heldBy returns the fields whose stems a name holds. A stem that is only part of a longer one there does not count,
// so reef2 is not reef; and whole words come before parts of words, so task_b is b and not a.
func (set FieldSet) heldBy(name string, spell func(string) string) []int {
	name = spell(name)
	var spans []span
	for i, field := range set {
		stem := spell(field.Stem)
		for start := range name {
			if stem != "" && strings.HasPrefix(name[start:], stem) {
				spans = append(spans, span{i, start, start + len(stem)})
			}
		}
	}
	var whole, partial []int
	for _, s := range spans {
		covers := func(other span) bool {
			return other.start <= s.start && s.end <= other.end && other.end-other.start > s.end-s.start
		}
		switch {
		case slices.ContainsFunc(spans, covers):
		case breaksAt(name, s.start) && breaksAt(name, s.end):
			whole = append(whole, s.field)
		default:
			partial = append(partial, s.field)
		}
	}
	if whole != nil {
		return slices.Compact(whole)
	}
	return slices.Compact(partial)
}

// breaksAt reports whether a place in a name is outside any word or number.
func breaksAt(name string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(name[:at])
	after, _ := utf8.DecodeRuneInString(name[at:])
	inWord := unicode.IsLetter(before) && unicode.IsLetter(after)
	inNumber := unicode.IsDigit(before) && unicode.IsDigit(after)
	return !inWord && !inNumber
}

// otherReading returns a field, other than the one chosen, that a name could have been meant for. With the fields
// reef and reef2, that is so of reef_2; and with reef and reef-2, of a reef that Canvas has renamed reef-2.
func (set FieldSet) otherReading(file handins.File, chosen int) (other int, found bool) {
	name := path.Base(file.Name)
	readings := set.heldBy(stemOf(name), squash)
	if file.Upload > 0 {
		readings = append(readings, set.heldBy(stemOf(handins.FirstName(name)), fold)...)
	}
	i := slices.IndexFunc(readings, func(field int) bool {
		return len(set[field].Stem) != len(set[chosen].Stem) && set.overlap(field, chosen)
	})
	if i < 0 {
		return 0, false
	}
	return readings[i], true
}

func (set FieldSet) overlap(a, b int) bool {
	first, second := squash(set[a].Stem), squash(set[b].Stem)
	return strings.Contains(first, second) || strings.Contains(second, first)
}
