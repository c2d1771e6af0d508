package rps

import (
	"context"
	"fmt"
	"sync"

	"quartet/assets"
	"quartet/engine/library/daily"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var course = &learn.Course{
	Game: "rps", Lessons: learn.Lessons[challenge](assets.RPSLessons),
	Puzzles: learn.Shelf{
		Title: "Machines", Noun: "Machine", Solved: "machines cracked", About: func() string { return "Probe one, then win ten rounds running." },
		Units: sync.OnceValue(func() (units []learn.Unit) {
			for i, puzzle := range learn.Decode[[]machinePuzzle](assets.MachinePuzzles) {
				m, _ := machine.Parse(puzzle.Machine) // a test has cracked it
				words, task := cracking(m)
				unit := learn.Puzzle(i, puzzle.Title, words, task)
				unit.About = fmt.Sprintf("%s. Par is %d rounds.", wording.Count(len(m.States), "state"), m.Par())
				units = append(units, unit)
			}
			return units
		}),
	},
	Daily: func(_ context.Context, day daily.Day) learn.Step {
		words, task := cracking(machine.Puzzle(day.Seed()))
		return learn.Step{Words: words, Start: task.Start}
	},
}

type machinePuzzle struct{ Title, Machine string }

func cracking(m machine.Machine) (learn.Words, challenge) {
	return learn.Words{
		Say: fmt.Sprintf("This machine has %s%s. Crack it within %d rounds for three stars, or %d for two.",
			wording.Count(len(m.States), "state"), ui.Either(len(m.States) > 1, ", and your hand may decide which comes next", ""), m.Par(), 2*m.Par()),
		Do: "Probe it, then win ten rounds running.",
	}, challenge{Ask: askCrack, Machine: machine.Format(m), Wins: machine.CrackingRun}
}

// challenge is an exercise of Rock paper scissors.
type challenge struct {
	Ask ask
	// The opponent is a Machine, or else the one that Opponent names: "habit" or "champion".
	Machine, Opponent string
	// Played are the rounds before the question: the learner's hand, and the opponent's too where that was chance.
	Played string
	// Wins is how many rounds in a row must be won.
	Wins int
	// Hand is the one that the question is about.
	Hand string

	// Human and CPU are the utilities, where they are not the usual ones.
	Human, CPU string
	// Side is whose mix is set: 0 for the learner's own, and 1 for the CPU's.
	Side int
	// Against is the other side's mix. Without it, that side plays its best reply.
	Against *twelfths
	// Styles are the ways of playing to choose among.
	Styles []style
}

// style is a way of playing: a machine's notation or an opponent's name.
type style struct{ Title, Plays string }

type ask string

const (
	askWin    ask = "win"    // win some rounds, with no slip
	askCrack  ask = "crack"  // win some rounds running, against a covered machine
	askNext   ask = "next"   // which state does the Hand lead to?
	askAgain  ask = "again"  // which state comes twice first, if the Hand is repeated?
	askRepeat ask = "repeat" // which hand does best, if it is repeated?
	askMix    ask = "mix"    // set the best mix against the other's, or one that leaves it no best reply
	askStyle  ask = "style"  // which style holds the champion to a draw?
)

func (c challenge) Start(env contract.Env, work string) learn.Exercise {
	switch c.Ask {
	case askMix:
		return newMixing(env, c, work)
	case askStyle:
		return newSparring(env, c, work)
	case askWin, askCrack:
		return newWinning(env, c, work)
	}
	return newTracing(env, c, work)
}

func (c challenge) Picture(p graph.Pen) {
	middle := graph.P(art.PictureWidth/2, art.PictureHeight/2+6)
	switch m, _ := machine.Parse(c.Machine); {
	case c.Ask == askMix:
		triangle := fitMixTriangle(graph.Around(middle, 150, 130))
		triangle.draw(p, ui.SideColour(c.Side))
		art.Ball(p, triangle.at(twelfths{4, 4, 4}.shares()), 14, art.Side(c.Side))
	case c.Ask == askCrack: // its diagram is the secret
		art.Face{Who: art.Robot, Side: 1, Mood: art.Mood(len(m.States) % 3)}.Draw(p, middle, 66)
	case c.Machine != "":
		drawStates(p, m)
	default:
		art.Face{Who: ui.Either(c.Opponent == "habit", art.Owl, art.Sage), Side: 1}.Draw(p, middle, 66)
	}
}
