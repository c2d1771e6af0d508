package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Version is that of the document around the entries. This release opens it and every earlier one.
const Version = 1

// Document is what is stored. Entries that this release does not know are carried along.
type Document struct {
	// Entries are compact JSON. Among changes, nil is a deletion.
	Entries map[string]json.RawMessage
	// Records only ever rise, so those of two windows can be merged with no loss.
	Records map[string]int
}

// NewDocument returns one that is empty.
func NewDocument() Document { return Document{map[string]json.RawMessage{}, map[string]int{}} }

// Empty reports whether the document holds nothing.
func (d Document) Empty() bool { return len(d.Entries)+len(d.Records) == 0 }

// merge lays changes over the document, deletions included.
func (d Document) merge(changes Document) {
	maps.Copy(d.Entries, changes.Entries)
	for key, value := range changes.Records {
		if old, held := d.Records[key]; !held || value > old {
			d.Records[key] = value
		}
	}
}

// With returns the document that changes leave.
func (d Document) With(changes Document) Document {
	d = Document{maps.Clone(d.Entries), maps.Clone(d.Records)}
	d.merge(changes)
	maps.DeleteFunc(d.Entries, func(_ string, value json.RawMessage) bool { return value == nil })
	return d
}

// Encode writes an entry a line. The entries are JSON already, so a large one costs only a copy.
func (d Document) Encode() []byte {
	data := fmt.Appendf(nil, "{\n \"version\": %d,\n \"entries\": {", Version)
	for i, key := range slices.Sorted(maps.Keys(d.Entries)) {
		if i > 0 {
			data = append(data, ',')
		}
		name, _ := json.Marshal(key) // any string can be written
		data = append(fmt.Appendf(data, "\n  %s: ", name), d.Entries[key]...)
	}
	records, _ := json.MarshalIndent(d.Records, " ", " ")
	return fmt.Appendf(data, "\n },\n \"records\": %s\n}\n", records)
}

// Decode returns all of a document that can be read, and what is wrong with the rest. possible may be nil.
func Decode(data []byte, possible func(key string, value int) bool) (read Document, problem string) {
	read = NewDocument()
	if data == nil {
		return read, ""
	}
	var parts struct {
		Version          int
		Entries, Records json.RawMessage
	}
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &parts) != nil || parts.Version < 1 {
		return read, "is damaged"
	}
	if parts.Version > Version {
		return read, "is from a newer Quartet"
	}

	var damaged []string
	members := func(name string, part json.RawMessage) (values map[string]json.RawMessage) {
		if part != nil && json.Unmarshal(part, &values) != nil {
			damaged = append(damaged, name)
		}
		return values
	}
	for key, value := range members("entries", parts.Entries) {
		var compact bytes.Buffer
		_ = json.Compact(&compact, value) // it has been read once already
		read.Entries[key] = compact.Bytes()
	}
	for key, text := range members("records", parts.Records) {
		var value *int
		if json.Unmarshal(text, &value) != nil || value == nil || possible != nil && !possible(key, *value) {
			damaged = append(damaged, "the record "+key)
		} else {
			read.Records[key] = *value
		}
	}
	if damaged != nil {
		slices.Sort(damaged)
		problem = damagedPart(strings.Join(damaged[:min(len(damaged), 3)], ", "))
	}
	return read, problem
}

func damagedPart(which string) string { return "has a damaged part (" + which + ")" }
