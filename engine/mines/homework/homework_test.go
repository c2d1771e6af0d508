package homework

import (
	"fmt"
	"strings"
	"testing"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

func TestAHomeworkComesBackFromItsLink(t *testing.T) {
	field, _ := mines.ParseField(textfile.New("", "...\n..c\n...\n"))
	const want = "game=homework&title=The+reef&briefing=By+Friday.%0AAlone.&field=.../..c/...&name=my%5Freef"
	link := New(field, " The  reef", "By Friday. \nAlone.\n", "my reef").Record().Fragment()
	record, _ := timeline.ParseLink(link).Record(BriefingTerm, FieldTerm, NameTerm)
	again, err := Read(record)
	if err != nil || link != want || again.Record().Fragment() != want {
		t.Errorf("the link %s gives %+v, %v", link, again, err)
	}
}

func TestABrokenRecordIsRefused(t *testing.T) {
	for want, terms := range map[string]timeline.Terms{
		"all of the link was copied": {FieldTerm: "..c"},
		"is even":                    {FieldTerm: ".c", NameTerm: "reef"},
		"at most 2000":               {FieldTerm: "..c", NameTerm: "reef", BriefingTerm: strings.Repeat("é", LongestBriefing+1)},
	} {
		_, err := Read(timeline.Record{Setup: timeline.Setup{Terms: terms}})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFieldsInLinks(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.org/#game=homework&title=A&field=.b./.../...&name=reef\n": "reef: .b.\n...\n...\n",
		"#field=kkk&title=A":               ": kkk\n",
		"#game=homework&title=A&field=.b.": "cut short",
		"#field=kk":                        "damaged",
		"#field=%zz":                       "damaged",
	} {
		file := textfile.New("link", text)
		field, name, err := ReadLink(file)
		if got := fmt.Sprint(name, ": ", field, err); !IsLink(file) || !strings.Contains(got, want) {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestANameIsSafeEverywhere(t *testing.T) {
	for text, want := range map[string]string{
		"reef": "reef", "Lab-1": "Lab-1", `..\..//etc/passwd`: "etc_passwd", "--help": "help", "a; rm *": "a_rm",
		"CON": "CON_homework", "作业": "homework", "a\x00\u202eb": "a_b", strings.Repeat("abc ", 20): strings.Repeat("abc_", 9) + "abc",
	} {
		if got := SafeName(text); got != want || SafeName(got) != got {
			t.Errorf("%q gives %q, and then %q", text, got, SafeName(got))
		}
	}
}

func TestALongTitleGivesANameOfWholeWords(t *testing.T) {
	if got := NameOfTitle("Übung 3: the great reef north of the harbour"); got != "ubung_3_the_great_reef" {
		t.Errorf("the name is %q", got)
	}
}
