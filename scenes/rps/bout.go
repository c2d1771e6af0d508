package rps

import (
	"strconv"

	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// bout is what the tabs share: a match, and the arena that follows it.
type bout struct {
	env   contract.Env
	game  *session.Game[duel.State, duel.Hands]
	arena *arena.Arena
	// skipping is set while rounds are played without being shown.
	skipping bool
	// onResult, if set, adds to the card that ends a match.
	onResult func(*ui.Result)
}

// newBout tells onChange of each new position. The caller restores the game.
func newBout(env contract.Env, its *matchKind, onChange func(session.Change)) *bout {
	b := &bout{env: env, game: session.NewGame(env, "rps/"+its.ID, its), arena: arena.New(env)}
	b.game.OnChange = func(change session.Change) {
		if change.By == 1 && !b.skipping {
			b.arena.Step(b.game)
		} else {
			b.arena.Show(b.game, b.game.Shown())
		}
		onChange(change)
	}
	return b
}

func (b *bout) Tick(float64) { b.arena.Tick() }

// seen returns the match as far as it has been revealed.
func (b *bout) seen() duel.State { return b.arena.Seen() }

// over reports whether the match ends with what has been revealed.
func (b *bout) over() bool { return b.seen().Over() || b.game.Concession() != "" && !b.arena.Pumping() }

// finished reports whether the whole match has been played and seen, wherever a replay of it stands.
func (b *bout) finished() bool {
	return b.game.Loaded().ResultOf(b.game.Place().Line).Over && (!b.arena.Pumping() || !b.game.AtEnd())
}

// play has the first seat choose. The cards are off when that would be refused.
func (b *bout) play(move rps.Move) { _ = b.game.PlayAs(0, strconv.Itoa(int(move))) }

// why returns the opponent's reason for the last round that was shown.
func (b *bout) why() string { return b.seen().Note(b.seen().Rounds - 1).Why }
