package legacy

import (
	"strconv"
	"strings"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

func oneLine(field string) string { return strings.ReplaceAll(strings.TrimSpace(field), "\n", "/") }

func mission(name string) timeline.Record {
	record := timeline.Record{Label: timeline.Label{Kind: "mission", Title: name}, Setup: timeline.Setup{Terms: timeline.Terms{"mission": name}}}
	if name == "Sample mission" {
		record.Origin = timeline.Sample
	}
	return record
}

func (m *migration) mines() {
	var open timeline.Record
	convert(m, "mines/mission", func(old struct {
		Name, Briefing, Field string
		Par                   int
	}) error {
		open = mission(old.Name)
		open.Terms["briefing"], open.Terms["field"], open.Terms["par"] = old.Briefing, oneLine(old.Field), strconv.Itoa(old.Par)
		mark := library.Bookmark{ID: "mission/" + old.Name, Unplayed: &open}
		if open.Origin == timeline.Sample {
			mark.ID, mark.Unplayed = "", nil // which opens the sample as it ships
		}
		m.bookmark("mines/mission", mark, open.Origin != timeline.Sample)
		return nil
	})

	const scriptPrefix = "mines/script/"
	for _, key := range m.Keys(scriptPrefix) {
		convert(m, key, func(script string) error {
			name := strings.TrimPrefix(key, scriptPrefix)
			record, id := mission(name), "mission/"+name
			isOpen := open.Terms["mission"] == name
			if isOpen {
				record = open
			}
			record.Terms["script"] = script
			if m.Has(id) || record.Origin == timeline.Sample {
				id = idOf(record)
			}
			m.Put(id, record, m.persons, true)
			if isOpen {
				m.SetBookmark("mines/mission", library.Bookmark{ID: id})
			}
			return nil
		})
	}

	convert(m, "mines/sandbox", func(old struct {
		Field, Script, FieldName, ScriptName string
		Painting                             bool
	}) error {
		terms := timeline.Terms{"field": oneLine(old.Field), "script": old.Script, "field-name": old.FieldName, "script-name": old.ScriptName}
		blank := old.Script == "" && strings.Trim(old.Field, ".\n") == ""
		m.open("mines/sandbox", timeline.Record{Label: timeline.Label{Kind: "sandbox"}, Setup: timeline.Setup{Terms: terms}}, !blank, true)
		m.set("mines/painting", old.Painting, !blank)
		return nil
	})
}

// ownScripts is for format 2, in which the solver's script took the player's place in a tab. Unless it was
// edited, the solver can give it again, so the tab goes back to the player's.
func (m *migration) ownScripts() {
	for _, slot := range []string{"mines/sandbox", "mines/mission"} {
		mark, _ := m.Bookmark(slot)
		shown := mark.Unplayed
		if shown != nil && shown.Origin == timeline.Solver && shown.Terms["untouched"] != "" && m.Has(shown.Terms["own"]) {
			m.SetBookmark(slot, library.Bookmark{ID: shown.Terms["own"], Touched: mark.Touched})
		}
	}
}
