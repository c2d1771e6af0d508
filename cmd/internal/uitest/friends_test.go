//go:build e2e

package uitest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"quartet/engine/triangles"
	"quartet/scenes/app/contract"
)

// friends are a window that hosts, and a phone that has only its links. The window has the first seat.
type friends struct {
	t       *testing.T
	window  *hostWindow
	phone   User
	browser *tab
}

func TestAWindowHostsAPhoneInEveryGame(t *testing.T) {
	f := &friends{t: t, browser: openTab(t, 390, 844, true)}
	f.phone = User{f.browser, t}
	f.browser.losesHost = true
	f.window = openHostWindow(t, "--link", "#game=triangles&tab=Play&size=3x3")

	f.playTriangles()
	f.playRace()
	f.playDraft()
	f.playRPS()
	for _, u := range f.seats() {
		u.Tap("Your games")
		u.Expect("Triangles", "Mine clearing: Race", "Boxes: Draft", "Ann wins the match, 2–0")
		u.Until("four games of two devices", func(o Outline) bool { return strings.Count(strings.Join(o.Text, " "), "Ann against") == 4 })
	}
}

func (f *friends) seats() [2]User { return [2]User{f.window.User, f.phone} }

// join has the phone scan the QR code in the window, which must be the link that is written beside it.
func (f *friends) join() {
	f.t.Helper()
	f.window.Expect("Waiting for your friend")
	written := regexp.MustCompile(`http://127\.0\.0\.1:\d+/#room=\w+`)
	var link string
	f.window.Until("a QR code of the link", func(o Outline) bool {
		link = written.FindString(strings.Join(o.Text, " "))
		scanned, err := qr.Decode(f.window.Screenshot())
		return err == nil && scanned == link
	})
	f.browser.MustNavigate(link)
	f.expectBothHere()
}

func (f *friends) expectBothHere() {
	f.t.Helper()
	f.phone.Expect("Ann is here")
	f.window.Expect("is here")
}

func (f *friends) reloadPhone() {
	f.t.Helper()
	f.browser.reload()
	f.expectBothHere()
}

func (f *friends) restartWindow() {
	f.t.Helper()
	f.window.restart(f.phone)
	f.expectBothHere()
}

// finish waits for both to be told the same result, and takes them to the menu.
func (f *friends) finish(summary string) {
	f.t.Helper()
	for _, u := range f.seats() {
		u.Expect(summary, "is in Your games")
		u.Tap("Menu")
	}
}

func (f *friends) playTriangles() {
	f.window.Tap(contract.InviteLabel, "Your name")
	f.window.Type("Ann")
	f.window.Tap("Invite", "Let them join")
	f.join()
	game, _ := triangles.NewGame(triangles.Size{Rows: 3, Cols: 3})
	for !game.Board().Over() {
		u, line := f.seats()[game.Board().Turn()], game.Board().Legal()[0]
		drawLine(u, game, line)
		game, _ = game.Play(line)
		f.window.Expect(line.String())
		f.phone.Expect(line.String())
		if game.Len() == 2 {
			f.reloadPhone()
			f.restartWindow()
		}
	}
	first, second := game.Board().Score(triangles.First), game.Board().Score(triangles.Second)
	f.finish(fmt.Sprintf("It ended %d–%d", max(first, second), min(first, second)))
}

// playRace hands in two short scripts. They fire nothing, so they fail on any field.
func (f *friends) playRace() {
	f.window.Tap("Mine clearing", "Race", contract.InviteLabel, "Easy", "Next", "Invite")
	f.join()
	f.phone.Tap("north")
	f.phone.Expect("1 north")
	f.reloadPhone()
	f.phone.Expect("1 north")
	f.window.Tap("south")
	for _, u := range f.seats() {
		u.Tap("Hand in", "Hand in anyway")
	}
	f.finish("0 points to 0")
}

func (f *friends) playDraft() {
	f.window.Tap("Boxes", "Draft", contract.InviteLabel, "Invite")
	f.join()
	for pick := range 6 {
		tapToken(f.seats()[pick%2], fmt.Sprint("Token ", pick+1))
		if pick == 2 {
			f.reloadPhone()
		}
	}
	scores := regexp.MustCompile(`Ann scored \S+, and Player 2 scored \S+`)
	told := f.window.Until("the scores", func(o Outline) bool { return scores.MatchString(strings.Join(o.Text, " ")) })
	f.finish(scores.FindString(strings.Join(told.Text, " ")))
}

func (f *friends) playRPS() {
	f.window.Tap("Rock paper scissors", "Friend", "New match", "Rounds")
	f.window.Type("2")
	f.window.Tap(contract.InviteLabel, "Invite")
	f.join()
	f.phone.Tap("Scissors")
	f.window.Expect("has chosen")
	f.reloadPhone()
	f.phone.Expect("You chose scissors")
	f.window.Tap("Rock")
	f.window.Expect("You win the round")
	f.phone.Expect("Ann wins the round")
	f.window.Tap("Paper")
	f.phone.Tap("Rock")
	f.finish("Ann won 2 rounds")
}
