package catalogue_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quartet/engine/catalogue"
	"quartet/engine/challenge"
	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/library/legacy"
	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

// links has one for each kind that a link can hold.
var links = map[string]string{
	"triangles":  "game=triangles&size=5x6&swapped=yes&series=2,1,0&seats=person,perfect&moves=0011,1222",
	"sandbox":    "game=sandbox&field=.../..c/...&script=east%0Agamma&field-name=a.field",
	"homework":   "game=homework&title=The+reef&briefing=By+Friday&field=.../..c/...&name=reef",
	"race":       "game=race&field=.../..c/...&moves=east;delta/gamma",
	"classic":    "game=classic&at=1&moves=1,2.5",
	"draft":      "game=draft&deal=3,7,12&seats=person,greedy&moves=3",
	"machine":    "game=machine&seats=person,machine&rounds=3&machine=0;s0,0,0&moves=rs",
	"strategies": "game=strategies&seats=person,strategies&strategies=random,habit&seed=4",
	"champion":   "game=champion&seats=person,champion&rounds=50&seed=4",
	"friend":     "game=friend&rounds=5&moves=rp,ss",
	"workshop":   "game=workshop&machine=0;r0,1,0;p1,1,0",
}

func TestEveryGameIsCompleteWithNoWindow(t *testing.T) {
	t.Run("links", everyKindInTheManualLoads)
	t.Run("saves", bothSavesLoad)
	t.Run("seats", twoSeatsPlayByText)
	for _, game := range catalogue.Games() {
		t.Run(game.ID, func(t *testing.T) {
			if game.Course == nil {
				t.Skip("it has no lessons")
			}
			t.Parallel()
			today, err := game.Course.Daily(t.Context(), "2027-01-31", daily.Hardest)
			if err != nil || game.Course.Game != game.ID {
				t.Fatal(err, game.Course.Game)
			}
			for _, unit := range slices.Concat(game.Course.Lessons(), game.Course.Puzzles(), []challenge.Unit{today}) {
				judge(t, unit)
			}
		})
	}
}

func findKind(t *testing.T, what string, wanted func(kind.Kind) bool) kind.Kind {
	t.Helper()
	for _, game := range catalogue.Games() {
		if i := slices.IndexFunc(game.Kinds, wanted); i >= 0 {
			return game.Kinds[i]
		}
	}
	t.Fatalf("no kind takes %q", what)
	return kind.Kind{}
}

func load(t *testing.T, record timeline.Record) kind.Content {
	t.Helper()
	content, err := findKind(t, record.Kind, func(k kind.Kind) bool { return k.ID == record.Kind }).Load(t.Context(), record, nil)
	if err != nil {
		t.Fatalf("%s: %v", record.Fragment(), err)
	}
	return content
}

func follow(t *testing.T, text string) kind.Content {
	t.Helper()
	link := timeline.ParseLink(text)
	record, err := findKind(t, text, func(k kind.Kind) bool { return k.Owns(link) }).ReadLink(t.Context(), link)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return load(t, record)
}

func everyKindInTheManualLoads(t *testing.T) {
	manual, err := os.ReadFile("../../docs/links.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "## Kinds")
	table, _, _ = strings.Cut(table, "\n## ")
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(.*?)` \\|").FindAllStringSubmatch(table, -1) {
		documented = append(documented, strings.Split(row[1], "`, `")...)
	}
	if slices.Sort(documented); !slices.Equal(documented, slices.Sorted(maps.Keys(links))) {
		t.Errorf("the manual has the kinds %v", documented)
	}
	for _, link := range links {
		got, want := timeline.ParseLink(follow(t, link).Link([2]string{}).Fragment()), timeline.ParseLink(link)
		if !maps.Equal(got, want) {
			t.Errorf("%v came back as %v", want, got)
		}
	}
	for _, example := range regexp.MustCompile("#(game|position|field|tokens|human)=[^`\n]*").FindAllString(string(manual), -1) {
		follow(t, strings.TrimSuffix(example, "&cpu=..."))
	}
}

func bothSavesLoad(t *testing.T) {
	for name, least := range map[string]int{"save-v1.json": 12, "save-v2.json": 12} {
		data, err := os.ReadFile("../library/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		games := library.Open(&save.Memory{Data: data}, nil, func(trouble string) { t.Error(name, trouble) })
		legacy.Migrate(games)
		if len(games.Cards()) < least {
			t.Errorf("%s has only %d games", name, len(games.Cards()))
		}
		for _, card := range games.Cards() {
			record, _ := games.Game(card.ID)
			load(t, record)
		}
	}
}

// twoSeatsPlayByText does what a server would, with no code for any one game.
func twoSeatsPlayByText(t *testing.T) {
	type hosted interface {
		PlayAs(side int, move string) error
		ResultOf(line int) kind.Result
		Public() timeline.Record
	}
	for _, c := range []struct {
		link, turns, moves string
		winner             int
	}{
		{"game=draft&deal=2,3,6", "0:3 1:2 0:1", "3,2,1", 0},
		{"game=race&field=.../..c/...", "1:gamma 0:-", "-/gamma", 1},
		{"game=friend&rounds=1", "1:p 0:r", "rp", 1},
	} {
		game := follow(t, c.link).(hosted)
		for turn := range strings.FieldsSeq(c.turns) {
			if err := game.PlayAs(int(turn[0]-'0'), turn[2:]); err != nil {
				t.Fatalf("%s, %s: %v", c.link, turn, err)
			}
		}
		if result := game.ResultOf(0); !result.Over || result.Leader != c.winner || game.Public().Moves != c.moves {
			t.Errorf("%s ended %+v, as %s", c.link, result, game.Public().Fragment())
		}
	}
}

// judge follows the hints through each step of a unit, and checks that this earns it a star.
func judge(t *testing.T, unit challenge.Unit) {
	records := library.Open(new(save.Memory), nil, func(trouble string) { t.Error(trouble) })
	sitting := challenge.Sit(records, unit)
	for i, step := range unit.Steps {
		load(t, step.Start)
		sitting.GoTo(i)
		attempt := sitting.Attempt()
		if wrong, err := attempt.Answer(t.Context(), "nonsense"); err == nil && wrong.Verdict().Standing == challenge.Right {
			t.Errorf("%s, step %d, takes nonsense", unit.ID, i+1)
		}
		for answers := 0; attempt.Verdict().Standing != challenge.Right; answers++ {
			hint, err := attempt.Hint(t.Context(), 0)
			if err == nil {
				attempt, err = attempt.Answer(t.Context(), hint.Answer)
			}
			if err != nil || hint.Text == "" || attempt.Verdict().Standing == challenge.Wrong || answers > 50 {
				t.Fatalf("%s, step %d: the hint %+v leads to %+v, %v", unit.ID, i+1, hint, attempt, err)
			}
			sitting.Note(attempt, attempt.Verdict())
			if resumed := sitting.Attempt(); resumed.Work() != attempt.Work() || resumed.Verdict().Standing != attempt.Verdict().Standing {
				t.Fatalf("%s, step %d: the work %q goes on as %q", unit.ID, i+1, attempt.Work(), resumed.Work())
			}
		}
	}
	if unit.Stars(records) == 0 {
		t.Errorf("%s earned no star", unit.ID)
	}
}
