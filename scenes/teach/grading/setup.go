package grading

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/classroom"
	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/disk"
	"quartet/engine/mines/homework"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// setup is the page that gathers a recipe, before anything is run or written.
type setup struct {
	*Tab
	recipe markfolder.Recipe
	// into is the earlier assignment that takes the marks, or nil for a new one.
	into *markfolder.Contents
	// typedName is a new assignment's, if the teacher gave one. newFolder is where that would go.
	typedName, newFolder string
	// added are the fields that are offered besides the homework.
	added []fieldChoice
	// These are set once the teacher has chosen, so that no guess replaces the choice.
	jobChosen, fieldsChosen, columnChosen bool

	looking task.Task
	survey  assignment.Survey
	// fault is why the download or the class list cannot be read.
	fault error
}

type fieldChoice struct {
	markfolder.Field
	label string
}

// setUp shows the page, for a new assignment or for an earlier one.
func (t *Tab) setUp(into *markfolder.Contents) *setup {
	s := &setup{Tab: t, recipe: markfolder.Recipe{Job: markfolder.Scripts}}
	t.show(s)
	t.Tick(0)
	if into != nil {
		s.addTo(into)
	}
	return s
}

// addTo takes up an earlier assignment's recipe, apart from the files that have been chosen here.
func (s *setup) addTo(into *markfolder.Contents) {
	chosen := s.recipe
	s.into, s.recipe = into, into.Recipe
	s.recipe.Fields = slices.Clone(s.recipe.Fields)
	s.recipe.HandIns = cmp.Or(chosen.HandIns, s.recipe.HandIns)
	s.recipe.ClassList = cmp.Or(chosen.ClassList, s.recipe.ClassList)
	s.fieldsChosen, s.columnChosen = len(s.recipe.Fields) > 0, into.Recipe.Column != "" || slices.Contains(into.Uploads, "upload.csv")
	for _, field := range s.recipe.Fields {
		s.added = append(s.added, fieldChoice{field, field.Stem + ", as it was last graded"})
	}
}

// startAnew leaves an earlier assignment as it is.
func (s *setup) startAnew() {
	s.into, s.columnChosen = nil, false
	s.recipe = markfolder.Recipe{Job: s.recipe.Job, HandIns: s.recipe.HandIns, ClassList: s.recipe.ClassList, Fields: s.recipe.Fields}
	s.guess()
}

func (s *setup) take(d delivery) {
	for _, path := range d.fields {
		s.addField(path)
	}
	for _, path := range d.lists {
		if hasEnding(path, ".xlsx", ".xls", ".ods") {
			s.refuse(fmt.Errorf("%s: a class list is a CSV file; in your spreadsheet, save it as “CSV UTF-8”", path))
			continue
		}
		s.recipe.ClassList = path
	}
	for _, path := range d.downloads {
		s.recipe.HandIns = path
	}
	s.look()
}

func (s *setup) look() {
	s.survey, s.fault = assignment.Survey{}, nil
	s.guess()
	handIns, list := s.recipe.HandIns, s.recipe.ClassList
	if handIns == "" {
		return
	}
	s.looking.Start(s.env.Stage(), func(ctx context.Context) func() {
		survey, err := assignment.Look(ctx, handIns, list)
		return func() {
			s.survey, s.fault = survey, err
			s.guess()
		}
	})
}

// guess fills in what the teacher has not chosen, from the survey.
func (s *setup) guess() {
	if s.into == nil && !s.jobChosen {
		s.recipe.Job = s.survey.Job()
	}
	if !s.fieldsChosen {
		s.guessFields()
	}
	name := cmp.Or(s.typedName, s.usualName())
	if !s.columnChosen {
		s.guessColumn(name)
	}
	s.newFolder = markfolder.Unused(s.root, name)
	s.env.Stage().Invalidate()
}

func (s *setup) guessFields() {
	s.recipe.Fields = nil
	stems := s.stems()
	for _, choice := range slices.Backward(s.fieldChoices()) { // so the latest homework of a name counts
		wanted := s.survey.Names(choice.Stem, stems)
		if s.into != nil {
			wanted = slices.ContainsFunc(s.into.Stems, func(stem string) bool { return strings.EqualFold(stem, choice.Stem) })
		}
		if wanted {
			s.tick(choice.Field, true)
		}
	}
}

// guessColumn takes the one column that has the assignment's name, or its homework's title.
func (s *setup) guessColumn(name string) {
	titles := []string{name}
	for _, task := range s.homework {
		if s.recipe.Job == markfolder.Scripts && len(s.recipe.Fields) == 1 && task.Name == s.recipe.Fields[0].Stem {
			titles = append(titles, task.Title)
		}
	}
	fitting := slices.DeleteFunc(slices.Clone(s.survey.Columns), func(heading string) bool {
		title := strings.TrimSpace(heading[:strings.LastIndex(heading, "(")])
		return !slices.ContainsFunc(titles, func(wanted string) bool { return strings.EqualFold(title, wanted) })
	})
	s.recipe.Column = ""
	if len(fitting) == 1 {
		s.recipe.Column = fitting[0]
	}
}

