package mines

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// draftKey holds what was last typed in the form, so that closing it loses nothing and a slip can be mended.
const draftKey = "mines/homework-draft"

type homeworkDraft struct {
	Title    string `json:"title"`
	Briefing string `json:"briefing"`
	// Stem is empty until the teacher types one.
	Stem string `json:"name,omitempty"`
}

// homeworkForm is the dialog in which a teacher makes a homework of a field.
type homeworkForm struct {
	env             contract.Env
	from            sheet
	par             *parFinder
	title, briefing *ui.Buffer
	typedStem       string
	onSet           func(homework sheet)
}

func (s *sandbox) homeworkButton() ui.Button {
	return ui.Button{Label: "Set as homework", Disabled: s.field().Count() == 0, OnTap: s.draftHomework}
}

func (s *sandbox) draftHomework() {
	var draft homeworkDraft
	library.Restore(s.env.Library(), draftKey, func(saved homeworkDraft) error { draft = saved; return nil })
	f := &homeworkForm{
		env: s.env, from: s.Now(), par: &s.par, onSet: s.onSet,
		title: ui.NewBuffer(draft.Title), briefing: ui.NewBuffer(draft.Briefing), typedStem: draft.Stem,
	}
	f.title.OnChange, f.briefing.OnChange = f.saveDraft, f.saveDraft
	s.env.Show(&ui.Dialog{Title: "Set as homework", Width: 620, Body: f.build, Actions: func() []ui.Button {
		return []ui.Button{{Label: "Set it", Look: ui.Primary, Keys: ui.Keys("Ctrl+Enter"), OnTap: f.submit}}
	}})
}

func (f *homeworkForm) saveDraft() {
	f.env.Library().Set(draftKey, homeworkDraft{f.title.String(), f.briefing.String(), f.typedStem})
}

// stem is the one that was typed, or else that of the field's file, or else it is made from the title.
func (f *homeworkForm) stem() string {
	switch name := f.from.fieldName; {
	case f.typedStem != "":
		return safeStem(f.typedStem)
	case name != usualFieldName:
		return safeStem(strings.TrimSuffix(name, path.Ext(name)))
	}
	return stemOfTitle(f.title.String())
}

func fitsTitle(text string) error {
	if utf8.RuneCountInString(text) > timeline.LongestTitle {
		return fmt.Errorf("a title has at most %d characters", timeline.LongestTitle)
	}
	return nil
}

func (f *homeworkForm) problem() error {
	if strings.TrimSpace(f.title.String()) == "" {
		return errors.New("give the homework a title")
	}
	if err := fitsTitle(f.title.String()); err != nil {
		return err
	}
	return fitsBriefing(f.briefing.String())
}

func (f *homeworkForm) submit() {
	f.env.Stage().Blur() // which applies a name that is being typed
	if err := f.problem(); err != nil {
		f.env.Play(sounds.Refuse)
		f.env.Notify(wording.Sentence(err.Error()))
		return
	}
	homework := newHomework(f.from.Field, f.title.String(), f.briefing.String(), f.stem())
	set := func() { f.env.Dismiss(); f.onSet(homework) }
	if other, found := namesake(f.env.Library(), homework); found {
		warning := fmt.Sprintf("You have set “%s” on another field, and it is handed in as %s too. Grading could not tell the two apart.", other, homework.scriptName)
		ui.Confirm(f.env, "That name is taken", warning, "Use it anyway", set)
		return
	}
	set()
}

// namesake returns the title of a homework that the user has set with the same stem and another field.
func namesake(games *library.Library, homework sheet) (title string, found bool) {
	for _, card := range games.Cards() {
		if card.Kind != homeworkKind || card.Origin != timeline.Own {
			continue
		}
		record, err := games.Game(card.ID)
		if err == nil && strings.EqualFold(record.Terms[stemTerm], homework.stem()) && record.Terms[fieldTerm] != homework.fieldOnOneLine() {
			return card.Title, true
		}
	}
	return "", false
}

func (f *homeworkForm) build(n *graph.Node) float64 {
	form := ui.FormOf(n)
	titleBox := ui.TextBox{Name: "Title", Buffer: f.title, Window: f.env, Fits: fitsTitle, TakeFocus: true}
	briefingBox := ui.TextBox{Name: "Briefing", Buffer: f.briefing, Window: f.env, Fits: fitsBriefing, Paragraphs: true}
	title := countedBox(titleBox, ui.Either(form == ui.Upright, 2, 1), timeline.LongestTitle)
	briefing := countedBox(briefingBox, ui.Either(form == ui.Short, 3, 5), longestBriefing)
	stem := layout.Sized(0, captionHeight+ui.Target, f.buildStem)
	boxes := layout.Column(title, briefing, stem)
	if form == ui.Short {
		boxes = layout.Column(layout.Row(title.Growing(1), layout.Sized(ui.Gap, 0, layout.Space.Build), stem.Growing(1)).Growing(0), briefing)
	}
	return layout.Place(n, layout.Column(
		layout.Text(fmt.Sprintf("Students get this field (%s), with no Hint or Best script.", f.from.measures()), ui.Body),
		layout.If(f.par.none, layout.Text(f.par.of(f.from.Field), ui.Strong.In(ui.Amber))),
		boxes,
	))
}

const captionHeight = 24

// countedBox puts a text box under its name, and says how much of its limit is used.
func countedBox(box ui.TextBox, rows, limit int) layout.Part {
	length := utf8.RuneCountInString(box.Buffer.String())
	box.Invalid = length > limit
	return layout.Sized(0, captionHeight+ui.TextBoxHeight(rows), func(n *graph.Node, r graph.Rect) {
		caption := r.CutTop(captionHeight-4, 4)
		n.Label(box.Name, caption.CutLeft(100, 0), ui.Caption)
		n.Label(fmt.Sprintf("%d of %d characters", length, limit), caption, ui.Note.In(ui.Either(box.Invalid, ui.Danger, ui.Muted)).Right())
		box.Build(n, r)
	})
}

func (f *homeworkForm) buildStem(n *graph.Node, r graph.Rect) {
	n.Label("Name of its files, before .field and .script", r.CutTop(captionHeight-4, 4), ui.Caption)
	rename := func(typed string) {
		f.typedStem = strings.TrimSpace(typed)
		f.saveDraft()
	}
	ui.Field{Name: "Name of its files", Window: f.env, Text: f.stem(), Colour: ui.Ink, Limit: longestStem, OnApply: rename}.Build(n, r)
}
