package triangles

import (
	"context"
	"fmt"
	"slices"

	"quartet/engine/challenge"
	"quartet/engine/triangles/course"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/task"
)

// ownMistakes fills a shelf with the mistakes in Your games, which it looks for off the game loop.
type ownMistakes struct {
	env       contract.Env
	searching task.Task
	// found holds what was found in each game, at some revision of it.
	found       map[gameVersion][]challenge.Unit
	units       []challenge.Unit
	changesSeen int
	// fetching is set while older games are being read.
	fetching bool
}

type gameVersion struct {
	id       string
	revision int
}

func mistakesShelf(env contract.Env) *learn.Shelf {
	m := &ownMistakes{env: env, found: map[gameVersion][]challenge.Unit{}, changesSeen: -1}
	return &learn.Shelf{
		Title: "Your mistakes", Noun: "Puzzle", Solved: "put right",
		Units: func() []challenge.Unit { return m.units }, About: m.about, Tick: m.tick, Find: course.FindMistake,
	}
}

func (m *ownMistakes) about() string {
	switch {
	case m.fetching || m.searching.Running() || m.changesSeen < 0:
		return "Looking through your games…"
	case len(m.units) == 0:
		return "None yet. Play a game on a board of up to 4×4, and your worst mistakes come back here as puzzles."
	}
	return fmt.Sprintf("These are the worst of your last %d games.", course.GamesSearched)
}

// tick searches one game at a time, and lists what it has so far.
func (m *ownMistakes) tick() {
	games := m.env.Library()
	m.fetching = games.HasArchive() && !games.NeedArchive()
	if m.searching.Running() || m.changesSeen == games.Changes() {
		return
	}
	m.units, m.changesSeen = nil, games.Changes()
	m.env.Stage().Invalidate()
	for _, card := range course.LatestGames(games) {
		version := gameVersion{card.ID, games.Revision(card.ID)}
		units, searched := m.found[version]
		if !searched && !m.searching.Running() {
			m.searching.Start(m.env.Stage(), func(ctx context.Context) func() {
				units := course.MistakesIn(ctx, games, card)
				return func() { m.found[version], m.changesSeen = units, -1 }
			})
		}
		for _, unit := range units {
			if !slices.ContainsFunc(m.units, func(other challenge.Unit) bool { return other.ID == unit.ID }) {
				m.units = append(m.units, unit)
			}
		}
	}
}
