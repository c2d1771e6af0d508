package sounds

import (
	"math"
	"strings"
)

// score is a theme as it is written. It has only the piano's white notes, as the tunes of the effects do,
// so that neither an effect nor a cross-fade can clash with it.
type score struct {
	// step is the length of a quaver, in seconds, and swing the share of that which each odd one takes from the next.
	step, swing float64
	stepsInBar  int
	// chords has the root of each bar's chord, in sections that spaces divide.
	chords string
	// room scales the echoes, and gain brings the theme to the loudness of the others.
	room, gain float64
	parts      []part
}

// part is what one instrument plays.
type part struct {
	instrument *instrument
	gain, pan  float64
	// line has a word for each step, and is repeated to the end of the theme. A "|" between bars takes no step.
	//
	//	e5   that note
	//	135  those degrees of the bar's chord, whose root is in the octave from low upwards
	//	x o  the note low, struck hard or softly
	//	-    the last word, held
	//	.    a rest
	line string
	low  string
	// folded keeps every degree in the octave from low upwards, so that one chord moves smoothly to the next.
	folded bool
	// sections lists those in which it plays, counting from 1. If it is empty, that is all of them.
	sections string
	// swells is set for a part that is heard only as far as the game is tense.
	swells bool
}

// note is a part's pitch, held for some steps.
type note struct {
	part  *part
	key   whiteKey
	steps int
	gain  float64
}

// whiteKey counts the piano's white keys from C0.
type whiteKey int

const keysInOctave = 7

func keyOfLetter(letter byte) whiteKey { return whiteKey(strings.IndexByte("cdefgab", letter)) }

// keyNamed reads a name such as "e5".
func keyNamed(name string) whiteKey {
	return keyOfLetter(name[0]) + keysInOctave*whiteKey(name[1]-'0')
}

// from returns the key of the same letter in the octave from low upwards.
func (k whiteKey) from(low whiteKey) whiteKey {
	return low + ((k-low)%keysInOctave+keysInOctave)%keysInOctave
}

func (k whiteKey) hertz() float64 {
	semitones := [keysInOctave]float64{0, 2, 4, 5, 7, 9, 11}[k%keysInOctave]
	return a4 * math.Exp2(float64(k/keysInOctave)-4+(semitones-9)/12)
}

// notes returns those that begin at each step of the theme.
func (s *score) notes() [][]note {
	sections := strings.Fields(s.chords)
	roots := strings.Join(sections, "")
	notes := make([][]note, len(roots)*s.stepsInBar)
	for i := range s.parts {
		p := &s.parts[i]
		words := strings.Fields(strings.ReplaceAll(p.line, "|", " "))
		for step := range notes {
			section := '1' + rune(step*len(sections)/len(notes))
			if p.sections != "" && !strings.ContainsRune(p.sections, section) {
				continue
			}
			held := 1
			for words[(step+held)%len(words)] == "-" {
				held++
			}
			word := words[step%len(words)]
			for _, key := range p.keys(word, keyOfLetter(roots[step/s.stepsInBar])) {
				notes[step] = append(notes[step], note{p, key, held, s.gain * p.gain * s.accent(step, word)})
			}
		}
	}
	return notes
}

// accent leans on the first step of a bar, as a player would.
func (s *score) accent(step int, word string) float64 {
	switch {
	case word == "o":
		return 0.45
	case step%s.stepsInBar == 0:
		return 1
	}
	return 0.85
}

// keys reads one word of the line.
func (p *part) keys(word string, root whiteKey) (keys []whiteKey) {
	switch {
	case word == "." || word == "-":
		return nil
	case word == "x" || word == "o":
		return []whiteKey{keyNamed(p.low)}
	case word[0] >= 'a':
		return []whiteKey{keyNamed(word)}
	}
	low := keyNamed(p.low)
	for _, degree := range word {
		key := root.from(low) + whiteKey(degree-'1')
		if p.folded {
			key = key.from(low)
		}
		keys = append(keys, key)
	}
	return keys
}
