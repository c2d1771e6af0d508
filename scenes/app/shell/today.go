package shell

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/library/daily"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Today implements contract.Env.
func (a *App) Today() daily.Day { return daily.Of(a.Clock()) }

func (a *App) noticeMidnight() {
	if today := a.Today(); today != a.day {
		a.day = today
		a.stage.Invalidate()
	}
}

// teachers returns the games that have lessons and a daily challenge.
func (a *App) teachers() []contract.Game {
	return slices.DeleteFunc(slices.Clone(a.games), func(game contract.Game) bool { return game.Course == nil })
}

// teach opens a game at a lesson or a puzzle, if it has that one.
func (a *App) teach(game, id string) bool {
	teacher, teaches := a.Open(game).(contract.Teacher)
	return teaches && teacher.Teach(id)
}

// leftOn returns the games whose challenge for a day is still to be done.
func (a *App) leftOn(day daily.Day) []contract.Game {
	return slices.DeleteFunc(a.teachers(), func(game contract.Game) bool { return daily.Stars(a.library, day, game.ID) > 0 })
}

// starsOn adds up a day's stars, and reports whether the day counts for a streak.
func (a *App) starsOn(day daily.Day) (stars int, inTime bool) {
	for _, game := range a.teachers() {
		stars += daily.Stars(a.library, day, game.ID)
		inTime = inTime || daily.InTime(a.library, day, game.ID)
	}
	return stars, inTime
}

func (a *App) todayButton() ui.Button {
	label := "Today's four"
	if done := len(a.teachers()) - len(a.leftOn(a.Today())); done > 0 {
		label += fmt.Sprintf(": %d done", done)
	}
	if streak := daily.Streak(a.library, a.Today()); streak > 0 {
		label += fmt.Sprintf(" · %d-day streak", streak)
	}
	return ui.Button{ID: "today", Label: label, Keys: ui.Keys("t"), OnTap: a.ShowToday}
}

func (a *App) openDaily(game contract.Game, day daily.Day) {
	a.Open(game.ID).(contract.Teacher).Challenge(day)
}

// ShowToday implements contract.Env.
func (a *App) ShowToday() {
	a.Show(&ui.Dialog{Title: "Today's four", Width: 720, Body: a.buildToday, Actions: func() []ui.Button {
		past := ui.Button{Label: "Calendar", Keys: ui.Keys("c"), OnTap: func() { a.showCalendar(a.Today()) }}
		return append([]ui.Button{past}, a.dayButtons(a.Today())...)
	}})
}

// DayButton implements contract.Env.
func (a *App) DayButton(day daily.Day, game string) ui.Button {
	if day >= a.Today() || day == a.Today().Plus(-1) && daily.InTime(a.library, day, game) {
		return ui.Button{Label: "Today's four", OnTap: a.ShowToday}
	}
	return ui.Button{Label: "That day's four", OnTap: func() {
		a.showCalendar(day)
		a.Show(a.dayDialog(day))
	}}
}

// dayDialog returns the four of a day in the calendar.
func (a *App) dayDialog(day daily.Day) *ui.Dialog {
	return &ui.Dialog{
		Title: day.Spoken(), Width: 720,
		Body: func(n *graph.Node) float64 {
			words := hardnessOf(day)
			if day < a.Today() {
				words += " This day is over: what you solve now earns its stars, but does not count for a streak."
			}
			return a.buildFour(n, day, words)
		},
		Actions: func() []ui.Button { return a.dayButtons(day) },
	}
}

func (a *App) dayButtons(day daily.Day) []ui.Button {
	left := a.leftOn(day)
	share := ui.Button{Label: "Copy result", Keys: ui.Keys("Ctrl+C"), Disabled: len(left) == len(a.teachers()), OnTap: func() {
		a.Copy(a.resultOn(day), "Copied your stars. They give no answer away.")
	}}
	if len(left) == 0 {
		share.Look = ui.Primary
		return []ui.Button{share}
	}
	return []ui.Button{share, ui.EnterButton("Play the next", func() { a.openDaily(left[0], day) })}
}

// hardnessOf says how hard a day is, as a sentence.
func hardnessOf(day daily.Day) string {
	level := day.Level()
	if level == daily.Ungraded {
		return "Mixed hardness."
	}
	return fmt.Sprintf("%s is %s: hardness %d of %d.", day.Format("Monday"), strings.ToLower(level.String()), level, daily.Hardest)
}

func (a *App) buildToday(n *graph.Node) float64 {
	today := a.Today()
	streak := "Everyone has the same four. Solve one a day to build a streak."
	if days := daily.Streak(a.library, today); days > 0 {
		streak = fmt.Sprintf("Your streak is %s. Solve one a day to keep it going.", wording.Count(days, "day"))
	}
	return a.buildFour(n, today, today.Spoken()+". "+hardnessOf(today)+" "+streak+a.yesterdaysStars())
}

// buildFour puts a day's challenges under some words, and returns the height.
func (a *App) buildFour(n *graph.Node, day daily.Day, words string) float64 {
	const rowHeight = 76
	r, games := n.Bounds, a.teachers()
	r.CutTop(n.Paragraph(words, r, ui.Body), ui.Gap)
	columns := ui.Either(r.W > 600, 2, 1)
	rows := (len(games) + columns - 1) / columns
	for i, cell := range r.CutTop(float64(rows)*(rowHeight+ui.Gap)-ui.Gap, 0).Grid(columns, rows, ui.Gap)[:len(games)] {
		a.buildChallenge(n, cell, games[i], day)
	}
	return r.Y - n.Bounds.Y
}

// yesterdaysStars shows that what was won on a challenge that ran past midnight is not lost.
func (a *App) yesterdaysStars() string {
	stars, _ := a.starsOn(a.Today().Plus(-1))
	if stars == 0 {
		return ""
	}
	return " You won " + wording.Count(stars, "star") + " on yesterday's four."
}

func (a *App) buildChallenge(parent *graph.Node, r graph.Rect, game contract.Game, day daily.Day) {
	n, stars := parent.Child(game.ID, r), daily.Stars(a.library, day, game.ID)
	n.Behaviour = graph.Behaviour{
		Name: ui.Either(day == a.Today(), "Today: ", "That day: ") + game.Title, Focusable: true, OnTap: func() { a.openDaily(game, day) },
		Description: game.Title + ": " + ui.Either(stars > 0, wording.Count(stars, "star"), "not done"),
	}
	p := ui.Face(n, ui.Corner, ui.Background)
	p.Outline(r, ui.Corner, 2, ui.Either(stars > 0, ui.Good, ui.Rule))
	r = r.Inset(ui.Gap, ui.Gap)
	picture := r.CutLeft(72, 10)
	p.Blend(picture, 10, game.Sky[0], game.Sky[1])
	game.Picture(art.Framed(p, picture), 1)
	title := r.CutTop(24, 0)
	art.Stars(p, title.CutRight(57, 4), stars)
	p.Label(game.Title, title, ui.Strong)
	p.Block(game.Today, r, ui.Note)
}

// resultOn holds stars alone, so it spoils nothing.
func (a *App) resultOn(day daily.Day) string {
	lines := []string{"Quartet, " + day.Spoken()}
	for _, game := range a.teachers() {
		stars := daily.Stars(a.library, day, game.ID)
		line := strings.Repeat("★", stars) + strings.Repeat("☆", daily.Award.Most-stars) + " " + game.Title
		if daily.Late(a.library, day, game.ID) {
			line += " (late)"
		}
		lines = append(lines, line)
	}
	lines = append(lines, "Streak: "+wording.Count(daily.Streak(a.library, a.Today()), "day"), a.address())
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
