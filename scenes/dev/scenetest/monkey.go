package scenetest

import (
	"context"
	"flag"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/library"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/shell"
	"quartet/scenes/kit/graph"
)

var (
	monkeyInputs = flag.Int("inputs", 1000, "random inputs in each monkey test")
	monkeySeed   = flag.Uint64("monkey", 1, "the seed of the monkey tests")
	monkeyAgain  = flag.Int("again", 400, "how many of a monkey's inputs are sent a second time, and must do the same")
)

// monkey plays one game at random, and keeps note of all that it must not lose.
type monkey struct {
	*Player
	game    contract.Game
	rng     *rand.Rand
	machine *simulation
	// quit stops the work of the app that is open.
	quit func()
	// lines holds every line of play that has been saved, by game. Editors' work has none.
	lines map[string][]string
	// finished holds each finished game as it was first saved.
	finished map[string]string
	// audited holds each game's card, as it was when it was last checked for that.
	audited   map[string]library.Card
	auditedAt time.Time
	// deleting is set once a deletion has been offered, until the next audit.
	deleting bool
}

// Monkey sends a game seeded random inputs and resizes. It must not panic, and at random moments:
//   - a restart finds the same state in every tab;
//   - a copied link opens the same position in a window with no save;
//   - every game and script that was saved is still in Your games, with every move, and opens;
//   - no finished game has changed;
//   - a backup, merged into an empty library, gives the same library;
//   - building the screen again changes nothing.
//
// A seed gives the same run on any machine, late answers included. To hold that, the run's start is played again on one processor.
func Monkey(t *testing.T, game contract.Game) {
	screens := playAtRandom(t, game, *monkeyInputs)
	t.Logf("the digest of %d screens is %016x", len(screens), screens[len(screens)-1])
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for i, screen := range playAtRandom(t, game, min(*monkeyAgain, *monkeyInputs)) {
		if screen != screens[i] {
			t.Fatalf("the same seed gave another screen after %d inputs: something follows a map's order, math/rand's own "+
				"source, a goroutine that Stage.Go did not start, or what an earlier run has left", i)
		}
	}
}

// playAtRandom returns, for each input, a digest of all the screens so far.
func playAtRandom(t *testing.T, game contract.Game, inputs int) (screens []uint64) {
	simulate(t, *monkeySeed, func(t *testing.T, machine *simulation) {
		m := &monkey{Player: &Player{Host: NewHost(), T: t}, game: game, rng: timeline.Chance(*monkeySeed), machine: machine}
		m.lines, m.finished, m.audited = map[string][]string{}, map[string]string{}, map[string]library.Card{}
		m.App, m.quit = m.open(m.Host)
		defer func() {
			if len(screens) < inputs {
				t.Logf("to see this again, use -monkey %d -inputs %d", *monkeySeed, len(screens)+1)
			}
		}()
		digest := fnv.New64a()
		for i := range inputs {
			m.act()
			outline := m.App.Stage().Outline()
			_, offered := outline.Controls["Delete for good"]
			m.Heard, m.deleting = nil, m.deleting || offered
			if i%25 == 0 {
				m.audit()
			}
			if t.Failed() {
				t.Fatalf("after %d inputs, the screen says %q", i, outline.Text)
			}
			fmt.Fprintln(digest, strings.Join(outline.Text, "\n"), strings.Join(slices.Sorted(maps.Keys(outline.Controls)), "\n"))
			screens = append(screens, digest.Sum64())
		}
		m.restart()
	})
	return screens
}

// act does one thing, and lets a moment pass.
func (m *monkey) act() {
	switch roll := m.rng.IntN(400); {
	case roll == 0:
		m.restart()
	case roll < 3:
		m.followLink()
	case roll < 7:
		m.rebuild()
	case roll < 15:
		m.App.Resize(graph.P(float64(1+m.rng.IntN(4000)), float64(1+m.rng.IntN(2200))), 1+float64(m.rng.IntN(5))/2)
	default:
		Fidget(m.App, m.rng)
	}
	moment := 0.1 * m.rng.ExpFloat64()
	m.machine.pass(moment)
	m.App.Advance(moment)
}

