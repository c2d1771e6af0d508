package daily

import (
	"testing"

	"quartet/engine/library"
	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

func TestLevelsRiseFromMondayAndSpareEarlierDays(t *testing.T) {
	for day, want := range map[Day]Level{
		"2020-06-07": Ungraded, "2026-12-29": Ungraded, "2026-12-30": Ungraded,
		"2026-12-31": 4, "2027-01-03": Hardest, "2027-01-04": 1, "2027-01-05": 2,
	} {
		if got := day.Level(); got != want {
			t.Errorf("%s has level %d, not %d", day, got, want)
		}
	}
}

func TestAMonthOnFromThe31stSkipsNone(t *testing.T) {
	for months, want := range map[int]Day{-1: "2026-12-01", 0: "2027-01-01", 1: "2027-02-01"} {
		if got := Day("2027-01-31").PlusMonths(months); got != want {
			t.Errorf("%d months on is %s", months, got)
		}
	}
}

func openOn(today Day) *library.Library {
	records := library.Open(new(save.Memory), []library.Award{Award, LateAward}, func(string) {})
	records.LocalTime = today.time
	return records
}

func solve(records *library.Library, day Day, stars int) {
	records.Grant(timeline.Own, Claim(records, day, "rps", stars))
}

func TestWhatCountsForAStreak(t *testing.T) {
	const day Day = "2027-01-10"
	for _, c := range []struct {
		openedAfter []int
		solvedAfter int
		counts      bool
	}{
		{[]int{0}, 0, true}, {[]int{0}, 1, true}, {[]int{0}, 2, false},
		{[]int{1}, 1, false}, {[]int{0, 1}, 1, false}, {nil, 1, false}, {[]int{30}, 30, false},
	} {
		records := openOn(day)
		for _, days := range c.openedAfter {
			records.LocalTime = day.Plus(days).time
			NoteOpened(records, day, "rps")
		}
		records.LocalTime = day.Plus(c.solvedAfter).time
		solve(records, day, 2)
		if Stars(records, day, "rps") != 2 || (Streak(records, day) == 1) != c.counts || Late(records, day, "rps") == c.counts {
			t.Errorf("%+v gives %d stars and a streak of %d", c, Stars(records, day, "rps"), Streak(records, day))
		}
	}
}

func TestBetterStarsWonLateKeepTheStreak(t *testing.T) {
	records := openOn("2027-01-10")
	solve(records, "2027-01-10", 1)
	records.LocalTime = Day("2027-01-11").time
	solve(records, "2027-01-10", 3)
	if stars, streak := Stars(records, "2027-01-10", "rps"), Streak(records, "2027-01-11"); stars != 3 || streak != 1 {
		t.Errorf("%d stars, and a streak of %d", stars, streak)
	}
}

func TestAMergedBackupMendsNoStreak(t *testing.T) {
	theirs := openOn("2027-01-10")
	NoteOpened(theirs, "2027-01-10", "rps")
	solve(theirs, "2027-01-09", 3)
	backup, err := theirs.Everything(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	ours := openOn("2027-01-11")
	if _, err := ours.Merge(t.Context(), backup); err != nil {
		t.Fatal(err)
	}
	ours.TakeNews()
	solve(ours, "2027-01-10", 3)
	solve(ours, "2027-01-11", 3)
	if stars, streak := Stars(ours, "2027-01-09", "rps"), Streak(ours, "2027-01-11"); stars != 3 || streak != 1 {
		t.Errorf("%d stars, and a streak of %d", stars, streak)
	}
}
