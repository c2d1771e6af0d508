package mines

import (
	"cmp"
	"fmt"
	"strings"

	"quartet/engine/mines/homework"
	"quartet/engine/mines/kinds"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// longestBarTitle is about what can be read above the workbench. The briefing has the whole title.
const longestBarTitle = 36

// homeworkTab is a workbench whose field cannot be changed, and which has no way to the solver's steps.
type homeworkTab struct {
	*workbench
	*session.Editor[kinds.Plan]
	par parFinder
	// passOn takes the files that are not a script for the homework.
	passOn func([]textfile.File) bool
}

func newHomeworkTab(env contract.Env, passOn func([]textfile.File) bool) *homeworkTab {
	s := &homeworkTab{passOn: passOn}
	s.workbench, s.Editor = newSavedWorkbench(env, "mines/homework", kinds.Homework)
	s.OnAdopt = func(purpose contract.Purpose) {
		switch {
		case s.Now().Script == "" && purpose == contract.Look: // as a link does
			s.begin()
		case s.Now().Script == "":
			s.brief()
		case purpose == contract.Replay:
			s.play()
		}
	}
	s.Restore()
	return s
}

func (s *homeworkTab) empty() bool { return !s.Loading() && kinds.Homework.Blank(s.Now()) }

// set shows a teacher their homework as it will open, and how to hand it out.
func (s *homeworkTab) set(task homework.Homework) {
	plan := kinds.ForHomework(task)
	s.env.Turn(homeworkID)
	s.Resume(plan, func() {
		if now := s.Now(); !now.SetHere {
			now.SetHere = true
			s.Edit(now, true)
		}
		handOut(s.env, plan)
	})
}

// begin carries the student's script over to a corrected homework, and briefs them.
func (s *homeworkTab) begin() {
	earlier, found := kinds.EarlierAnswer(s.env.Library(), s.Now().Homework())
	if !found {
		s.brief()
		return
	}
	s.buffer.Set(earlier.Script)
	news := fmt.Sprintf("This homework has changed. Your script is carried over from “%s”, which stays in Your games. Check that it still passes.", earlier.Title)
	s.briefWith(news)
}

func (s *homeworkTab) brief() { s.briefWith("") }

// briefWith puts any news above the task, where a long briefing cannot push it out of view.
func (s *homeworkTab) briefWith(news string) {
	now := s.Now()
	task := cmp.Or(now.Briefing, "Write a script that clears the field.")
	dialog := ui.Message(s.env, "Briefing", "")
	dialog.Width = 560
	dialog.Body = body(
		layout.Text(now.Title, ui.Heading.In(ui.Amber)),
		layout.Text(news, ui.Strong.In(art.Blue.Light)),
		layout.Text(task, ui.Body),
		layout.Text("Your script is kept as you write it. When it is ready, press Hand in.", ui.Note),
	)
	s.env.Show(dialog)
}

// handIn saves even a script that fails, but says first what it would score.
func (s *homeworkTab) handIn() {
	now := s.Now()
	verdict := fmt.Sprintf("Your script scores %s: %s.", s.transport.Result(), s.transport.Reason())
	if s.fault != nil {
		verdict = fmt.Sprintf("Your script has a mistake on line %d, so it scores 0.", s.fault.Line)
	}
	colour := ui.Either(s.fault == nil && s.transport.Passes(), art.Good.Light, ui.Danger)
	advice := fmt.Sprintf("Quartet sends nothing. Save %s, keep that name, and give the file to your teacher or your course's site.", now.ScriptName)
	save := func() { s.env.SaveFile(now.ScriptName, writing(now.ScriptFile())) }
	s.env.Show(&ui.Dialog{
		Title: "Hand in", Width: 480,
		Body:    body(layout.Text(verdict, ui.Strong.In(colour)), layout.Text(advice, ui.Body)),
		Actions: ui.Submit(s.env, "Save the script", save),
	})
}

// TakeFiles implements contract.FileTaker: a lone script is for this homework, as when it was begun on another machine.
func (s *homeworkTab) TakeFiles(files []textfile.File) bool {
	if !kinds.IsLoneScript(files) {
		return s.passOn(files)
	}
	d, err := kinds.SortFiles(files)
	if err != nil {
		ui.Refuse(s.env, err)
		return true
	}
	s.offerScript(d)
	return true
}

// offerScript asks before it replaces a script, since a homework keeps only one.
func (s *homeworkTab) offerScript(d kinds.Delivery) {
	asked := s.Now()
	replace := func() {
		if s.Loading() || s.Now() != asked {
			s.env.Notify("Another window has changed the homework, so the script was not replaced.")
			return
		}
		s.buffer.Set(d.Script)
		s.play()
	}
	if strings.TrimSpace(asked.Script) == "" || asked.ScriptFile() == d.Script {
		replace()
		return
	}
	warning := d.ScriptName + " would take the place of this homework's script. Undo brings yours back only until you close Quartet or open other homework."
	ui.Confirm(s.env, "Replace your script?", warning, "Replace", replace)
}

func (s *homeworkTab) Tick(seconds float64) {
	s.par.watch(s.env.Stage(), s.Now().Field)
	s.workbench.Tick(seconds)
}

func (s *homeworkTab) Build(n *graph.Node) {
	now := s.Now()
	open := func() { s.env.OpenFile(func(file textfile.File) { s.TakeFiles([]textfile.File{file}) }) }
	bar := topBar{
		title: timeline.Caption(now.Title, longestBarTitle), stars: noStars, par: s.par.of(now.Field), parless: s.par.none,
		note: measures(now.Field) + ". Homework has no hints.",
		buttons: []ui.Button{
			{Label: "Briefing", Keys: ui.Keys("i"), OnTap: s.brief},
			{Label: "Open", Keys: ui.Keys("Ctrl+O"), OnTap: open},
			{Label: "Hand in", Keys: ui.Keys("Ctrl+S"), Disabled: strings.TrimSpace(now.Script) == "", OnTap: s.handIn},
		},
	}
	if now.SetHere {
		bar.buttons = append(bar.buttons, ui.Button{Label: "Hand out", OnTap: func() { handOut(s.env, now) }})
	}
	s.build(n, bar, s.failure())
}
