package roundrobin

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"quartet/engine/internal/held"
	"quartet/engine/text/textfile"
)

// GamesFile is the name of the saved games in the folder of results.
const GamesFile = "games.jsonl"

// journal is the file of finished games. It only grows, a line at a time.
type journal struct{ file *os.File }

// openJournal passes on each game that is saved at path, and opens the file for more.
func openJournal(path string, found func(Record)) (book journal, err error) {
	err = held.Retry(path, func() (err error) {
		if err := readJournal(path, found); err != nil {
			return err
		}
		book.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		return err
	})
	return book, err
}

func readJournal(path string, found func(Record)) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	reader, whole := bufio.NewReader(file), int64(0)
	for number := 1; ; number++ {
		line, err := reader.ReadBytes('\n')
		switch {
		case errors.Is(err, io.EOF) && len(line) == 0:
			return nil
		case errors.Is(err, io.EOF): // cut short by a crash, so that game is played again
			return os.Truncate(path, whole)
		case err != nil:
			return err
		}
		whole += int64(len(line))
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		record, err := parseRecord(line)
		if err != nil {
			return textfile.File{Name: path}.Errorf(number, "%v; delete the line to play that game again, or use another folder", err)
		}
		found(record)
	}
}

func parseRecord(line []byte) (record Record, err error) {
	if json.Unmarshal(line, &record) != nil || record.Version != recordVersion {
		return record, errors.New("this game is damaged, or from a newer Quartet")
	}
	if err := record.verify(); err != nil {
		return record, fmt.Errorf("this game is impossible: %w", err)
	}
	return record, nil
}

func (j journal) add(record Record) error {
	line, err := plainJSON(record, "", "")
	if err == nil {
		_, err = j.file.WriteString(line + "\n")
	}
	if err != nil {
		return fmt.Errorf("saving a game: %w", err)
	}
	return nil
}
