package triangles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/journey"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/kit/ui"
)

const swapNote = "In a rematch the other player starts."

// result is the card that ends a game. It gives the score of the series, once there is one.
func (s *play) result(cards [2]ui.ScoreCard) ui.Result {
	state, names := s.game.State(), s.game.Names()
	card := ui.Verdict(cards, s.game.Result().Leader)
	card.Title, _ = seatingOf(s.game, names).Status(state.Game)
	card.Next = ui.Button{Label: "Rematch", OnTap: s.rematch}
	card.Other = ui.Button{Label: "Review game", OnTap: s.onReview}
	card.Since = s.movedAt
	if s.game.Label().Origin == timeline.Retried {
		card.Detail = "This was a second try, so the first result stands. Its series goes on from Your games."
		return card
	}

	standing := ""
	if series := kinds.Series(s.game.Loaded()); series.Games() > 1 {
		standing = describeSeries(series, names)
	}
	rival, person, is := kinds.RivalIn(s.game.Setup())
	if !is || s.game.Label().Origin != timeline.Own {
		card.Detail = strings.TrimSpace(cmp.Or(standing, swapNote) + " " + s.game.NoAward())
		return card
	}
	step := swapNote
	switch s.game.Result().Leader {
	case person:
		step = s.offerNextRival(&card, rival)
		step = cmp.Or(s.offerNextStop(&card, rival), step)
	case 1 - person:
		step = s.offerLesson(&card, rival)
	default:
		if rival == bots.Perfect { // whose stop asks only for a tie
			step = cmp.Or(s.offerNextStop(&card, rival), step)
		}
	}
	card.Detail = strings.TrimSpace(standing+" "+s.describeRecord(rival)) + "\n" + step
	return card
}

func (s *play) describeRecord(rival bots.Level) string {
	if s.game.State().Board().Size() != triangles.Standard() {
		return "Only 4×4 games count for your record."
	}
	return fmt.Sprintf("You against %s: %s.", rivalName(rival), cmp.Or(describeTally(kinds.TallyAgainst(s.env.Library(), rival)), "counting…"))
}

// playButton begins a game against a level, on the present board.
func (s *play) playButton(level bots.Level) ui.Button {
	seat, size := match.Seat(level), s.game.State().Board().Size()
	return ui.Button{Label: "Play " + kinds.SeatTitle(seat, size), OnTap: func() { s.begin(size, [2]timeline.Seat{timeline.Person, seat}) }}
}

// offerNextRival changes the buttons of a win, and returns a few words on the new one.
func (s *play) offerNextRival(card *ui.Result, beaten bots.Level) string {
	if beaten == bots.Perfect {
		return "There is no stronger rival. " + swapNote
	}
	card.More = []ui.Button{card.Other, card.Next}
	card.Other = ui.Button{Label: "All rivals", OnTap: s.showLadder}
	card.Next = s.playButton(beaten + 1)
	seat, size := match.Seat(beaten+1), s.game.State().Board().Size()
	return fmt.Sprintf("Next rival: %s. %s", kinds.SeatTitle(seat, size), describeSeat(seat, size))
}

// offerNextStop puts the journey's next stop first on the card of a game that passes a rival, and keeps the next rival beside it.
// It returns a few words on that stop, or "" if the card does not lead to one.
func (s *play) offerNextStop(card *ui.Result, beaten bots.Level) string {
	stop := journey.RivalID(match.Seat(beaten))
	onwards, leads := s.journey.Onwards(stop)
	if !leads || s.game.State().Board().Size() != triangles.Standard() {
		return ""
	}
	if onwards.Label != card.Next.Label {
		card.More = append(card.More, card.Other)
		card.Other = card.Next
	}
	card.Next = onwards
	return s.journey.Signpost(stop)
}

// offerLesson is offerNextRival for a loss.
func (s *play) offerLesson(card *ui.Result, rival bots.Level) string {
	card.More = []ui.Button{card.Other, card.Next}
	card.Other = ui.Button{Label: "All rivals", OnTap: s.showLadder}
	if rival > bots.Random {
		card.Other = s.playButton(rival - 1)
	}
	lesson, why, known := s.lessonAfterLoss()
	card.Next = ui.Button{Label: "Take the lesson", Disabled: !known, OnTap: func() { s.onLearn(lesson.ID) }}
	if !known {
		return "Looking through the game for the lesson that will help you most…"
	}
	return fmt.Sprintf("%s “%s”.", why, lesson.Title)
}

// lostToRival reports whether the result card is to offer a lesson.
func (s *play) lostToRival() bool {
	_, person, is := kinds.RivalIn(s.game.Setup())
	result := s.game.Result()
	return is && s.game.Label().Origin == timeline.Own && result.Over && result.Leader == 1-person
}

// lessonAfterLoss returns the lesson that the person's mistake calls for, or else the one that tells against the rival.
// It is known once the analyst has been through the game.
func (s *play) lessonAfterLoss() (lesson challenge.Unit, why string, known bool) {
	rival, person, _ := kinds.RivalIn(s.game.Setup())
	state := s.game.State()
	reviewed, known := s.analyst.reviewOf(state.Game)
	if !known {
		return lesson, "", false
	}
	id, why := rival.Lesson(), "A lesson for this rival:"
	if index, erred := reviewed.Lesson(state.Player(person)); erred {
		mistake := reviewed.Mistakes[index]
		id = course.LessonFor(mistake)
		why = fmt.Sprintf("Line %d cost %s in the end. Its lesson:", index+1, wording.Count(mistake.Lost(), "triangle"))
	}
	all := course.Triangles.Lessons()
	place := slices.IndexFunc(all, func(unit challenge.Unit) bool { return unit.ID == id })
	if place < 0 { // Perfect has no blind spot to teach
		return all[len(all)-1], "The most advanced lesson:", true
	}
	return all[place], why, true
}

func describeSeries(series match.Series, names [2]string) string {
	leader := ui.Either(series.Wins[1] > series.Wins[0], 1, 0)
	score := fmt.Sprintf("%d–%d", series.Wins[leader], series.Wins[1-leader])
	if series.Ties > 0 {
		score += ", with " + wording.Count(int(series.Ties), "tie")
	}
	if series.Wins[0] == series.Wins[1] {
		return "The series is level at " + score + "."
	}
	return names[leader] + " leads the series " + score + "."
}
