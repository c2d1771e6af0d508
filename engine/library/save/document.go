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

// document is what is stored. Entries that this release does not know are carried along.
type document struct {
	// entries are compact JSON. Among changes, nil is a deletion.
	entries map[string]json.RawMessage
	// records only ever rise, so those of two windows can be merged with no loss.
	records map[string]int
}

func newDocument() document { return document{map[string]json.RawMessage{}, map[string]int{}} }

func (d document) empty() bool { return len(d.entries)+len(d.records) == 0 }

// merge lays changes over the document, deletions included.
func (d document) merge(changes document) {
	maps.Copy(d.entries, changes.entries)
	for key, value := range changes.records {
		if old, held := d.records[key]; !held || value > old {
			d.records[key] = value
		}
	}
}

// with returns the document that changes leave.
func (d document) with(changes document) document {
	d = document{maps.Clone(d.entries), maps.Clone(d.records)}
	d.merge(changes)
	maps.DeleteFunc(d.entries, func(_ string, value json.RawMessage) bool { return value == nil })
	return d
}

// encode writes an entry a line. The entries are JSON already, so a large one costs only a copy.
func (d document) encode() []byte {
	data := fmt.Appendf(nil, "{\n \"version\": %d,\n \"entries\": {", Version)
	for i, key := range slices.Sorted(maps.Keys(d.entries)) {
		if i > 0 {
			data = append(data, ',')
		}
		name, _ := json.Marshal(key) // any string can be written
		data = append(fmt.Appendf(data, "\n  %s: ", name), d.entries[key]...)
	}
	records, _ := json.MarshalIndent(d.records, " ", " ")
	return fmt.Appendf(data, "\n },\n \"records\": %s\n}\n", records)
}

// decode returns all of a document that can be read, and what is wrong with the rest.
func decode(data []byte, possible func(key string, value int) bool) (read document, problem string) {
	read = newDocument()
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
		read.entries[key] = compact.Bytes()
	}
	for key, text := range members("records", parts.Records) {
		var value *int
		if json.Unmarshal(text, &value) != nil || value == nil || possible != nil && !possible(key, *value) {
			damaged = append(damaged, "the record "+key)
		} else {
			read.records[key] = *value
		}
	}
	if damaged != nil {
		slices.Sort(damaged)
		problem = damagedPart(strings.Join(damaged[:min(len(damaged), 3)], ", "))
	}
	return read, problem
}

func damagedPart(which string) string { return "has a damaged part (" + which + ")" }
