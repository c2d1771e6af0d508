// Package classtable holds the screens of a live class that plays a table: the teacher's plan, the projector and a student's desk.
package classtable

import (
	"slices"

	"quartet/engine/rps/nash"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
	"quartet/scenes/rps/tableform"
)

// Activity describes it to the class.
func Activity() *contract.Activity {
	return &contract.Activity{
		ID: "table", Title: "A table", Done: "have chosen",
		About: "Students play a game such as the prisoner's dilemma in pairs. The projector sets their mix beside the equilibrium.",
		Rules: []string{
			"Each round you have a partner, and you each choose a card. The table says what you then both earn.",
			"Nobody sees your choice until the teacher reveals the round, and you can change it until then. Speed earns no points.",
			"If you do not choose, a card is played for you, for no points.",
		},
		NewPlan: newPlan, NewProjection: newProjection, NewDesk: newDesk,
	}
}

// The term that says whom students play, and its values in the order that they are offered.
const partnersTerm = "partners"

var partnerings = []string{"new", "same"}

// roles name the sides of a table that is not symmetric.
var roles = [2]string{"Rows", "Columns"}

// plan is the teacher's choice of a table, and of partners.
type plan struct {
	game     nash.Game
	partners int
	chooser  tableform.Chooser
}

func newPlan(env contract.Env, terms timeline.Terms) contract.Plan {
	p := &plan{game: nash.Classics()[0].Game, partners: max(0, slices.Index(partnerings, terms[partnersTerm]))}
	if terms != nil {
		p.game = gameOf(terms)
	}
	p.chooser = tableform.Chooser{Window: env, Now: func() nash.Game { return p.game }, OnChoose: func(game nash.Game) { p.game = game }}
	return p
}

// gameOf reads terms that a host has accepted. Should they be no table after all, there is still one to draw.
func gameOf(terms timeline.Terms) nash.Game {
	game, err := nash.ParseGame(terms)
	if err != nil {
		return nash.StandardGame()
	}
	return game
}

// gridOf calls the players of a symmetric table "You" and "They", since every student may read it so.
func gridOf(game nash.Game) arena.Grid {
	return arena.Grid{Game: game, Who: ui.Either(game.Symmetric(), youAndThey, roles)}
}

var youAndThey = [2]string{"You", "They"}

func (p *plan) Terms() timeline.Terms {
	terms := p.game.Terms()
	terms[partnersTerm] = partnerings[p.partners]
	return terms
}

func (p *plan) Layout(*graph.Node) layout.Part {
	grid := gridOf(p.game)
	partners := ui.Choice{ID: "partners", Options: []string{"New each round", "One throughout"}, Chosen: p.partners, OnChoose: func(i int) { p.partners = i }}
	return layout.Column(
		layout.Heading(p.game.Name(), ui.Heading),
		layout.Sized(0, grid.Height()-24, grid.Build),
		p.chooser.Layout(),
		layout.Text("Partners", ui.Caption),
		layout.Sized(0, ui.Target, partners.Build),
	)
}
