package rps

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
)

// MaxRounds is the length of the longest match.
const MaxRounds = 100_000

// ErrOver refuses a move after the last round.
var ErrOver = errors.New("the match is over")

// ErrNoOpponent refuses Play in a match between two people, who use Settle.
var ErrNoOpponent = errors.New("the match has no opponent to play against")

// Opponent is a computer player. Choose is called once before each round, and Observe once after it.
type Opponent interface {
	Choose() Move
	Observe(own, other Move)
}

// Explainer is an Opponent that can say, in a sentence to the human, why it chose its last move.
type Explainer interface{ Why() string }

// Round is a round as it was played. Its Result is the human's.
type Round struct {
	Human, CPU Move
	Result     Result
}

// Tally counts the human's results.
type Tally struct{ Wins, Ties, Losses int }

// Count adds a round. It is an update function for PlayRound.
func (t Tally) Count(_, _ Move, result Result) Tally {
	switch result {
	case Win:
		t.Wins++
	case Loss:
		t.Losses++
	default:
		t.Ties++
	}
	return t
}

// Result returns how the match stands for the human.
func (t Tally) Result() Result { return Result(cmp.Compare(t.Wins, t.Losses)) }

// Match is a set number of rounds against an opponent, whose move is always locked in before the
// human's is asked for.
type Match struct {
	opponent Opponent
	key      string
	locked   Move
	// notes has one for each round played, and then one for the locked move.
	notes  []Note
	length int
	rounds []Round
	tally  Tally
}

// Note is what the opponent set down as it locked a move.
type Note struct {
	// Secret is the move and some random text. Its Seal can be shown beforehand, to prove the lock.
	Secret string
	Why    string
}

// Seal returns the secret's SHA-256, in hexadecimal.
func (n Note) Seal() string {
	sum := sha256.Sum256([]byte(n.Secret))
	return hex.EncodeToString(sum[:])
}

// NewMatch starts a match of the given number of rounds. With a nil opponent it is for two people, who use Settle.
func NewMatch(opponent Opponent, rounds int) (*Match, error) {
	return NewKeyedMatch(opponent, rounds, fmt.Sprint(rand.Uint64(), rand.Uint64()))
}

// NewKeyedMatch is NewMatch with the text of its secrets drawn from a key, so that a match which is
// played again has the same seals. Whoever knows the key can tell a move from its seal.
func NewKeyedMatch(opponent Opponent, rounds int, key string) (*Match, error) {
	if rounds < 1 || rounds > MaxRounds {
		return nil, fmt.Errorf("a match has 1 to %d rounds, not %d", MaxRounds, rounds)
	}
	m := &Match{opponent: opponent, key: key, length: rounds}
	m.lock()
	return m, nil
}

func (m *Match) lock() {
	if m.opponent == nil || m.Over() {
		return
	}
	m.locked = m.opponent.Choose()
	note := Note{Secret: m.secret(m.locked)}
	if explainer, explains := m.opponent.(Explainer); explains {
		note.Why = explainer.Why()
	}
	m.notes = append(m.notes, note)
}

// secret writes a move down for the next round. One round's text tells nothing of another's.
func (m *Match) secret(move Move) string {
	text := sha256.Sum256(fmt.Append(nil, len(m.rounds), " ", m.key))
	return fmt.Sprintf("%v-%x", move, text[:8])
}

// Locked returns the opponent's move for the next round. It is for referees: players see only its Seal.
func (m *Match) Locked() Move { return m.locked }

// Seal returns the seal of the move that is locked for the next round, or "" when there is none.
func (m *Match) Seal() string {
	if len(m.notes) == len(m.rounds) || m.opponent == nil {
		return ""
	}
	return m.notes[len(m.rounds)].Seal()
}

// Notes returns the opponent's note on each round that has been played. The caller must not change them.
func (m *Match) Notes() []Note { return m.notes[:min(len(m.notes), len(m.rounds))] }

// Play reveals the opponent's move against the human's.
func (m *Match) Play(human Move) (Round, error) {
	if m.opponent == nil {
		return Round{}, ErrNoOpponent
	}
	round, err := m.Settle(human, m.locked)
	if err == nil {
		m.opponent.Observe(round.CPU, human)
		m.lock()
	}
	return round, err
}

// Settle plays a round between two people. The second takes the CPU's place.
func (m *Match) Settle(first, second Move) (Round, error) {
	if m.Over() {
		return Round{}, ErrOver
	}
	round := Round{Human: first, CPU: second}
	round.Result, m.tally = PlayRound(first, second, m.tally, Tally.Count)
	m.rounds = append(m.rounds, round)
	return round, nil
}

// Length returns how many rounds the match has in all.
func (m *Match) Length() int { return m.length }

// Rounds returns the rounds played so far. The caller must not change them.
func (m *Match) Rounds() []Round { return m.rounds }

// Tally returns the results so far.
func (m *Match) Tally() Tally { return m.tally }

// Over reports whether the last round has been played.
func (m *Match) Over() bool { return len(m.rounds) == m.length }

// History returns the moves so far as digits, the human's and then the CPU's for each round.
func (m *Match) History() string {
	digits := make([]byte, 0, 2*len(m.rounds))
	for _, round := range m.rounds {
		digits = append(digits, '0'+byte(round.Human), '0'+byte(round.CPU))
	}
	return string(digits)
}

// Replay plays a History again. The opponent learns from it, but its moves are the recorded ones, so
// a saved match stays the same even if the opponent has changed since.
func (m *Match) Replay(history string) error {
	if len(history)%2 != 0 || strings.Trim(history, "012") != "" || len(history)/2 > m.length-len(m.rounds) {
		return errors.New("these are not the moves of this match")
	}
	for ; history != ""; history = history[2:] {
		if human, cpu := Move(history[0]-'0'), Move(history[1]-'0'); m.opponent == nil {
			_, _ = m.Settle(human, cpu)
		} else {
			if cpu != m.locked && len(m.notes) > len(m.rounds) { // the note was about another move
				m.notes[len(m.rounds)] = Note{Secret: m.secret(cpu)}
			}
			m.locked = cpu
			_, _ = m.Play(human)
		}
	}
	return nil
}