func (s *setup) usualName() string {
	if s.recipe.Job == markfolder.Bots {
		return "Bots"
	}
	var stems []string
	for _, field := range s.recipe.Fields {
		stems = append(stems, field.Stem)
	}
	return homework.SafeName(cmp.Or(strings.Join(stems, "-"), "Scripts"))
}

// fieldChoices are the fields that were added, and then the homework, each once.
func (s *setup) fieldChoices() (choices []fieldChoice) {
	all := slices.Clone(s.added)
	for _, task := range s.homework {
		field := scriptmarks.Field{Name: task.Name + ".field", Stem: task.Name, Field: task.Field}
		all = append(all, fieldChoice{field.Kept(), fmt.Sprintf("%s (%s, %s)", task.Title, task.Name, wording.Count(task.Field.Count(), "mine"))})
	}
	for _, choice := range all {
		if !slices.ContainsFunc(choices, func(other fieldChoice) bool { return other.is(choice.Field) }) {
			choices = append(choices, choice)
		}
	}
	return choices
}

// stems are those of all the fields that are offered.
func (s *setup) stems() (stems []string) {
	for _, choice := range s.fieldChoices() {
		stems = append(stems, choice.Stem)
	}
	return stems
}

func (c fieldChoice) is(field markfolder.Field) bool {
	return c.Stem == field.Stem && c.Grid == field.Grid
}

// tick takes a field in place of any other of its name, since their scripts could not be told apart.
func (s *setup) tick(field markfolder.Field, on bool) {
	at := slices.IndexFunc(s.recipe.Fields, func(other markfolder.Field) bool { return strings.EqualFold(other.Stem, field.Stem) })
	switch {
	case at < 0 && on:
		s.recipe.Fields = append(s.recipe.Fields, field)
	case on:
		s.recipe.Fields[at] = field
	case at >= 0:
		s.recipe.Fields = slices.Delete(s.recipe.Fields, at, at+1)
	}
}

func (s *setup) addField(path string) {
	field, err := scriptmarks.ReadField(disk.FS{}, path)
	if err != nil {
		s.refuse(err)
		return
	}
	label := fmt.Sprintf("%s (%s)", filepath.Base(path), wording.Count(field.Field.Count(), "mine"))
	s.added = slices.Insert(s.added, 0, fieldChoice{field.Kept(), label})
	s.fieldsChosen = true
	s.tick(field.Kept(), true)
}

func (s *setup) needsColumn() bool { return s.survey.ListSite == handins.Canvas }

// obstacle says why Grade cannot be pressed yet. It is empty if it can.
func (s *setup) obstacle() string {
	switch {
	case s.recipe.HandIns == "":
		return "Choose the download."
	case s.looking.Running():
		return "Reading the download…"
	case s.fault != nil:
		return explain(s.fault)
	case s.recipe.Job == markfolder.Scripts && len(s.recipe.Fields) == 0:
		return "Tick or add the field that the scripts are for."
	case s.needsColumn() && !s.columnChosen && s.recipe.Column == "":
		return "Choose the assignment's column in Canvas."
	}
	return s.busyWords()
}

func (s *setup) grade() {
	s.env.Stage().Blur() // which applies a name that is being typed
	switch doubts := s.doubts(); {
	case s.obstacle() != "":
	case len(doubts) > 0:
		ui.Confirm(s.env, "Are these the right files?", strings.Join(doubts, "\n\n"), "Grade anyway", s.goAhead)
	default:
		s.goAhead()
	}
}

func (s *setup) goAhead() {
	if s.recipe.Job == markfolder.Bots {
		s.withConsent(s.begin)
		return
	}
	s.begin(false)
}

func (s *setup) begin(unconfined bool) {
	recipe := s.recipe
	recipe.Digest = s.survey.Digest
	recipe.TakeOut = slices.DeleteFunc(slices.Clone(recipe.TakeOut), func(digest string) bool { return digest == recipe.Digest })
	if !s.needsColumn() {
		recipe.Column = ""
	}
	contents, err := s.folderFor(recipe)
	if err != nil {
		s.env.Show(ui.Message(s.env, "The marks have nowhere to go", explain(err)))
		return
	}
	s.show(&marksPage{Tab: s.Tab, marks: assignment.Marks{Contents: contents}})
	s.start(&job{folder: contents.Path}, func(ctx context.Context, listener classroom.Listener) error {
		return assignment.Grade(ctx, contents.Path, recipe, unconfined, listener)
	})
}

// folderFor returns the assignment's folder, without the marks that are about to be replaced.
func (s *setup) folderFor(recipe markfolder.Recipe) (contents markfolder.Contents, err error) {
	contents = markfolder.Contents{Purpose: markfolder.Purpose{Job: recipe.Job}, Recipe: recipe}
	if s.into != nil {
		contents.Path = s.into.Path
		return contents, nil
	}
	contents.Path, err = markfolder.Begin(s.root, cmp.Or(s.typedName, s.usualName()), recipe)
	return contents, err
}

// checkName refuses what some system would not take for a folder's name.
func checkName(name string) error {
	name = strings.TrimSpace(name)
	if strings.ContainsAny(name, `/\:*?"<>|`) || strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".") {
		return errors.New(`a folder's name has no dot at either end, and none of / \ : * ? " < > |`)
	}
	return nil
}
