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

// leftToday returns the games whose challenge is still to be done.
func (a *App) leftToday() []contract.Game {
	return slices.DeleteFunc(a.teachers(), func(game contract.Game) bool { return daily.Stars(a.library, a.Today(), game.ID) > 0 })
}

func (a *App) todayButton() ui.Button {
	label := "Today's four"
	if done := len(a.teachers()) - len(a.leftToday()); done > 0 {
		label += fmt.Sprintf(": %d done", done)
	}
	if streak := daily.Streak(a.library, a.Today()); streak > 0 {
		label += fmt.Sprintf(" · %d-day streak", streak)
	}
	return ui.Button{ID: "today", Label: label, Keys: ui.Keys("t"), OnTap: a.ShowToday}
}

func (a *App) openDaily(game contract.Game) { a.Open(game.ID).(contract.Teacher).Challenge(a.Today()) }

// ShowToday implements contract.Env.
func (a *App) ShowToday() {
	a.Show(&ui.Dialog{Title: "Today's four", Width: 720, Body: a.buildToday, Actions: func() []ui.Button {
		left := a.leftToday()
		share := ui.Button{Label: "Copy result", Keys: ui.Keys("Ctrl+C"), Disabled: len(left) == len(a.teachers()), OnTap: func() {
			a.Copy(a.todaysResult(), "Copied your stars. They give no answer away.")
		}}
		if len(left) == 0 {
			share.Look = ui.Primary
			return []ui.Button{share}
		}
		return []ui.Button{share, ui.EnterButton("Play the next", func() { a.openDaily(left[0]) })}
	}})
}

func (a *App) buildToday(n *graph.Node) float64 {
	const rowHeight = 76
	r, games := n.Bounds, a.teachers()
	streak := "Everyone has the same four. Solve one a day to build a streak."
	if days := daily.Streak(a.library, a.Today()); days > 0 {
		streak = fmt.Sprintf("Your streak is %s. Solve one a day to keep it going.", wording.Count(days, "day"))
	}
	r.CutTop(n.Paragraph(a.Today().Spoken()+". "+streak+a.yesterdaysStars(), r, ui.Body), ui.Gap)
	columns := ui.Either(r.W > 600, 2, 1)
	rows := (len(games) + columns - 1) / columns
	for i, cell := range r.CutTop(float64(rows)*(rowHeight+ui.Gap)-ui.Gap, 0).Grid(columns, rows, ui.Gap)[:len(games)] {
		a.buildChallenge(n, cell, games[i])
	}
	return r.Y - n.Bounds.Y
}

// yesterdaysStars shows that what was won on a challenge that ran past midnight is not lost.
func (a *App) yesterdaysStars() string {
	stars := 0
	for _, game := range a.teachers() {
		stars += daily.Stars(a.library, a.Today().Plus(-1), game.ID)
	}
	if stars == 0 {
		return ""
	}
	return " You won " + wording.Count(stars, "star") + " on yesterday's four."
}

func (a *App) buildChallenge(parent *graph.Node, r graph.Rect, game contract.Game) {
	n, stars := parent.Child(game.ID, r), daily.Stars(a.library, a.Today(), game.ID)
	n.Behaviour = graph.Behaviour{
		Name: "Today: " + game.Title, Focusable: true, OnTap: func() { a.openDaily(game) },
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

// todaysResult holds stars alone, so it spoils nothing.
func (a *App) todaysResult() string {
	lines := []string{"Quartet, " + a.Today().Spoken()}
	for _, game := range a.teachers() {
		stars := daily.Stars(a.library, a.Today(), game.ID)
		lines = append(lines, strings.Repeat("★", stars)+strings.Repeat("☆", daily.Award.Most-stars)+" "+game.Title)
	}
	lines = append(lines, "Streak: "+wording.Count(daily.Streak(a.library, a.Today()), "day"), a.address())
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
