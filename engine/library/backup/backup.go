// Package backup writes and reads the file of "Save everything". That is a document like the save, with the archive's
// games in it, so a save of any format can be read in its place.
package backup

import (
	"bufio"
	"encoding/json"
	"io"
	"strings"
	"time"

	"quartet/engine/library"
	"quartet/engine/library/legacy"
	"quartet/engine/library/save"
	"quartet/engine/text/textfile"
)

// MaxBytes is the size of the largest backup that is read. That is about 400,000 games of Triangles.
const MaxBytes = 128 << 20

// dateKey holds when a backup was made. A save has no such entry.
const dateKey = library.LocalPrefix + "backup"

// Name returns the name to offer for a day's backup.
func Name(day time.Time) string { return "quartet-" + day.Format(time.DateOnly) + ".json" }

// Encode returns the file for a library's Everything.
func Encode(everything save.Document) []byte {
	date, _ := json.Marshal(time.Now().Format(time.RFC3339)) // any string can be written
	return everything.With(save.Document{Entries: map[string]json.RawMessage{dateKey: date}}).Encode()
}

// Begins reports whether text starts as a backup or a save does.
func Begins(text string) bool {
	start := strings.Join(strings.Fields(strings.TrimPrefix(text[:min(len(text), headBytes)], "\ufeff")), "")
	start, isObject := strings.CutPrefix(start, "{")
	if rest, versioned := strings.CutPrefix(start, `"version":`); versioned {
		start = strings.TrimLeft(rest, "0123456789,")
	}
	return isObject && (strings.HasPrefix(start, `"entries":`) || strings.HasPrefix(start, `"records":`))
}

// headBytes is how much of a file Begins needs.
const headBytes = 200

// ReadFile reads a file that the user has chosen. A backup may be far larger than other text, and is not tidied.
func ReadFile(name string, source io.Reader) (textfile.File, error) {
	buffered := bufio.NewReader(source)
	head, _ := buffered.Peek(headBytes) // a failure comes again with the next read
	if !Begins(string(head)) {
		return textfile.Read(name, buffered)
	}
	file := textfile.File{Name: name}
	var text strings.Builder
	size, err := io.Copy(&text, io.LimitReader(buffered, MaxBytes+1))
	if err != nil {
		return file, file.Errorf(0, "cannot be read: %v", err)
	}
	if size > MaxBytes {
		return file, file.Errorf(0, "the backup is over the limit of %d MB", MaxBytes>>20)
	}
	file.Text = text.String()
	return file, nil
}

// OpenFile is ReadFile for a path.
func OpenFile(path string) (textfile.File, error) { return textfile.OpenWith(path, ReadFile) }

// Decode returns what a backup or a save holds, in the present format. partial is set if a damaged part is left out.
func Decode(file textfile.File) (contents save.Document, partial bool, err error) {
	if !Begins(file.Text) {
		return contents, false, file.Errorf(0, `this is not a backup of Quartet; choose a file from "Save everything", or a save.json`)
	}
	contents, problem := save.Decode([]byte(file.Text), nil)
	if problem != "" && contents.Empty() {
		return contents, false, file.Errorf(0, "this backup %s, so nothing was added", problem)
	}
	partial = problem != ""
	if contents.Entries[dateKey] == nil {
		converted := library.Open(&save.Memory{Data: contents.Encode()}, nil, func(string) { partial = true })
		legacy.Migrate(converted)
		contents = converted.Snapshot()
	}
	return contents, partial, nil
}
