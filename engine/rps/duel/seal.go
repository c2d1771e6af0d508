package duel

import (
	"crypto/sha256"
	"fmt"

	"quartet/engine/rps"
)

// Note is what the computer in the second seat set down as it locked a move.
type Note struct {
	// Secret is the move and some random text. Its Seal can be shown beforehand, to prove the lock.
	Secret string
	Why    string
}

// Seal returns the secret's SHA-256, in hexadecimal.
func (n Note) Seal() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(n.Secret))) }

// secret writes a move down for the coming round. One round's text tells nothing of another's.
func (d *Duel) secret(move rps.Move) string {
	text := sha256.Sum256(fmt.Append(nil, d.taught, " ", d.key))
	if !d.Lab.HasHands() { // a name could mean something to the shell in which the secret is checked
		return fmt.Sprintf("column%d-%x", int(move)+1, text[:8])
	}
	return fmt.Sprintf("%v-%x", move, text[:8])
}

// Seal returns the seal of the move that is locked for the coming round, or "" when there is none.
func (d *Duel) Seal() string {
	if len(d.notes) == d.taught {
		return ""
	}
	return d.notes[d.taught].Seal()
}

// Note returns what the computer set down for a round that has been played, counted from 0.
func (d *Duel) Note(round int) Note {
	if round < 0 || round >= d.taught {
		return Note{}
	}
	return d.notes[round]
}
