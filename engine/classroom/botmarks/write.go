package botmarks

import (
	_ "embed" // for the pages
	"errors"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/internal/page"
	"quartet/engine/text/csvfile"
)

var (
	//go:embed index.html
	indexText string
	//go:embed feedback.html
	feedbackText string
)

// Marked is false where there was nothing to mark, or this machine could not. Any other failure is a 0.
func (g Grade) Marked() bool { return g.Status != Missing && g.Status != NotGraded }

// Page is the student's feedback, as a path in the folder of results.
func (g Grade) Page() string { return "feedback/" + g.FileName() + ".html" }

// Remarks are all that the teacher should know of the work, besides its mark.
func (g Grade) Remarks() string {
	remarks := slices.Concat([]string{g.Reason, strings.TrimSuffix(g.Result.Shortfall(), ".")}, g.Allowances, g.Notes)
	if g.Refused {
		remarks = append(remarks, "confinement seems to have refused it something, so it may work on the student's own machine")
	}
	return strings.Join(slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" }), "; ")
}

// Brief has the columns that fit a terminal.
func Brief(grades []Grade) csvfile.Table {
	table := csvfile.Table{Columns: []string{"student", "id", "exam", "status", "language", "late"}}
	for _, g := range grades {
		row := []any{g.Name, csvfile.ID(g.ID), nil, string(g.Status), nil, nil}
		if g.Marked() {
			row[2] = g.Result.Mark
		}
		if g.Language != "" {
			row[4] = g.Language
		}
		if g.Late {
			row[5] = "late"
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// full adds the marks by theme, the time for a move, the page and the notes.
func full(grades []Grade) csvfile.Table {
	table := Brief(grades)
	for _, theme := range exam.Themes {
		table.Columns = append(table.Columns, string(theme))
	}
	table.Columns = append(table.Columns, "move_ms", "feedback", "notes")
	for i, g := range grades {
		figures := make([]any, len(exam.Themes)+1)
		for j, theme := range g.Result.Themes {
			figures[j], figures[len(exam.Themes)] = theme.Right, g.Result.MedianMs
		}
		table.Rows[i] = slices.Concat(table.Rows[i], figures, []any{g.Page(), g.Remarks()})
	}
	return table
}

// summary is the class as a whole.
type summary struct {
	Grades []Grade
	Strays []string
	// Sat counts the bots that took the exam. Median and Themes are of those.
	Sat, Median int
	Themes      []exam.ThemeMark
}

func summarise(grades []Grade, strays []string) summary {
	s := summary{Grades: grades, Strays: strays, Themes: make([]exam.ThemeMark, len(exam.Themes))}
	var marks []int
	for _, g := range grades {
		if g.Status == OK {
			marks = append(marks, g.Result.Mark)
			for i, theme := range g.Result.Themes {
				s.Themes[i] = exam.ThemeMark{Theme: theme.Theme, Right: s.Themes[i].Right + theme.Right, Asked: s.Themes[i].Asked + theme.Asked}
			}
		}
	}
	if slices.Sort(marks); len(marks) > 0 {
		s.Sat, s.Median = len(marks), (marks[(len(marks)-1)/2]+marks[len(marks)/2])/2
	}
	return s
}

// Write makes every file that it can, since a spreadsheet may be holding one. address, which may be empty, goes in front of links.
func Write(out string, grades []Grade, strays []string, address string) error {
	funcs := template.FuncMap{
		"board":     boardOf,
		"address":   func() string { return address },
		"scale":     func() string { return exam.Scale },
		"remembers": func() string { return exam.RemembersAdvice },
		"percent":   func(theme exam.ThemeMark) int { return 100 * theme.Right / theme.Asked },
	}
	problems := []error{
		os.MkdirAll(filepath.Join(out, "feedback"), 0o755),
		page.New(indexText, funcs).Save(filepath.Join(out, "index.html"), summarise(grades, strays)),
		full(grades).Save(filepath.Join(out, "grades.csv")),
	}
	feedback := page.New(feedbackText, funcs)
	for _, grade := range grades {
		problems = append(problems, feedback.Save(filepath.Join(out, grade.Page()), grade))
	}
	return errors.Join(problems...)
}
