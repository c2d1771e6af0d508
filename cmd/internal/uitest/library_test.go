//go:build e2e

package uitest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/library/save"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
)

// mergeManyGames opens an old save through Your games, and waits to be told of it.
func mergeManyGames(t testing.TB, browser *tab, count int) User {
	path := filepath.Join(t.TempDir(), "save.json")
	if err := os.WriteFile(path, scenetest.SaveOfManyGames(count), 0o644); err != nil {
		t.Fatal(err)
	}
	u := browser.visit(t, "")
	upload := browser.MustHandleFileDialog()
	u.Tap("Your games", "Open a backup")
	upload(path)
	u.Expect(fmt.Sprintf("Added %d games", count))
	u.Tap("OK")
	return u
}

func (b *tab) gamesInLocalStorage() int {
	return strings.Count(b.MustEval(`() => localStorage.getItem("quartet/save")`).Str(), `"game/`)
}

func TestBrowserArchivesTheReleasesGamesAndBacksThemUp(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	browser.MustEvalOnNewDocument(`if (navigator.storage) navigator.storage.persist = async () => { globalThis.asked = true; return false }`)
	browser.visit(t, "").Find("Your games")
	browser.MustEval(`(text) => localStorage.setItem("quartet/save", text)`, string(scenetest.SaveOfManyGames(200)))
	u := browser.visit(t, "")
	u.Expect("may erase")
	u.Until("the games to move", func(Outline) bool { return browser.gamesInLocalStorage() < 20 })
	u.Until("the browser to be asked", func(Outline) bool { return browser.MustEval(`() => !!globalThis.asked`).Bool() })

	u = browser.visit(t, "")
	u.Tap("Your games")
	u.Expect("200 in all")
	u.Click(u.Find("Place in the list").At(0.99, 0.5))
	u.Tap("Game 200", "Delete", "Delete for good")
	u.Expect("199 in all")

	u = browser.visit(t, "")
	download := browser.Browser().MustWaitDownload()
	u.Tap("Save everything")
	backup, problem := save.Decode(download(), nil)
	if problem != "" || backup.Entries["game/old1"] != nil || backup.Entries["game/old2"] == nil || backup.Entries["game/old200"] == nil {
		t.Errorf("the backup %s has %d entries", problem, len(backup.Entries))
	}
}

func TestBrowserWithoutIndexedDBKeepsEveryGame(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.MustEvalOnNewDocument(`Object.defineProperty(globalThis, "indexedDB", { value: undefined })`)
	mergeManyGames(t, browser, 250)
	u := browser.visit(t, "")
	u.Tap("Your games")
	u.Expect("250 in all")
}

// noteFirstFrame runs before the page's scripts. The game sets quartetOutline after each frame that paints.
const noteFirstFrame = `{
	let outline = ""
	Object.defineProperty(globalThis, "quartetOutline", {
		get: () => outline,
		set(text) { outline = text; globalThis.firstFrame ??= performance.now() },
	})
}`

// timeLine types a line, and has the page save as it does when it is hidden. The game does both before the handlers return.
const timeLine = `(line) => {
	const start = performance.now()
	for (const key of line) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code: "Digit" + key, bubbles: true }))
	dispatchEvent(new Event("visibilitychange"))
	return performance.now() - start
}`

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkBrowserManyGames compares a library of 10,000 games with an empty one.
func BenchmarkBrowserManyGames(b *testing.B) {
	browsers := [2]*tab{openTab(b, 800, 600, false), openTab(b, 800, 600, false)}
	u := mergeManyGames(b, browsers[1], 10_000)
	for i := range 8 { // so that the save holds nearly as many as it ever does
		browsers[1].MustEval(`(link) => { location.hash = link }`, fmt.Sprintf("game=triangles&tab=Play&title=Later+%d&moves=%s", i, tour.WonGame))
		u.Expect(fmt.Sprint("Later ", i))
	}
	var saves [2]string
	for i, browser := range browsers {
		browser.MustEvalOnNewDocument(noteFirstFrame)
		browser.visit(b, "").Find("Your games")
		saves[i] = browser.MustEval(`() => localStorage.getItem("quartet/save") ?? '{"version":1}'`).Str()
		browser.MustEvalOnNewDocument(fmt.Sprintf(`if (location.host) localStorage.setItem("quartet/save", %q)`, saves[i]))
	}
	var firstFrames, moves [2][]float64
	for b.Loop() {
		for i, browser := range browsers { // in turn, so that a noisy spell falls on both
			u := browser.visit(b, "")
			u.Find("Your games")
			firstFrames[i] = append(firstFrames[i], browser.MustEval(`() => firstFrame`).Num())
			browser.MustEval(`() => { location.hash = "game=triangles&tab=Play&moves=0001" }`)
			u.Find("Board")
			for _, line := range strings.Split(tour.WonGame, ",")[1:] {
				moves[i] = append(moves[i], browser.MustEval(timeLine, line).Num())
			}
			u.Expect("wins 12–6")
			browser.MustNavigate("about:blank")
		}
	}
	for name, times := range map[string][2][]float64{"first-frame": firstFrames, "move": moves} {
		b.ReportMetric(median(times[0]), name+"-ms")
		b.ReportMetric(median(times[1])/median(times[0]), name+"-ratio")
	}

	u = browsers[1].visit(b, "")
	list := u.Find("Your games")
	start := time.Now()
	u.Click(list.At(0.5, 0.5))
	u.Expect("10008 in all")
	b.ReportMetric(time.Since(start).Seconds(), "listing-s")
}

// BenchmarkWindowManyGames compares the desktop's time to its first frame with 10,000 games and with none.
func BenchmarkWindowManyGames(b *testing.B) {
	display, err := NewDisplay(1280, 900)
	if err != nil {
		b.Fatal(err)
	}
	defer display.Close()
	homes := [2]string{b.TempDir(), b.TempDir()}
	scenetest.FillFolder(b, save.Folder(filepath.Join(homes[1], "quartet")))
	var seconds [2][]float64
	for b.Loop() {
		for i, home := range homes {
			start := time.Now()
			window, err := display.Open(gameBinary(), home)
			if err != nil {
				b.Fatal(err)
			}
			window.Close()
			seconds[i] = append(seconds[i], window.FirstSeen.Sub(start).Seconds())
		}
	}
	b.ReportMetric(median(seconds[0]), "first-frame-s")
	b.ReportMetric(median(seconds[1])/median(seconds[0]), "first-frame-ratio")
}
