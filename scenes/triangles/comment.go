package triangles

import (
	"slices"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/review"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// comment is what Review's coach says of the position that is shown.
type comment struct {
	// banner, if set, stands over the board.
	banner string
	// summary is about the whole game, where that adds to the text.
	caption, summary, text string
	counts                 []namedCount
	buttons                []ui.Button
}

type namedCount struct {
	name string
	board.Count
}

// countOf returns the count of a mistake's Punishment or Remedy.
func countOf(mistake *review.Mistake, moves []triangles.Move) board.Count {
	return board.Count{Turns: mistake.Count(moves), Later: mistake.Later(moves)}
}

// pointing is a turn of one of a comment's counts. Turns count from 1, so the zero value points at none.
type pointing struct{ count, turn int }

func (s *reviewTab) comment() comment {
	whole, shown := wholeLine(s.game), s.game.Shown()
	reviewed, known := s.analyst.reviewOf(whole)
	moment, hasMoment := s.moment()
	atMoment := hasMoment && moment == shown
	switch {
	case whole.Len() == 0:
		return comment{text: "Play a game to review it, or paste one under Lines."}
	case !known:
		return comment{text: "Working it out…"}
	case shown > 0 && s.analyst.mistake(whole, shown-1) != nil:
		return s.onMistake(reviewed, s.analyst.mistake(whole, shown-1), atMoment)
	case atMoment:
		return s.onLostOpening(reviewed)
	}
	return s.onLine(reviewed, hasMoment)
}

func (s *reviewTab) onMistake(reviewed review.Review, mistake *review.Mistake, atMoment bool) comment {
	seats, index := s.seating(), mistake.Before.Len()
	said := comment{banner: mistake.Title(), caption: "A mistake by " + seats.Name(mistake.Player()), text: blame(mistake) + " " + seats.Reason(mistake)}
	switch {
	case atMoment:
		said.caption = "The moment to learn from"
		said.text += reviewed.Excuse(mistake.Player())
	case s.analyst.everything && reviewed.Game.Board().Over() && reviewed.Decisive() == index+1:
		said.caption = "The line that decided the game"
	}
	needsNoCount := mistake.Cause == review.Untaken || mistake.Cause == review.Gift && !mistake.IsFailedSacrifice()
	if !needsNoCount {
		said.counts = []namedCount{{"From the red line on", countOf(mistake, mistake.Punishment)}, {"From the ticked line on", countOf(mistake, mistake.Remedy)}}
		said.counts = slices.DeleteFunc(said.counts, func(count namedCount) bool { return len(count.Turns) == 0 })
	}
	said.buttons = []ui.Button{
		{Label: "Show me", Look: ui.Primary, Keys: ui.Keys("s"), OnTap: func() { s.showMistake(mistake) }},
		{Label: "Retry", Keys: ui.Keys("r"), OnTap: func() { s.onTakeOver(index, true) }},
	}
	return said
}

func (s *reviewTab) showMistake(mistake *review.Mistake) {
	s.game.Seek(mistake.Before.Len() + 1) // which stops any replay
	s.showing = newShowMe(s.env, mistake, s.seating().ByPlayer())
	s.showing.onLeave = func() { s.showing = nil }
	s.showing.onLearn = func() { s.onLearn(course.LessonFor(mistake)) }
}

// onLostOpening shows how the count stood when it could first be made.
func (s *reviewTab) onLostOpening(reviewed review.Review) comment {
	names, turns := s.seating().ByPlayer(), reviewed.Forecast.ToFirstLong()
	return comment{
		banner: "The opening ends here", caption: "The moment to learn from",
		text:    strings.TrimSpace(reviewed.Summary(s.learner(reviewed), names) + " " + reviewed.Foretell(names)),
		counts:  []namedCount{{"Best play from here", board.Count{Turns: turns, Later: reviewed.Forecast[len(turns):]}}},
		buttons: []ui.Button{{Label: "What to aim for", Look: ui.Primary, OnTap: func() { s.onLearn(course.OpeningLesson) }}},
	}
}

// onLine is for any position but those. At either end of the game, it sums the game up.
func (s *reviewTab) onLine(reviewed review.Review, hasMoment bool) comment {
	game, seats := s.game.State().Game, s.seating()
	said, index := comment{summary: reviewed.Summary(s.learner(reviewed), seats.ByPlayer())}, game.Len()-1
	if s.analyst.everything {
		said.summary = reviewed.Story(seats.ByPlayer())
	}
	if !s.showsMistake() && (game.Len() == 0 || game.Board().Over()) {
		said.text, said.summary = said.summary, ""
	} else {
		said.text = s.analyst.verdict(game, index, seats)
	}
	passedOver := index >= 0 && s.analyst.passesOver(game, index)
	if lead, exact, known := s.analyst.lead(game); known && index >= 0 && !game.Board().Over() && !s.showsMistake() && !passedOver {
		said.text += " " + seats.Outlook(game.Board().Size(), lead, exact)
	}
	switch {
	case s.showsMistake():
		said.buttons = []ui.Button{{Label: "Retry", Keys: ui.Keys("r"), OnTap: func() { s.onTakeOver(index, true) }}}
	case index >= 0 && index < reviewed.Opening:
		said.buttons = []ui.Button{s.everythingButton()}
	case hasMoment:
		said.buttons = []ui.Button{{Label: "Key moment", Look: ui.Primary, Keys: ui.Keys("d"), OnTap: func() { s.seekingMoment = true }}}
	}
	return said
}
