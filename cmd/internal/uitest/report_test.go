//go:build e2e

package uitest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/triangles"
)

const nameWithMarkup = "</script><b>&amp"

// playTournament returns the report's address, with the results that it should show.
func playTournament(t *testing.T) (address string, standings []roundrobin.Standing, games []roundrobin.Record) {
	roster := filepath.Join(t.TempDir(), "class.txt")
	if err := os.WriteFile(roster, []byte("best: level perfect\n"+nameWithMarkup+": level greedy\nbroken: exit 3\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	printed, err := exec.Command(filepath.Join(dist, "unpacked", "quartet-cli"), "triangles", "tournament", roster, "--json", "--seed", "1").Output()
	if err != nil {
		t.Fatal(err)
	}
	var results struct {
		Standings []roundrobin.Standing
		Games     []roundrobin.Record
	}
	if err := json.Unmarshal(printed, &results); err != nil {
		t.Fatal(err)
	}
	return "file://" + roster + ".results/report.html", results.Standings, results.Games
}

// reportPage is a tournament's report in a browser.
type reportPage struct{ reader }

func (p reportPage) expectText(selector, want string) {
	p.T.Helper()
	const text = `(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent.replace(/[\u2068\u2069]/g, "")).join("|")`
	if got := p.MustEval(text, selector).Str(); got != want {
		p.T.Fatalf("%s reads %q, want %q", selector, got, want)
	}
}

// expectPosition compares the drawn board and scores with the engine's.
func (p reportPage) expectPosition(game triangles.Game) {
	p.T.Helper()
	var lines []string
	for _, move := range game.Moves() {
		lines = append(lines, []string{"first ", "second "}[move.Player]+move.Line.String())
	}
	const drawn = `() => [...document.querySelectorAll("#lines .rod")].map((line) =>
		line.parentNode.classList[0] + " " + ["y1", "x1", "y2", "x2"].map((end) => line.getAttribute(end) / 100).join("")).join()`
	if got, want := p.MustEval(drawn).Str(), strings.Join(lines, ","); got != want {
		p.T.Fatalf("the board has %s, want %s", got, want)
	}
	scores := fmt.Sprintf("%d|%d", game.Board().Score(triangles.First), game.Board().Score(triangles.Second))
	p.expectText(".score", scores)
	const panes = `() => ["first", "second"].map((side) => document.querySelectorAll("#triangles ." + side + " .pane").length).join("|")`
	if got := p.MustEval(panes).Str(); got != scores {
		p.T.Fatalf("the board has %s triangles, want %s", got, scores)
	}
}

func (p reportPage) expectReplayFits(width, height int) {
	p.T.Helper()
	p.MustSetViewport(width, height, 1, false)
	const fits = `() => [document.documentElement, document.querySelector("dialog")].every((e) => e.scrollWidth <= innerWidth) &&
		document.querySelector("dialog").scrollHeight <= innerHeight`
	if !p.MustEval(fits).Bool() {
		p.T.Fatalf("the replay overflows %dx%d", width, height)
	}
}

func TestTheTournamentReport(t *testing.T) {
	address, standings, games := playTournament(t)
	browser := openTab(t, 1280, 720, false)
	browser.MustNavigate(address).MustWaitLoad()
	p := reportPage{reader{browser, User{browser, t}}}
	p.expectText(".name", "best|"+nameWithMarkup+"|broken")
	p.expectText(".standings tbody td:nth-child(5)", fmt.Sprintf("%d|%d|0", standings[0].RealWins, standings[1].RealWins))
	p.expectText(".standings tbody td:nth-child(8)", "2|2|0")
	p.audit()

	// The top two's first game, by keys.
	record := games[slices.IndexFunc(games, func(r roundrobin.Record) bool { return !r.Forfeit() })]
	game, _ := triangles.ParseGame(record.Lines)
	p.MustElement("#watch").MustClick()
	p.expectText(".player", strings.Join(record.Names[:], "|"))
	for lines := 1; lines <= game.Len(); lines++ {
		p.Keyboard.MustType(input.ArrowRight)
		p.expectPosition(game.Until(lines))
	}
	p.audit()
	p.Keyboard.MustType(input.Home)
	p.expectPosition(game.Until(0))
	p.Keyboard.MustType(input.End, input.ArrowLeft, input.ArrowLeft)
	p.expectPosition(game.Until(game.Len() - 2))
	p.Keyboard.MustType(input.Space)
	p.Timeout(time.Minute).MustElementR("#caption", "wins|A tie")
	p.expectPosition(game)
	p.expectText("#play", "Play")
	p.Keyboard.MustType(input.Escape)

	// A forfeit, from the crosstable.
	p.MustElement(".cross tbody tr:nth-child(2) td:last-child").MustClick()
	p.expectText("#caption", "broken is disqualified: it ended (exit status 3) before it connected. "+nameWithMarkup+" wins by forfeit.")
	p.expectReplayFits(844, 390)
	p.expectReplayFits(390, 844)
	p.audit()
	p.MustElement("#close").MustClick()
	p.audit()
}
