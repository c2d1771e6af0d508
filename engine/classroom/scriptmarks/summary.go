package scriptmarks

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/classroom/markfolder"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

// Kept returns the field as a folder of marks keeps it.
func (f Field) Kept() markfolder.Field {
	return markfolder.Field{Name: f.Name, Stem: f.Stem, Grid: f.Field.OneLine()}
}

func (set FieldSet) kept() (fields []markfolder.Field) {
	for _, field := range set {
		fields = append(fields, field.Kept())
	}
	return fields
}

func (j job) recipe() markfolder.Recipe {
	return markfolder.Recipe{HandIns: j.Paths[0], ClassList: j.ClassList, Column: j.Column, Fields: j.set.kept(), ParTime: j.ParTime}
}

// OptionsOf returns the options that follow a recipe.
func OptionsOf(r markfolder.Recipe, out string) (Options, error) {
	o := Options{Paths: []string{r.HandIns}, ByStudent: true, ClassList: r.ClassList, Column: r.Column, ParTime: r.ParTime, Out: out, TakeOut: r.TakeOut}
	for _, kept := range r.Fields {
		field, err := mines.ParseOneLine(kept.Grid)
		if err != nil {
			return o, fmt.Errorf("the field %s is damaged: %w", textfile.Quote(kept.Stem), err)
		}
		o.Given = append(o.Given, Field{Name: kept.Name, Stem: kept.Stem, Field: field})
	}
	return o, nil
}

func (set FieldSet) rowsOf(marks []Mark) (rows []markfolder.Row) {
	for _, m := range marks {
		row := markfolder.Row{Name: m.Name, ID: m.ID, Mark: m.markText(), Late: m.Late, Concern: m.concern()}
		notes := slices.DeleteFunc(m.AllNotes(), func(note string) bool { return note == "late" })
		if lacking := set.lacking(m); lacking != nil {
			notes, row.Concern = slices.Insert(notes, 0, "no script for "+lacking.stems()), max(row.Concern, markfolder.Noted)
		}
		row.Notes = strings.Join(notes, "; ")
		for i, answer := range m.Answers {
			if answer != nil && answer.Released == nil {
				row.Answers = append(row.Answers, markfolder.Answer{Title: set[i].Stem, Verdict: answer.verdict(), Script: answer.playable()})
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// lacking returns the fields for which a student who has a mark handed in no script.
func (set FieldSet) lacking(m Mark) (fields FieldSet) {
	for i, answer := range m.Answers {
		if answer == nil && m.markText() != "" {
			fields = append(fields, set[i])
		}
	}
	return fields
}

func (m Mark) concern() markfolder.Concern {
	switch {
	case !m.Graded():
		return markfolder.NotGraded
	case !m.HandedIn:
		return markfolder.Missing
	case slices.ContainsFunc(m.Answers, func(a *Answer) bool { return a != nil && a.Fault != "" }):
		return markfolder.Broken
	case len(m.Notes) > 0:
		return markfolder.Noted
	}
	return markfolder.Fine
}

func (a *Answer) verdict() string {
	if a.Run == nil {
		return "does not run, and so scores 0"
	}
	return fmt.Sprintf("scores %d: %s", a.Score(), a.Run.Reason())
}

// playable is the script as it was written, or only its steps where the excerpt of it is cut and would not run.
func (a *Answer) playable() string {
	if a.Run == nil || !strings.Contains(a.Text, "…\n") {
		return a.Text
	}
	const mostSteps = 1000
	var steps strings.Builder
	for _, step := range a.Run.Script[:min(len(a.Run.Script), mostSteps)] {
		fmt.Fprintln(&steps, step)
	}
	return steps.String()
}