func (m *monkey) open(host *Host) (app *shell.App, quit func()) {
	app = shell.New(NoFiles{host}, host.Disk, []contract.Game{m.game}, m.rng.Uint64())
	quit = m.machine.run(app.Stage())
	app.Resize(Sizes[0], 1)
	m.FailOnClash(app)
	app.Open(m.game.ID)
	return app, quit
}

// takeAnswers lets work go on for some seconds, while the app's own clock stands still.
func (m *monkey) takeAnswers(app *shell.App, seconds float64) {
	m.machine.pass(seconds)
	app.Stage().Advance(0)
}

// settle waits for an app's loading with its clock stopped, so that no computer moves meanwhile.
func (m *monkey) settle(app *shell.App) {
	for app.Loading() {
		m.takeAnswers(app, 0.1)
	}
	m.takeAnswers(app, 0)
	if app.Stage().Outline().Says("About your save") {
		m.T.Errorf("a save was refused: %q", app.Stage().Outline().Text)
	}
}

// state returns a link to what each slot holds.
func (m *monkey) state(app *shell.App) (links []string) {
	tabs := app.Open(m.game.ID).All()
	m.settle(app)
	for _, tab := range tabs {
		for _, slot := range tab.Slots {
			slot.Tick() // as if it were seen, since a first game's chance is saved only then
			links = append(links, slot.Link().Fragment())
		}
	}
	return links
}

func (m *monkey) finishArchiving() {
	for m.App.Archiving() {
		m.takeAnswers(m.App, 0.1)
	}
}

func (m *monkey) restart() {
	m.finishArchiving()
	// A computer's move may arrive at any moment, and another tab on that game has then yet to follow.
	var earlier, before []string
	for earlier == nil || !slices.Equal(earlier, before) {
		earlier, before = before, m.state(m.App)
		m.App.SaveNow()
	}
	m.quit()
	m.App, m.quit = m.open(m.Host)
	if after := m.state(m.App); !slices.Equal(before, after) {
		m.T.Errorf("before a restart\n%.2000s\nand after it\n%.2000s", strings.Join(before, "\n"), strings.Join(after, "\n"))
	}
	ReadArchive(m.App.Library())
	m.checkBackup()
	for _, card := range m.App.Library().Cards() {
		kind := m.kindOf(card)
		record, _ := m.App.Library().Game(card.ID)
		if content, err := kind.Load(context.Background(), record, nil); err != nil || len(kind.Preview(content, card.Persons).Purposes) == 0 {
			m.T.Errorf("%s cannot be opened from Your games: %v", record.Fragment(), err)
		}
	}
}

func (m *monkey) followLink() {
	slot := m.App.Shared()
	if slot == nil {
		return
	}
	link := slot.Link()
	stranger, quit := m.open(NewHost())
	defer quit()
	stranger.Follow("https://example.org/#" + link.Fragment())
	m.settle(stranger)
	if got := stranger.Shared().Link(); position(got) != position(link) {
		m.T.Errorf("the link %.2000s opened as %.2000s", link.Fragment(), got.Fragment())
	}
}

// position leaves out of a link what the window that follows it may put in its own words.
func position(link timeline.Record) string {
	link.Names = [2]string{}
	link.Terms = maps.Clone(link.Terms)
	for term, value := range link.Terms {
		link.Terms[term] = textfile.New("", value).Text
	}
	return link.Fragment()
}

func (m *monkey) rebuild() {
	stage := m.App.Stage()
	m.finishArchiving()
	shown := func() string {
		if slot := m.App.Shared(); slot != nil {
			return m.Saved() + slot.Link().Fragment()
		}
		return m.Saved()
	}
	before, loading := shown(), m.App.Loading()
	stage.Invalidate()
	stage.Frame()
	if after := shown(); after != before {
		m.T.Errorf("a build changed the save or the link from\n%s\nto\n%s", firstDifference(before, after), firstDifference(after, before))
	}
	if m.App.Loading() != loading {
		m.T.Error("a build started or stopped a load")
	}
}

