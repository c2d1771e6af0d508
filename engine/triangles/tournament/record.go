package tournament

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"quartet/engine/textfile"
	"quartet/engine/triangles/referee"
)

const recordVersion = 1

// Fixture names a game. Its arrays hold the first player's side and then the second's.
type Fixture struct {
	Names    [2]string `json:"names"`
	Programs [2]string `json:"programs"`
	// Round counts the games of a pair from 1.
	Round int `json:"round"`
}

// Record is a finished game, and a line of games.jsonl.
type Record struct {
	Version int `json:"version"`
	Fixture
	Lines string `json:"lines"`
	// Scores gives the triangles that were still open at a foul to the other side.
	Scores [2]int `json:"scores"`
	// Fouls has both set when neither bot connected.
	Fouls [2]*referee.Foul `json:"fouls"`
	// GivenAway is judged only in a game that was played to its end.
	GivenAway [2]int `json:"givenAway"`
}

// Outcome returns the result for side 0 or 1.
func (r Record) Outcome(side int) referee.Outcome {
	switch own, other := r.Scores[side], r.Scores[1-side]; {
	case r.Fouls[side] != nil:
		return referee.Lost
	case r.Fouls[1-side] != nil || own > other:
		return referee.Won
	case own == other:
		return referee.Tied
	}
	return referee.Lost
}

// journal is the file of finished games. It only grows, a line at a time.
type journal struct{ file *os.File }

func openJournal(path string) (journal, map[Fixture]Record, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return journal{}, nil, err
	}
	saved, whole, number := map[Fixture]Record{}, 0, 0
	for line := range bytes.Lines(data) {
		number++
		if !bytes.HasSuffix(line, []byte("\n")) { // cut short by a crash, so that game is played again
			break
		}
		whole += len(line)
		var record Record
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if json.Unmarshal(line, &record) != nil || record.Version != recordVersion {
			return journal{}, nil, textfile.File{Name: path}.Errorf(number, "this game is damaged, or from a newer Quartet; delete the line, or use another folder")
		}
		saved[record.Fixture] = record
	}
	if whole < len(data) {
		if err := os.Truncate(path, int64(whole)); err != nil {
			return journal{}, nil, err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	return journal{file}, saved, err
}

func (j journal) add(record Record) error {
	if err := json.NewEncoder(j.file).Encode(record); err != nil {
		return fmt.Errorf("saving a game: %w", err)
	}
	return nil
}
