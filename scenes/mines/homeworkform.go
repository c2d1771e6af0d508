package mines

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"quartet/engine/library"
	"quartet/engine/mines/homework"
	"quartet/engine/mines/kinds"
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
	// Name is empty until the teacher types one.
	Name string `json:"name,omitempty"`
}

// homeworkForm is the dialog in which a teacher makes a homework of a field.
type homeworkForm struct {
	env             contract.Env
	from            kinds.Plan
	par             *parFinder
	title, briefing *ui.Buffer
	typedName       string
	onSet           func(homework.Homework)
}

func (s *sandbox) homeworkButton() ui.Button {
	return ui.Button{Label: "Set as homework", Disabled: s.field().Count() == 0, OnTap: s.draftHomework}
}

func (s *sandbox) draftHomework() {
	var draft homeworkDraft
	library.Restore(s.env.Library(), draftKey, func(saved homeworkDraft) error {
		draft = saved
		return nil
	})
	f := &homeworkForm{
		env: s.env, from: s.Now(), par: &s.par, onSet: s.onSet,
		title: ui.NewBuffer(draft.Title), briefing: ui.NewBuffer(draft.Briefing), typedName: draft.Name,
	}
	f.title.OnChange, f.briefing.OnChange = f.saveDraft, f.saveDraft
	s.env.Show(&ui.Dialog{Title: "Set as homework", Width: 620, Body: f.build, Actions: func() []ui.Button {
		return []ui.Button{{Label: "Set it", Look: ui.Primary, Keys: ui.Keys("Ctrl+Enter"), OnTap: f.submit}}
	}})
}

func (f *homeworkForm) saveDraft() {
	f.env.Library().Set(draftKey, homeworkDraft{f.title.String(), f.briefing.String(), f.typedName})
}

// name is the one that was typed, or else that of the field's file, or else it is made from the title.
func (f *homeworkForm) name() string {
	switch name := f.from.FieldName; {
	case f.typedName != "":
		return homework.SafeName(f.typedName)
	case name != kinds.UsualFieldName:
		return homework.SafeName(strings.TrimSuffix(name, path.Ext(name)))
	}
	return homework.NameOfTitle(f.title.String())
}

func (f *homeworkForm) problem() error {
	if strings.TrimSpace(f.title.String()) == "" {
		return errors.New("give the homework a title")
	}
	return cmp.Or(homework.CheckTitle(f.title.String()), homework.CheckBriefing(f.briefing.String()))
}

func (f *homeworkForm) submit() {
	f.env.Stage().Blur() // which applies a name that is being typed
	if err := f.problem(); err != nil {
		f.env.Play(sounds.Refuse)
		f.env.Notify(wording.Sentence(err.Error()))
		return
	}
	task := homework.New(f.from.Field, f.title.String(), f.briefing.String(), f.name())
	set := ui.Dismissing(f.env, func() { f.onSet(task) })
	if other, found := kinds.Namesake(f.env.Library(), task); found {
		warning := fmt.Sprintf("You have set “%s” on another field, and it is handed in as %s.script too. Grading could not tell the two apart. "+
			"Keep the name only if this corrects it: your students' scripts are then carried over.", other, task.Name)
		ui.Confirm(f.env, "That name is taken", warning, "Use it anyway", set)
		return
	}
	set()
}

func (f *homeworkForm) build(n *graph.Node) float64 {
	form := ui.FormOf(n)
	titleBox := ui.TextBox{Name: "Title", Buffer: f.title, Window: f.env, Fits: homework.CheckTitle, TakeFocus: true}
	briefingBox := ui.TextBox{Name: "Briefing", Buffer: f.briefing, Window: f.env, Fits: homework.CheckBriefing, Paragraphs: true}
	title := countedBox(titleBox, ui.Either(form == ui.Upright, 2, 1), timeline.LongestTitle)
	briefing := countedBox(briefingBox, ui.Either(form == ui.Short, 3, 5), homework.LongestBriefing)
	name := layout.Sized(0, captionHeight+ui.Target, f.buildName)
	boxes := layout.Column(title, briefing, name)
	if form == ui.Short {
		boxes = layout.Column(layout.Row(title.Growing(1), layout.Sized(ui.Gap, 0, layout.Space.Build), name.Growing(1)).Growing(0), briefing)
	}
	return layout.Place(n, layout.Column(
		layout.Text(fmt.Sprintf("Students get this field (%s), with no Hint or Best script.", measures(f.from.Field)), ui.Body),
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

func (f *homeworkForm) buildName(n *graph.Node, r graph.Rect) {
	n.Label("Name of its files, before .field and .script", r.CutTop(captionHeight-4, 4), ui.Caption)
	rename := func(typed string) {
		f.typedName = strings.TrimSpace(typed)
		f.saveDraft()
	}
	ui.Field{Name: "Name of its files", Window: f.env, Text: f.name(), Colour: ui.Ink, Limit: homework.LongestName, OnApply: rename}.Build(n, r)
}
