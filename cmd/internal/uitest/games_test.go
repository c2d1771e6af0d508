//go:build e2e

package uitest

import (
	"fmt"
	"regexp"
	"strings"

	"quartet/engine/triangles"
)

// These play each game from the menu to its result with the pointer alone, on any device.

// boardPlace returns a function that finds a row and column of the standard board.
func boardPlace(u User) func(row, col float64) Point {
	grid := u.Find("Grid")
	return func(row, col float64) Point { return grid.At(col/3, row/3) }
}

func clickLine(u User, place func(row, col float64) Point, line triangles.Line) {
	along := func(from, to int) float64 { return 0.7*float64(from) + 0.3*float64(to) }
	u.Click(place(along(line.From.Row, line.To.Row), along(line.From.Col, line.To.Col)))
}

var linesDrawn = regexp.MustCompile(`Lines drawn: (\S+)`)

// shownGame reads the Triangles board that is on a screen.
func shownGame(screen Outline) triangles.Game {
	game, _ := triangles.ParseGame(linesDrawn.FindStringSubmatch(strings.Join(screen.Text, " "))[1])
	return game
}

// drawLine adds a legal line to the game that is on the screen, and waits to see it there.
func drawLine(u User, game triangles.Game, line triangles.Line) {
	grid, size := u.Find("Grid"), game.Board().Size()
	clickLine(u, func(row, col float64) Point { return grid.At(col/float64(size.Cols-1), row/float64(size.Rows-1)) }, line)
	game, _ = game.Play(line)
	u.Expect("Lines drawn: " + game.String())
}

func playTriangles(u User) {
	u.Tap("Triangles", "Two players")
	place := boardPlace(u)
	var game triangles.Game
	for !game.Board().Over() {
		line := game.Board().Legal()[0]
		game, _ = game.Play(line)
		clickLine(u, place, line)
		u.Expect(line.String())
	}
	u.Expect("Player 2 wins 12–6")
	u.Find("Review game") // the board makes way for the card
	expectColour(u, boardPlace(u)(0, 0.5), amber)
	u.Tap("Menu")
}

func playMines(u User) {
	u.Tap("Mine clearing")
	u.Expect("pass (8)")
	u.Tap("Back")
	u.Expect("Step 7 of 8")
	u.Tap("Menu")
}

func playBoxes(u User) {
	u.Tap("Boxes", "Edit tokens", "Clear", "1", "Space", "1", "Space", "2", "Space", "3", "Use these", "Next turn")
	u.Expect("Turn 1 of 4")
	u.Tap("Autoplay")
	u.Expect("Player B wins by 12")
	u.Tap("Menu")
}

func playRPS(u User) {
	u.Tap("Rock paper scissors", "New match", "Fewer States", "Fewer States", "Fewer Rounds", "Start")
	for round := range 9 {
		u.Expect(fmt.Sprintf("Round %d of 9", round+1))
		u.Tap([]string{"Rock", "Paper", "Scissors"}[round%3])
	}
	u.Expect("Won 3, tied 3, lost 3")
	u.Tap("Menu")
}

// tapToken taps twice where a finger's first tap only aims.
func tapToken(u User, token string) {
	u.Tap(token)
	if screen := u.Until("the pick", func(o Outline) bool { return o.Says("Tap again") || o.Controls[token].W == 0 }); screen.Says("Tap again") {
		u.Tap(token)
	}
}

// playOtherTabs plays those that a game does not open on, and then finds them in Your games.
func playOtherTabs(u User) {
	u.Tap("Mine clearing", "Sandbox", "Field", "Fly it", "delta")
	u.Expect("pass (5)")
	u.Tap("Menu", "Boxes", "Draft", "New draft", "Player B: Person", "6 tokens", "Deal")
	for i := range 6 {
		tapToken(u, fmt.Sprint("Token ", i+1))
	}
	u.Expect("Winner")

	u.Tap("Menu", "Rock paper scissors", "Strategies", "Rock")
	u.Expect("Random played")
	u.Tap("Champion", "New match", "Rounds")
	u.Type("2")
	u.Tap("Start", "Rock", "Paper")
	u.Expect("Replay: 2 of 2 rounds")
	u.Tap("Friend", "New match", "Rounds")
	u.Type("1")
	u.Tap("Start", "Rock", "I have it", "Scissors")
	u.Expect("Player 1 wins the match")

	u.Tap("Menu", "Your games")
	u.Expect("Player 1 wins the match, 1–0", "Against the champion", "Boxes: Draft")
	u.Tap("Game 1", "Replay")
	u.Expect("Replay: 0 of 1 round", "Player 1 wins the match")
	u.Tap("Menu")
}

func playEveryGame(u User) {
	for _, play := range []func(User){playTriangles, playMines, playBoxes, playRPS, playOtherTabs} {
		play(u)
	}
}

// playPerfect follows the hints, so it wins 10-8, and then opens the review.
func playPerfect(u User) {
	u.Tap("Triangles", "Computer", "Perfect")
	place, hinted := boardPlace(u), regexp.MustCompile(`Hint: (\d{4}) `)
	for {
		screen := u.Until("a turn", func(o Outline) bool { return o.Controls["Hint"].W > 0 || o.Says("Winner") })
		if screen.Says("Winner") {
			break
		}
		u.Tap("Hint")
		screen = u.Until("the hint", func(o Outline) bool { return o.Says("With best play Player 1 wins 10–8") })
		line, _ := triangles.ParseLine(hinted.FindStringSubmatch(strings.Join(screen.Text, " "))[1])
		clickLine(u, place, line)
		u.Until("the line", func(o Outline) bool { return !o.Says("With best play") })
	}
	u.Expect("Player 1 wins 10–8")
	u.Tap("Review game")
	u.Press("Left")
	u.Expect("made no mistake that a person could have seen", "Line 32 was a best line")
}
