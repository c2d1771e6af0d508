package scriptmarks

import (
	_ "embed" // for the pages
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"quartet/engine/classroom/internal/page"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

var (
	//go:embed index.html
	indexText string
	//go:embed feedback.html
	feedbackText string

	indexPage    = page.New(indexText, nil)
	feedbackPage = page.New(feedbackText, nil)
)

// Outputs returns what Grade writes in a folder.
func Outputs(folder string) (index, grades, feedback string) {
	return filepath.Join(folder, "index.html"), filepath.Join(folder, "grades.csv"), filepath.Join(folder, "feedback")
}

// save writes the gradebook, the teacher's page, and for each student a page that shows nobody else.
func (set FieldSet) save(folder string, marks []Mark, strays []string) error {
	index, grades, feedback := Outputs(folder)
	if err := os.MkdirAll(feedback, 0o777); err != nil {
		return fmt.Errorf("%s: cannot be made: %w", folder, err)
	}
	for _, mark := range marks {
		path := filepath.Join(feedback, mark.FileName()+".html")
		if _, err := os.Stat(path); err == nil && mark.pageStands {
			continue
		}
		if err := feedbackPage.Save(path, set.feedback(mark)); err != nil {
			return err
		}
	}
	if err := indexPage.Save(index, set.overview(marks, strays)); err != nil {
		return err
	}
	return set.markTable(marks).Save(grades)
}

// overview is what the teacher's page shows.
type overview struct {
	Stems          string
	Fields         []fieldSummary
	Marks          []Mark
	HandedIn, Late int
	Strays         []string
}

type fieldSummary struct {
	Field
	Scripts, Passes, AtPar, sum int
}

func (f fieldSummary) Mean() float64 { return float64(f.sum) / float64(f.Scripts) }

func (set FieldSet) overview(marks []Mark, strays []string) overview {
	o := overview{Stems: set.stems(), Marks: marks, Strays: strays}
	for _, mark := range marks {
		o.HandedIn += count(mark.HandedIn)
		o.Late += count(mark.Late)
	}
	for i, field := range set {
		summary := fieldSummary{Field: field}
		for _, mark := range marks {
			if answer := mark.Answers[i]; answer != nil {
				summary.Scripts++
				summary.Passes += count(answer.Passes())
				summary.AtPar += count(field.Reached(answer))
				summary.sum += answer.Score()
			}
		}
		o.Fields = append(o.Fields, summary)
	}
	return o
}

// Passes reports whether the script cleared its field.
func (a *Answer) Passes() bool { return a.Score() > 0 || a.Run != nil && a.Run.Passes() }

// Reached reports whether an answer is as good as the best that the solver found.
func (f Field) Reached(a *Answer) bool { return f.Par != nil && a.Passes() && a.Score() >= *f.Par }

// feedback is what a student's page shows.
type feedback struct {
	Mark
	// Par is the sum of the fields' pars, or nil if one has none.
	Par   *int
	Parts []part
}

// part is the feedback on one field.
type part struct {
	Field
	Answer     *Answer
	Tally      mines.Tally
	Transcript []frame
	// Cut says why the transcript stops before the run does.
	Cut string
}

type frame struct{ Title, Step, Grid string }

func (set FieldSet) feedback(mark Mark) feedback {
	f := feedback{Mark: mark, Par: new(0)}
	for i, field := range set {
		if field.Par == nil || f.Par == nil {
			f.Par = nil
		} else {
			*f.Par += *field.Par
		}
		p := part{Field: field, Answer: mark.Answers[i]}
		if p.Answer != nil && p.Answer.Run != nil {
			run := p.Answer.Run
			p.Tally = run.Frames[run.Steps()].Tally
			p.Transcript, p.Cut = transcript(run)
		}
		f.Parts = append(f.Parts, p)
	}
	return f
}

func (p part) ClearedEarly() bool { return p.Answer.Run.Ending == mines.ClearedEarly }
func (p part) BelowPar() int      { return *p.Par - p.Answer.Score() }

func (p part) VolleysCapped() bool { return p.Tally.VolleyPenalty() < p.Tally.Volleys*mines.VolleyCost }
func (p part) MovesCapped() bool   { return p.Tally.MovePenalty() < p.Tally.Moves*mines.MoveCost }

// Rules gives the page the numbers that a score is made with.
func (part) Rules() map[string]int {
	return map[string]int{
		"Mine": mines.MinePoints, "Volley": mines.VolleyCost, "VolleyCap": mines.VolleyCap, "Move": mines.MoveCost, "MoveCap": mines.MoveCap,
	}
}

// transcript returns the grid at the start and after each step, for as long as they fit a page.
func transcript(run *mines.Run) (frames []frame, cut string) {
	const mostCells = 50_000
	cells := 0
	for k := range run.Steps() + 1 {
		reach := run.Reach(k)
		cells += (2*reach.X + 1) * (2*reach.Y + 1)
		if cells > mostCells {
			return frames, "The grids are too large to show them all; quartet-cli mines run prints the whole transcript."
		}
		next := frame{Title: "Start", Grid: run.Grid(k)}
		if k > 0 {
			next.Title, next.Step = fmt.Sprint("Step ", k), run.Script[k-1].String()
		}
		frames = append(frames, next)
	}
	return frames, ""
}

// excerpt keeps the start of a script, with more lines than any run has steps.
func excerpt(text string) string {
	const mostLines, longestLine = 100, 200
	var kept strings.Builder
	lines := 0
	for line := range strings.Lines(text) {
		lines++
		if lines > mostLines {
			return kept.String() + "…\n"
		}
		if len(line) > longestLine {
			line = strings.ToValidUTF8(line[:longestLine], "") + "…\n"
		}
		kept.WriteString(line)
	}
	return kept.String()
}

// Lines returns the lines of Text.
func (a *Answer) Lines() []string { return textfile.File{Text: a.Text}.Lines() }
