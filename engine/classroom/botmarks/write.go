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
func (m Mark) Marked() bool { return m.Status != Missing && m.Status != NotGraded }

// Page is the student's feedback, as a path in the folder of results.
func (m Mark) Page() string { return "feedback/" + m.FileName() + ".html" }

// Remarks are all that the teacher should know of the work, besides its mark.
func (m Mark) Remarks() string {
	remarks := slices.Concat([]string{m.Reason, strings.TrimSuffix(m.Result.Shortfall(), ".")}, m.Allowances, m.Notes)
	if m.Refused {
		remarks = append(remarks, "confinement seems to have refused it something, so it may work on the student's own machine")
	}
	return strings.Join(slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" }), "; ")
}

// Brief has the columns that fit a terminal.
func Brief(marks []Mark) csvfile.Table {
	table := csvfile.Table{Columns: []string{"student", "id", "exam", "status", "language", "late"}}
	for _, m := range marks {
		row := []any{m.Name, csvfile.ID(m.ID), nil, string(m.Status), nil, nil}
		if m.Marked() {
			row[2] = m.Result.Mark
		}
		if m.Language != "" {
			row[4] = m.Language
		}
		if m.Late {
			row[5] = "late"
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// full adds the marks by theme, the time for a move, the page and the notes.
func full(marks []Mark) csvfile.Table {
	table := Brief(marks)
	for _, theme := range exam.Themes {
		table.Columns = append(table.Columns, string(theme))
	}
	table.Columns = append(table.Columns, "move_ms", "feedback", "notes")
	for i, m := range marks {
		figures := make([]any, len(exam.Themes)+1)
		for j, theme := range m.Result.Themes {
			figures[j] = theme.Right
			figures[len(exam.Themes)] = m.Result.MedianMs
		}
		table.Rows[i] = slices.Concat(table.Rows[i], figures, []any{m.Page(), m.Remarks()})
	}
	return table
}

// summary is the class as a whole.
type summary struct {
	Marks  []Mark
	Strays []string
	// Sat counts the bots that answered in the exam. Median and Themes are of those.
	Sat, Median int
	// Silent counts those that connected, and never gave a legal line.
	Silent int
	Themes []exam.ThemeMark
}

func summarise(marks []Mark, strays []string) summary {
	s := summary{Marks: marks, Strays: strays, Themes: make([]exam.ThemeMark, len(exam.Themes))}
	var scores []int
	for _, m := range marks {
		if m.Status == OK && !m.Result.Answered() {
			s.Silent++
		} else if m.Status == OK {
			scores = append(scores, m.Result.Mark)
			for i, theme := range m.Result.Themes {
				s.Themes[i] = exam.ThemeMark{Theme: theme.Theme, Right: s.Themes[i].Right + theme.Right, Asked: s.Themes[i].Asked + theme.Asked}
			}
		}
	}
	slices.Sort(scores)
	s.Sat = len(scores)
	if s.Sat > 0 {
		s.Median = (scores[(s.Sat-1)/2] + scores[s.Sat/2]) / 2
	}
	return s
}

// pageFuncs are for both pages. address, which may be empty, goes in front of links.
func pageFuncs(address string) template.FuncMap {
	return template.FuncMap{
		"board":     boardOf,
		"address":   func() string { return address },
		"scale":     func() string { return exam.Scale },
		"remembers": func() string { return exam.RemembersAdvice },
		"percent":   func(theme exam.ThemeMark) int { return 100 * theme.Right / theme.Asked },
	}
}

// write makes every file that it can, since a spreadsheet may be holding one.
func write(out string, marks []Mark, strays []string, address string) error {
	funcs := pageFuncs(address)
	problems := []error{
		os.MkdirAll(filepath.Join(out, "feedback"), 0o755),
		page.New(indexText, funcs).Save(filepath.Join(out, "index.html"), summarise(marks, strays)),
		full(marks).Save(filepath.Join(out, "grades.csv")),
	}
	feedback := page.New(feedbackText, funcs)
	for _, mark := range marks {
		path := filepath.Join(out, mark.Page())
		if _, err := os.Stat(path); err != nil || !mark.pageStands {
			problems = append(problems, feedback.Save(path, mark))
		}
	}
	return errors.Join(problems...)
}
