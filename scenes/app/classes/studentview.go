package classes

import (
	"fmt"
	"strings"

	"quartet/engine/room"
	"quartet/engine/room/results"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// standing gives the student's points, and their place in the class. It is empty before they have any.
func (s *student) standing() string {
	me := s.me()
	if me.Rank == 0 {
		return ""
	}
	points := results.Brief(me.Points)
	return fmt.Sprintf("%s %s, place %d of %d", points, ui.Either(points == "1", "point", "points"), me.Rank, s.Class().Size)
}

// status says how the round stands.
func (s *student) status() (string, graph.Colour) {
	class := s.Class()
	round := fmt.Sprint("Round ", class.Round)
	switch trouble := s.line.Trouble(); {
	case trouble != "":
		return trouble, ui.Danger
	case class.Phase == room.Revealed:
		return round + " is revealed", ui.Ink
	case class.Phase == room.Closed:
		return round + " has ended. Wait for the reveal", ui.Amber
	case class.Paused:
		return "The teacher has paused the round", ui.Amber
	}
	return round, ui.Good
}

// buildStrip takes the top of an area for who the student is, and how the round stands.
func (s *student) buildStrip(parent *graph.Node, area *graph.Rect) {
	upright := ui.FormOf(parent) == ui.Upright
	strip := area.CutTop(ui.Either(upright, 60.0, 36), ui.Gap)
	n, r := parent.Child("strip", strip), strip.Inset(10, 2)
	ui.Glass(n.Pen, strip)
	FaceOf(s.me()).Draw(n.Pen, r.CutLeft(0.8*r.H, ui.Gap).Centre(), 0.4*r.H)
	if s.timer.face != "" {
		n.Label(s.timer.face, r.CutRight(56, ui.Gap), ui.Heading.Right())
	}
	who, status := s.me().Name, ui.Strong
	if standing := s.standing(); standing != "" {
		who += ": " + standing
	}
	if s.needsName() {
		who = s.me().Name + ". Give your real name after this round"
	}
	words, colour := s.status()
	n.News = words
	if upright {
		n.Label(words, r.CutTop(30, 0), status.In(colour))
	} else {
		n.Label(words, r.CutRight(r.W/2, ui.Gap), status.In(colour).Right())
	}
	n.Label(who, r, ui.Caption.In(ui.Ink))
}

// waiting says why there is nothing to play.
func (s *student) waiting() string {
	class := s.Class()
	switch {
	case s.me().Removed:
		return "The teacher has removed you from this class."
	case class.Phase == room.Finished:
		return "The class is over. Thank you for playing."
	case s.needsName():
		return "Your teacher asks for your real name."
	case class.Phase == room.Gathering:
		return "You are in. The first round starts here when the teacher says so."
	}
	return "You are in, and play from the next round."
}

// buildCard fills the screen while the student has no round to play.
func (s *student) buildCard(n *graph.Node) {
	class, me := s.Class(), s.me()
	over := class.Phase == room.Finished || me.Removed
	trouble := ui.Either(over, "", s.line.Trouble())
	n.Child("waiting", graph.Rect{}).News = strings.TrimSpace(s.waiting() + " " + trouble)
	portrait := layout.Sized(0, 130, func(n *graph.Node, r graph.Rect) {
		face := FaceOf(me)
		face.Mood = ui.Either(me.Removed, art.Sad, art.Glad)
		face.Draw(n.Pen, r.At(0.5, 0.56), 54)
	})
	name := layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		if !class.RealNames || over {
			n.Heading().Label(me.Name, r, ui.Title.Sized(32).In(art.Amber.Light).Centred())
			return
		}
		ui.Field{
			Name: "Your real name", Window: s.env, Text: ui.Either(me.Named, me.Name, ""), Placeholder: "Tap to type your name",
			Colour: ui.Ink, Limit: room.LongestRealName, OnApply: s.line.Rename,
		}.Build(n, r)
	})
	card := layout.Panel(layout.Column(
		layout.Text(class.Title, ui.Heading.Centred()),
		layout.If(ui.FormOf(n) != ui.Short, portrait),
		name,
		layout.Text(s.standing(), ui.Strong.Centred()),
		layout.Text(s.waiting(), ui.Body.Centred()),
		layout.Text(trouble, ui.Strong.In(ui.Danger).Centred()),
		layout.If(over, layout.Button(ui.Button{Label: "Leave", Look: ui.Primary, OnTap: s.line.Leave})),
	))
	width := min(n.Bounds.W, 420)
	card.Build(n, graph.Around(n.Bounds.Centre(), width, card.Height(width)))
}
