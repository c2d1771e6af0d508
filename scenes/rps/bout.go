package rps

import (
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

const (
	pumps    = 3
	pumpTime = 0.26 // seconds
)

// bout is a match as it is seen. The rules know each result at once; it is revealed after the pumps.
type bout struct {
	env  contract.Env
	game *session.Game[duel.State, duel.Hands]
	// byUtility shows the sums of the utilities in place of the rounds won.
	byUtility bool
	// skipping is set while rounds are played without being shown.
	skipping bool

	pumping    bool
	pumpedAt   float64
	pumpsHeard int
	revealedAt float64
}

// newBout tells onChange, if that is set, of each new position. The caller restores the game.
func newBout(env contract.Env, book *rulebook, onChange func(session.Change)) *bout {
	b := &bout{env: env, game: session.NewGame(env, "rps/"+book.ID, book)}
	b.game.OnChange = func(change session.Change) {
		if b.follow(change); onChange != nil {
			onChange(change)
		}
	}
	return b
}

// follow pumps for a single step forwards. It does not wait for the last round's pumps: it cuts them short.
func (b *bout) follow(change session.Change) {
	if change.By != 1 || b.skipping {
		b.pumping, b.revealedAt = false, graph.Never
		return
	}
	if b.pumping {
		b.sound(b.game.Move(b.game.Shown() - 2))
	}
	b.pumping, b.pumpedAt, b.pumpsHeard = true, b.env.Stage().Now(), 0
}

// seen returns the match as far as it has been revealed.
func (b *bout) seen() duel.State {
	return b.game.After(ui.Either(b.pumping, b.game.Shown()-1, b.game.Shown()))
}

// finished reports whether the whole match has been played and seen, wherever a replay of it stands.
func (b *bout) finished() bool {
	return b.game.After(b.game.Len()).Over() && (!b.pumping || !b.game.AtEnd())
}

func (b *bout) play(move rps.Move) { _ = b.game.Play(b.game.State().Against(move)) } // the cards are off when it would be refused

// why returns the opponent's reason for the last round that was shown.
func (b *bout) why() string { return b.seen().Note(b.seen().Rounds - 1).Why }

func (b *bout) sound(hands duel.Hands) {
	winning := ui.Either(hands.Result() == rps.Win, hands[0], hands[1])
	effect := ui.Either(hands.Result() == rps.Tie, sounds.Bump, [...]sounds.Effect{sounds.Stone, sounds.Page, sounds.Snip}[winning])
	b.env.Sound(sounds.Cue{Effect: effect, Pan: 0.6 * float64(hands.Result())}) // on the side that is struck
}

func (b *bout) reveal() {
	b.pumping, b.revealedAt = false, b.env.Stage().Now()
	b.sound(b.game.Move(b.game.Shown() - 1))
	if state := b.game.State(); state.Over() {
		ending := [...]sounds.Effect{sounds.Defeat, sounds.Tie, sounds.Victory}[state.Tally.Result()+1]
		b.env.Stage().After(ui.Smooth+ui.ResultDelay, func() { b.env.Play(ending) })
	}
	b.env.Stage().Invalidate()
}

func (b *bout) Tick(float64) {
	if !b.pumping {
		return
	}
	switch beats := int((b.env.Stage().Now() - b.pumpedAt) / pumpTime); {
	case beats >= pumps:
		b.reveal()
	case beats > b.pumpsHeard:
		b.pumpsHeard = beats
		b.env.Sound(sounds.Cue{Effect: sounds.Pump, Pitch: 2 * float64(beats)})
		b.env.Stage().Invalidate()
	}
}
