package scenes

import (
	"strings"
	"testing"

	"quartet/engine/challenge"
	"quartet/engine/library/daily"
	rpsCourse "quartet/engine/rps/course"
	"quartet/engine/rps/machine"
	"quartet/scenes/app/games"
	"quartet/scenes/dev/scenetest"
)

func winTenRounds(p *scenetest.Player, m machine.Machine) {
	p.Await("Probe it")
	for _, hand := range m.Answer(machine.CrackingRun) {
		p.Type(hand.String()[:1])
	}
	p.Await("Solved")
	p.Wait(0.4)
}

func TestAPastDayEarnsItsStarsAndMendsNoStreak(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setDate(p, "2027-01-04")
	crackToday(p)
	setDate(p, "2027-01-05")
	p.Tap("Today's four · 1-day streak", "Today: Rock paper scissors") // opened, and given up
	p.Await("Probe it")
	p.Tap("Menu")
	setDate(p, "2027-01-06")
	p.Tap("Today's four", "Calendar", "5 January 2027")
	p.Expect("Tuesday is easy: hardness 2 of 7.", "does not count for a streak")
	p.Tap("That day: Rock paper scissors")
	p.Await("Probe it")

	p.Restart()
	setDate(p, "2027-01-06")
	p.Tap("Rock paper scissors")
	winTenRounds(p, machine.Puzzle(20270105, 2))
	p.Tap("That day's four", "Copy result")
	if !strings.Contains(p.Clipboard, "5 January 2027") || !strings.Contains(p.Clipboard, "★★★ Rock paper scissors (late)\nStreak: 0 days") {
		t.Errorf("copied %q", p.Clipboard)
	}
	p.Press("Escape")
	var spoken string
	for _, item := range p.App.Stage().Mirror() {
		spoken += item.Name + "\n"
	}
	for _, want := range []string{
		"4 January 2027. 3 stars, and it counts for a streak. Monday is gentle", "5 January 2027. 3 stars, won late.",
		"6 January 2027. Today, not played.", "7 January 2027. Still to come.",
	} {
		if !strings.Contains(spoken, want) {
			t.Errorf("%q is not among:\n%s", want, spoken)
		}
	}
	p.Press("Escape")
	p.Tap("Menu")
	crackToday(p)
	p.Expect("Today's four: 1 done · 1-day streak")
}

func TestASecondWindowMendsNoStreak(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setDate(p, "2027-01-06")
	p.Tap("Today's four", "Calendar", "5 January 2027", "That day: Rock paper scissors")
	p.Await("Probe it")
	other := p.SecondWindow()
	setDate(other, "2027-01-06")
	other.Tap("Rock paper scissors")
	winTenRounds(other, machine.Puzzle(20270105, 2))
	if records := other.App.Library(); daily.Stars(records, "2027-01-05", "rps") != 3 || daily.Streak(records, "2027-01-06") != 0 {
		t.Error("it did not earn three late stars")
	}
}

func TestTheCalendarGoesByKeyboardAndRefusesTheFuture(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setDate(p, "2027-01-12")
	p.Press("t", "c")
	if p.Has("13 January 2027") || p.Has("Later month") || !p.Has("12 January 2027") {
		t.Error("the calendar does not end at today")
	}
	p.Press("PageDown", "Left", "Right", "Down", "Up", "Left", "Enter")
	p.Expect("4 January 2027", "Monday is gentle")
	p.Press("Escape", "PageUp", "Enter")
	p.Expect("4 December 2026", "Mixed hardness.")
	p.Tap("That day: Rock paper scissors")
	winTenRounds(p, machine.Puzzle(20261204, daily.Ungraded))
}

func TestNoLinkOpensADay(t *testing.T) {
	p := scenetest.Start(t, games.Games()...)
	setDate(p, "2027-01-12")
	p.App.Follow("#scene=rps&learn=today-2027-01-13")
	p.Await("That link is broken")
}

// An older Quartet sets an ungraded challenge on any date, and so may have left work on one that now has a level.
func TestWorkFromAnOlderQuartetOpensOnItsOwnChallenge(t *testing.T) {
	const day daily.Day = "2027-01-31"
	p := scenetest.Start(t, games.Games()...)
	setDate(p, string(day))
	old, _ := rpsCourse.RPS.Daily(t.Context(), day, daily.Ungraded)
	hands := machine.Puzzle(day.Seed(), daily.Ungraded).Answer(machine.CrackingRun)
	begun, err := old.Steps[0].Begin("").Answer(t.Context(), strings.ToLower(hands[0].String()[:1]))
	if err != nil {
		t.Fatal(err)
	}
	p.App.Library().Set("learn/rps/today-"+string(day), challenge.Progress{Work: begun.Work()})
	p.Tap("Today's four", "Today: Rock paper scissors")
	p.Await("1 of 10 wins")
	for _, hand := range hands[1:] {
		p.Type(hand.String()[:1])
	}
	p.Await("Cracked in 10 rounds")
}