// firstDifference returns the part of a text around the place where another first differs from it.
func firstDifference(text, other string) string {
	const around = 200 // bytes
	at := 0
	for at < min(len(text), len(other)) && text[at] == other[at] {
		at++
	}
	return text[max(0, at-around):min(len(text), at+around)]
}

// audit fails if a game or a move that was saved is gone, unless the user deleted it.
func (m *monkey) audit() {
	m.App.SaveNow()
	const recently = 3 * time.Minute
	games, earlier := m.App.Library(), m.lines
	m.lines = map[string][]string{}
	for _, card := range games.Cards() {
		m.lines[card.ID] = earlier[card.ID]
		if !card.Work && (earlier[card.ID] == nil || card.Date.After(m.auditedAt.Add(-recently))) {
			m.lines[card.ID] = linesOf(games, card.ID)
		}
	}
	for id, lines := range earlier {
		if !games.Has(id) && m.deleting {
			continue
		}
		now := m.lines[id]
		for i, line := range lines {
			if i >= len(now) || !strings.HasPrefix(now[i], line) {
				m.T.Errorf("game %s has lost its line %s", id, line)
			}
		}
		if !games.Has(id) {
			m.T.Errorf("%s has gone from Your games", id)
		}
	}
	m.auditFinished()
	if slot := m.App.Shared(); slot != nil && !m.App.Loading() {
		m.expectListed(slot.Link())
	}
	m.deleting, m.auditedAt = m.Has("Delete for good"), time.Now()
}

// auditFinished fails if anything about a finished game is not as it was: its players, seats, moves or date.
func (m *monkey) auditFinished() {
	games := m.App.Library()
	for _, card := range games.Cards() {
		if card.Work || m.audited[card.ID] == card { // any write changes the card's date
			continue
		}
		m.audited[card.ID] = card
		record, _ := games.Game(card.ID)
		now := fmt.Sprint(card, record)
		if was, finished := m.finished[card.ID]; finished {
			m.T.Errorf("the finished game\n%.2000s\nhas become\n%.2000s", was, now)
		}
		content, _ := m.kindOf(card).Load(context.Background(), record, nil)
		if game, isGame := content.(interface{ Finished() bool }); isGame && game.Finished() {
			m.finished[card.ID] = now
		}
	}
}

func (m *monkey) kindOf(card library.Card) contract.Kind {
	return m.game.Kinds[slices.IndexFunc(m.game.Kinds, func(kind contract.Kind) bool { return kind.ID == card.Kind })]
}

func linesOf(games *library.Library, id string) []string {
	record, _ := games.Game(id)
	lines := []string{record.Moves}
	for _, variation := range record.Variations {
		lines = append(lines, fmt.Sprint(variation.Of, " ", variation.After, " ", variation.Moves))
	}
	return lines
}

// expectListed fails if the screen shows moves that Your games does not hold.
func (m *monkey) expectListed(link timeline.Record) {
	if link.Moves == "" || link.Place != nil {
		return
	}
	for _, lines := range m.lines {
		for _, line := range lines {
			own := line[strings.LastIndexByte(line, ' ')+1:]
			if own != "" && strings.HasSuffix(link.Moves, own) || lagsBehind(link.Moves, own) {
				return
			}
		}
	}
	m.T.Errorf("%.2000s is not in Your games, which has %.2000s", link.Fragment(), fmt.Sprint(m.lines))
}

// lagsBehind reports whether a tab shows the start of a line that another tab has just added to.
func lagsBehind(shown, saved string) bool {
	for end, char := range saved {
		if char == ',' && strings.HasSuffix(shown, saved[:end]) {
			return true
		}
	}
	return false
}
