//go:build e2e

package uitest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/boxes/draft"
	"quartet/engine/library/daily"
	"quartet/engine/mines/missions"
	minesolver "quartet/engine/mines/solver"
	"quartet/engine/rps/machine"
	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

func TestWindowTeaches(t *testing.T) {
	u, _ := openWindow(t, t.TempDir())
	learnEverything(u)
}

func TestBrowserTeachesByTouch(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	learnEverything(browser.visit(t, ""))
	browser.visit(t, "").Expect("Today's four: 4 done")
}

func learnEverything(u User) {
	takeFirstLessons(u)
	u.Tap("Triangles", "The path", "More puzzles", "Leave the last two", "Puzzle 9")
	drawBestLines(u, "Next puzzle")
	u.Expect("Solved", "3 stars")
	u.Tap("Menu")
	doTodaysFour(u)
}

// drawBestLines plays a Triangles exercise until a button offers to go on.
func drawBestLines(u User, onwards string) {
	var search solver.Solver
	for {
		screen := u.Until("a turn", func(o Outline) bool { return o.Controls["Board"].W > 0 || o.Controls[onwards].W > 0 })
		if screen.Controls[onwards].W > 0 {
			return
		}
		game := shownGame(screen)
		line, _ := review.Plainest(context.Background(), &search, game.Board())
		drawLine(u, game, line)
	}
}

func takeFirstLessons(u User) {
	u.Tap("Triangles: lesson 1")
	for step := range 2 {
		u.Expect(fmt.Sprintf("Step %d of 3", step+1))
		drawBestLines(u, "Next")
		u.Tap("Next")
	}
	u.Expect("Step 3 of 3")
	drawBestLines(u, "Next puzzle")
	for _, taps := range [][]string{
		{"Mine clearing: lesson 1", "beta", "Try again", "alpha", "Next", "delta", "Next", "east", "beta"},
		{"Boxes: lesson 1", "Box 4", "Try again", "Box 1", "Next", "Box 2", "Next", "Box 3"},
		{"Rock paper scissors: lesson 1", "Paper", "Try again", "Rock", "Next", "State 2", "Next", "Paper", "Rock", "Scissors", "Paper"},
	} {
		u.Tap("Menu")
		u.Tap(taps...)
		u.Expect("Lesson done")
	}
	u.Tap("Menu")
	u.Expect("1 of 12 lessons done", "1 of 4 lessons done", "1 of 3 lessons done", "1 of 6 lessons done")
}

// doTodaysFour works the answers out here from the date on the screen, so it also shows that the game sets the same challenges.
func doTodaysFour(u User) {
	u.Tap("Today's four")
	screen := u.Until("the date", func(o Outline) bool { return o.Says("Everyone has the same") })
	date, err := time.Parse("2 January 2006", regexp.MustCompile(`\d+ \w+ \d{4}`).FindString(strings.Join(screen.Text, " ")))
	u.check(err)
	day := daily.Of(date)

	u.Tap("Play the next")
	drawBestLines(u, "Today's four")
	u.Tap("Today's four", "Play the next")
	flyBestScript(u, missions.OfDay(day, day.Level()))
	u.Tap("Today's four", "Play the next")
	winDraft(u, day)
	u.Tap("Today's four", "Play the next")
	for round, hand := range machine.Puzzle(day.Seed(), day.Level()).Answer(machine.CrackingRun) {
		u.Tap([]string{"Rock", "Paper", "Scissors"}[hand])
		u.Until("the win", func(o Outline) bool { return o.Says(fmt.Sprint(round+1, " of 10 wins")) || o.Says("Solved") })
	}
	u.Tap("Today's four")
	u.Expect("Triangles: 3 stars", "Mine clearing: 3 stars", "Boxes: 3 stars", "Rock paper scissors: 3 stars", "Your streak is 1 day")
	u.Tap("Close", "Menu")
	u.Expect("Today's four: 4 done · 1-day streak")
}

func flyBestScript(u User, mission missions.Mission) {
	best, err := minesolver.Solve(context.Background(), mission.Field)
	u.check(err)
	u.Expect("Challenge of")
	for i, step := range best.Script {
		if i > 0 {
			u.Tap("End the step")
		}
		for _, action := range step {
			u.Tap(action.String())
		}
	}
	u.Expect("Perfect!")
}

func winDraft(u User, day daily.Day) {
	game, err := draft.Puzzle(context.Background(), day.Seed(), day.Level())
	for u.check(err); !game.Over(); {
		pick := draft.Perfect.Choose(game.Options(), nil).Index
		if token := fmt.Sprint("Token ", pick+1); len(game.Picks())%2 == 0 {
			tapToken(u, token)
		}
		game, _ = game.Pick(pick)
	}
	u.Expect("You win by")
}

// BenchmarkBrowserReview times a link to a game of random lines, which has the most mistakes, until its summary is on the screen.
func BenchmarkBrowserReview(b *testing.B) {
	browser, chance := openTab(b, 800, 600, false), rand.New(rand.NewPCG(1, 0))
	var seconds []float64
	for b.Loop() {
		var game triangles.Game
		for legal := game.Board().Legal(); len(legal) > 0; legal = game.Board().Legal() {
			game, _ = game.Play(legal[chance.IntN(len(legal))])
		}
		u := browser.visit(b, "")
		u.Find("Triangles")
		start := time.Now()
		browser.MustEval(`(lines) => { location.hash = "position=" + lines }`, game.String())
		u.Expect("the line to learn from")
		seconds = append(seconds, time.Since(start).Seconds())
	}
	b.ReportMetric(slices.Max(seconds), "slowest-s")
}
