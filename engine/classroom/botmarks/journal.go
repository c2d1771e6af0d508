package botmarks

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"quartet/engine/classroom/exam"
)

// journal keeps a bot's answers as they come, a line of JSON each, until its outcome is saved.
type journal struct {
	path string
	// under names the student's files, the questions and the flags. Answers given under any others are of no use.
	under   string
	entries []entry
}

// entry is an answer in one of a bot's sittings, which Port and Fresh tell apart.
type entry struct {
	Under  string      `json:"under"`
	Port   int         `json:"port"`
	Fresh  bool        `json:"fresh"`
	Index  int         `json:"index"`
	Answer exam.Answer `json:"answer"`
}

// openJournal passes over lines that it cannot read, which costs only the time to ask those positions again.
func openJournal(path, under string) *journal {
	j := &journal{path: path, under: under}
	data, _ := os.ReadFile(path) // most students have none
	for line := range bytes.Lines(data) {
		var e entry
		if json.Unmarshal(line, &e) == nil && e.Under == under {
			j.entries = append(j.entries, e)
		}
	}
	return j
}

func (j *journal) answersOf(sitting exam.Sitting) map[int]exam.Answer {
	answers := map[int]exam.Answer{}
	for _, e := range j.entries {
		if e.Port == sitting.Port && e.Fresh == sitting.Fresh {
			answers[e.Index] = e.Answer
		}
	}
	return answers
}

func (j *journal) add(sitting exam.Sitting, index int, answer exam.Answer) error {
	line, _ := json.Marshal(entry{j.under, sitting.Port, sitting.Fresh, index, answer}) // it holds only text and numbers
	if err := os.MkdirAll(filepath.Dir(j.path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(j.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "\n%s", line) // the break comes first, to end a line that a crash cut short
	return errors.Join(err, file.Close())
}

func (j *journal) discard() error {
	j.entries = nil
	if err := os.Remove(j.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
