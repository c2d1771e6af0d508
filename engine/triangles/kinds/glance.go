package kinds

import (
	"regexp"

	"quartet/engine/text/textfile"
)

// recordStart matches a line after any remarks, a game of a tournament's journal, or the head of a game's page.
var recordStart = regexp.MustCompile(`^(\s*#.*\n)*\s*(\dx\d:)?\d{4}|^\s*\{.*"lines"|^.* \(Player 1\) against `)

// LooksLikeGame tells at a glance whether a file holds a game. It is true of a broken one too, so that it is Triangles that says what is wrong.
func LooksLikeGame(file textfile.File) bool {
	const glance = 4096 // bytes
	return recordStart.MatchString(file.Text[:min(len(file.Text), glance)])
}
