// Package teach is the teacher's desk: live classes, those that are past, and on a desktop, grading.
package teach

import (
	"slices"

	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

const liveID, pastID, gradingID contract.TabID = "Class", "Past", "Grading"

// Desk describes it to the shell. It offers the activities of some games.
func Desk(games []contract.Game) contract.Game {
	games = slices.DeleteFunc(slices.Clone(games), func(game contract.Game) bool { return game.Activity == nil })
	return contract.Game{
		ID: "teach", Title: "Teach", Aside: true,
		Sky: [2]graph.Colour{graph.Hex(0x3D2F7E), graph.Hex(0x1E1745)}, Picture: drawClass,
		Kinds: []contract.Kind{pastKind.Kind()},
		Rules: []string{
			"Choose an activity, and put this window on the projector. Students join from their phones by its QR code, with no account.",
			"You start, pause, end and reveal each round. Rehearse fills a class with computer students, so that you can try it alone.",
			"Each class is kept, round by round. It can be shown again, and saved as a CSV file with a row for each student and round.",
			"In the desktop game, Grading marks a course site's download of mine scripts or Triangles bots.",
		},
		Keys:     [][2]string{{"Enter", "In a class, the next step"}, {"S", "In a class, the students"}, {"H", "In a class, hide the side panels"}},
		OwnsPath: ownsPath,
		Open:     func(env contract.Env) contract.Scene { return newScene(env, games) },
	}
}

func newScene(env contract.Env, games []contract.Game) contract.Scene {
	past := newPastTab(env, games)
	return contract.Tabs{
		{ID: liveID, Title: "Live class", View: &liveTab{env: env, games: games}},
		{ID: pastID, Title: "Past class", View: past, Slots: []contract.Slot{past.kept}, Private: true, Hidden: past.empty},
		{ID: gradingID, Title: "Grading", View: newGradingTab(env), Private: true},
	}
}

// drawClass is two rows of students, who cheer up as t goes from 0 to 1.
func drawClass(p graph.Pen, t float64) {
	for i, who := range []art.Who{art.Fox, art.Owl, art.Bear, art.Mouse, art.Hare, art.Otter, art.Badger} {
		at := graph.P(60+60*float64(i), 0.3*art.PictureHeight)
		if i >= 3 {
			at = graph.P(36+56*float64(i-3), 0.7*art.PictureHeight)
		}
		art.Face{Who: who, Side: i % 2, Mood: ui.Either(t > float64(i+1)/8, art.Glad, art.Thinking)}.Draw(p, at, 24)
	}
}
