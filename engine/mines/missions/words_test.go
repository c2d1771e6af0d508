package missions

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen")

// inDigits returns some words in lower case, with their numbers in digits.
func inDigits(words string) string {
	return regexp.MustCompile(`[a-z]+`).ReplaceAllStringFunc(strings.ToLower(words), func(word string) string {
		if number := slices.Index(numberWords, word); number >= 0 {
			return strconv.Itoa(number)
		}
		return word
	})
}

// truths lists the phrases with a number that are true of a mission. Of two that overlap, the longer is first.
func truths(t *testing.T, m Mission) (phrases []string) {
	say := func(format string, numbers ...any) { phrases = append(phrases, fmt.Sprintf(format, numbers...)) }
	run := bestRun(t, m.Field)
	tally := tallyOf(run)
	say("a move costs %d and a volley %d", mines.MoveCost, mines.VolleyCost)
	say("moves cost at most %d a mine", mines.MoveCap)
	say("patterns reach %d cell", mines.Beta.Offsets()[3].X)
	say("spent on 1 alone")
	say("and 1 par")
	say("can you find %d", m.Par)
	if m.Field.String() == Sample().Field.String() {
		script, _ := mines.ParseScript(textfile.New("sample", assets.SampleScript))
		say("the sample script scores %d", mines.Play(m.Field, script).Score())
	}
	if strings.Contains(m.Briefing, "no deadlines") {
		say("with no deadlines %d volleys would do", tallyOf(bestRun(t, unhurried(m.Field))).Volleys)
	}
	for mine := range m.Field.Mines() {
		say("mine %d km down", mine.Depth)
		say("this mine leaves you %d steps?", mine.Depth)
		if mines.Letter(mine.Depth) == 'A' {
			say("capitals lie %d km down or more", mine.Depth)
		}
	}
	for step, frame := range run.Frames {
		say("%d at once", len(frame.Hit))
		say("%d can be gone in %d steps", tally.Mines-frame.Left, step)
	}
	for _, noun := range []string{"mines", "in a row", "corners", "straight neighbours"} {
		say("%d %s", tally.Mines, noun)
	}
	say("%d volleys?", tally.Volleys)
	say("%d moves make par", tally.Moves)
	return phrases
}

func TestEveryNumberInAMissionsWordsIsTrueOfItsField(t *testing.T) {
	for _, m := range append(slices.Clone(Designed()), Sample(), Generate(1)) {
		words := inDigits(strings.TrimPrefix(m.Title, "Patrol 1") + ". " + m.Briefing)
		rest := regexp.MustCompile(`\b(`+strings.Join(truths(t, m), "|")+`)\b`).ReplaceAllString(words, "")
		if strings.ContainsAny(rest, "0123456789") {
			t.Errorf("%s: the field does not bear out a number in %q", m.ID, rest)
		}
	}
}

func TestNoTwoMissionsShareAnID(t *testing.T) {
	for place, m := range Designed() {
		if Place(m.ID) != place {
			t.Errorf("there are two of %q", m.ID)
		}
	}
}
