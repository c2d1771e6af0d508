//go:build e2e

package uitest

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"
)

// A rehearsal has so many computer students, who join before anyone else.
const computerStudents = 28

// liveClass is a window that teaches, and two phones, each in a browser of its own.
type liveClass struct {
	t        *testing.T
	teacher  *hostWindow
	phones   [2]User
	browsers [2]*tab
}

func TestAWindowTeachesTwoPhonesEveryActivity(t *testing.T) {
	c := &liveClass{t: t, teacher: openHostWindow(t)}
	for i := range c.phones {
		c.browsers[i] = openTab(t, 390, 844, true)
		c.browsers[i].losesHost = true
		c.phones[i] = User{c.browsers[i], t}
	}
	c.runRace()
	c.runTable()
	c.runTournament()
}

// gather goes on from an activity's dialog. Both phones scan the projector's QR code, and the first round starts.
func (c *liveClass) gather() {
	c.t.Helper()
	c.teacher.Tap("Rehearse")
	asked := c.teacher.Until("the projector", func(o Outline) bool { return o.Says("Join now") || o.Says("Let them join") })
	if asked.Says("Let them join") {
		c.teacher.Tap("Let them join")
	}
	var link string
	c.teacher.Until("a QR code", func(o Outline) bool {
		link, _ = qr.Decode(c.teacher.Screenshot())
		return o.Says("Join now") && strings.HasPrefix(link, "http://127.0.0.1:")
	})
	for i, phone := range c.phones {
		c.browsers[i].MustNavigate(link)
		phone.Expect("You are in")
	}
	c.teacher.Expect("2 students, 28 computers")
	c.teacher.Tap("Start round 1")
}

func (c *liveClass) reveal(round int) {
	c.t.Helper()
	c.teacher.Tap("Reveal this round")
	c.teacher.Expect(fmt.Sprintf("Round %d revealed", round))
	for _, phone := range c.phones {
		phone.Expect(fmt.Sprintf("Round %d is revealed", round), "of 30")
	}
}

// finish ends the class, and checks that the saved file has a row for each student and round.
// It returns what the file says that the phones played, by round.
func (c *liveClass) finish(file string, rounds int) (played [][2]string) {
	c.t.Helper()
	c.teacher.Tap("More", "Finish the class", "Finish")
	c.teacher.Find("Close the class") // which waits until the window has every round
	c.teacher.Tap("Save results")
	c.teacher.Find("File name")
	c.teacher.Type(file)
	c.teacher.Tap("Save")
	c.teacher.Expect("Saved " + file)
	c.teacher.Tap("Close the class")
	for _, phone := range c.phones {
		phone.Tap("Leave")
	}

	const students = computerStudents + len(c.phones)
	rows := readRows(c.t, filepath.Join(c.teacher.home, file))
	if len(rows) != rounds*students {
		c.t.Fatalf("%s has %d rows: %v", file, len(rows), rows)
	}
	played = make([][2]string, rounds)
	for i, row := range rows {
		round, student := i/students, i%students
		onPhone := student >= computerStudents
		if row["round"] != strconv.Itoa(round+1) || row["student"] != strconv.Itoa(student+1) || (row["computer"] == "no") != onPhone {
			c.t.Errorf("row %d of %s is %v", i+1, file, row)
		}
		if onPhone {
			played[round][student-computerStudents] = row["status"] + ": " + row["played"]
		}
	}
	return played
}

// readRows returns each row of a CSV file by the names of its columns.
func readRows(t *testing.T, path string) (rows []map[string]string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\uFEFF"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, column := range lines[0] {
			row[column] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// runRace has both phones write a script that fires nothing, and so fails on any field.
func (c *liveClass) runRace() {
	c.teacher.Tap("Teach", "A mine race", "Minutes to write")
	c.teacher.Type("60") // however slow the machine is, the teacher ends the round
	c.gather()
	c.phones[0].Tap("north")
	c.phones[0].Expect("1 north", "The teacher has this")
	c.browsers[0].reload()
	c.phones[0].Expect("1 north", "The teacher has this")
	c.teacher.restart(c.phones[:]...)
	c.phones[1].Tap("south")
	c.phones[1].Expect("1 south", "The teacher has this")
	c.teacher.Expect("30 of 30 have a script")
	c.teacher.Tap("End this round", "End it anyway")
	c.reveal(1)
	c.teacher.Expect("Par is", "of 30 cleared the field")
	for _, phone := range c.phones {
		phone.Expect("You scored 0. Par is")
	}
	c.teacher.Tap("Play a run", "Par")
	c.teacher.Find("Scores")
	if played := c.finish("race.csv", 1); played[0] != [2]string{"played: fail (0)", "played: fail (0)"} {
		c.t.Errorf("the phones %q", played)
	}
}

// runTable plays two rounds of the prisoner's dilemma. In the second, a phone changes its mind.
func (c *liveClass) runTable() {
	c.teacher.Tap("Teach", "A table")
	c.gather()
	choose := func(phone int, move string) {
		c.phones[phone].Tap(move)
		c.phones[phone].Expect("You chose " + move + ". You can still change it")
	}
	choose(0, "Cooperate")
	choose(1, "Defect")
	c.teacher.Expect("30 of 30 have chosen")
	c.reveal(1)
	c.teacher.Tap("Start round 2")
	choose(0, "Cooperate")
	choose(0, "Defect")
	choose(1, "Cooperate")
	c.teacher.Expect("30 of 30 have chosen")
	c.reveal(2)
	want := [][2]string{{"played: Cooperate", "played: Defect"}, {"played: Defect", "played: Cooperate"}}
	if played := c.finish("table.csv", 2); !slices.Equal(played, want) {
		c.t.Errorf("the phones %q", played)
	}
}

// runTournament has each phone play its game to the end. They may be playing each other.
func (c *liveClass) runTournament() {
	c.teacher.Tap("Teach", "A Triangles tournament", "3×3", "5 min")
	c.gather()
	for phone := c.nextToDraw(); phone != nil; phone = c.nextToDraw() {
		game := shownGame(phone.Look())
		drawLine(*phone, game, game.Board().Legal()[0])
	}
	var screens [2]Outline
	for i, phone := range c.phones {
		screens[i] = phone.Look()
	}
	c.reveal(1) // the round ends by itself, once the computers have finished too

	wholeGame := regexp.MustCompile(`^played: (won|tied|lost) \d–\d$`)
	earnings := map[string]string{"won": "You earn 1 point", "tied": "You earn half a point", "lost": "You earn no point"}
	for i, played := range c.finish("tournament.csv", 1)[0] {
		outcome := wholeGame.FindStringSubmatch(played)
		if outcome == nil || !screens[i].Says(earnings[outcome[1]]) {
			c.t.Errorf("the file says %q of a phone that said %q", played, screens[i].Text)
		}
	}
}

// nextToDraw waits for a phone whose turn it is. It returns nil once the host has told both their results.
func (c *liveClass) nextToDraw() (next *User) {
	c.teacher.Until("a phone's turn, or both results", func(Outline) bool {
		results := 0
		for _, phone := range c.phones {
			switch screen := phone.Look(); {
			case screen.Controls["Board"].W > 0:
				next = &phone
			case screen.Says("You earn"):
				results++
			}
		}
		return next != nil || results == len(c.phones)
	})
	return next
}
