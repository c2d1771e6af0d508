package mines

import (
	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
	"quartet/sounds"
)

// planKeeper holds the plan that a workbench edits, and calls the workbench's show after each change.
type planKeeper interface {
	ui.Undoer
	Now() kinds.Plan
	Edit(next kinds.Plan, joins bool)
}

// workbench edits a script and plays it on its field.
type workbench struct {
	env contract.Env
	planKeeper
	buffer *ui.Buffer
	// transport holds the run of the player's script.
	transport *sea.Transport
	views     *sea.Views
	// best is nil unless the solver's script is shown.
	best *bestScript
	// onPass, if set, hears of the player's pass as it comes on the screen, however it was reached.
	onPass func()
	// goal, if set, is said under the board until there is a script.
	goal string
	// onBest, if set, hears that the solver's script has come on the screen.
	onBest func(mines.Script)

	// keeping is set while the buffer's own edit goes into the plan.
	keeping        bool
	version, caret int // of the buffer, as last read
	line, step     int // the caret's
	remarks        mines.RemarkLines
	fault          *textfile.Error
	// planning is set while the view follows the caret, and not a run. draft is how the run stands there.
	planning bool
	draft    mines.Draft
	// flying is set while keys steer the vessel, and watching while the run has the whole window.
	flying, watching bool
	// passShown is set while the screen shows a pass.
	passShown bool
	// failShown is set while it shows a run that was played and failed, as it has since failedAt.
	failShown bool
	failedAt  float64
	// invited is a buffer that is to have the keyboard when it appears.
	invited *ui.Buffer
	hint    string
	// hinted is the step that the last hint was about, counted from 1, until the script changes.
	hinted int
	search task.Task
}

func newWorkbench(env contract.Env, keeper planKeeper) *workbench {
	b := &workbench{env: env, planKeeper: keeper, transport: sea.NewTransport(env), views: sea.NewViews()}
	b.transport.OnSteer = func() { b.planning = false }
	return b
}

// newSavedWorkbench returns a tab's workbench, and the editor that saves its plan. The caller is to restore that.
func newSavedWorkbench(env contract.Env, name string, format *kind.Format[kinds.Plan]) (*workbench, *session.Editor[kinds.Plan]) {
	editor := session.NewEditor(env, name, format)
	b := newWorkbench(env, editor)
	editor.OnChange = b.show
	return b, editor
}

// Keep implements ui.Keeper.
func (b *workbench) Keep(text string, joins bool) error {
	next := b.Now()
	if err := kinds.CheckScriptSize(text); err != nil && len(text) > len(next.Script) {
		return err
	}
	next.Script, next.Untouched = text, false
	b.keeping = true
	b.Edit(next, joins)
	b.keeping = false
	return nil
}

// show brings the buffer and the run into step with a plan that has changed.
func (b *workbench) show(other bool) {
	now := b.Now()
	switch {
	case b.keeping:
	case other:
		b.flying, b.watching = false, false
		b.best = nil
		b.views.ForgetMine()
		b.buffer = ui.NewKeptBuffer(now.Script, b)
		b.buffer.OnMove = b.follow
		b.read()
		b.followCaret()
	case now.Field != b.transport.Field:
		b.best = nil
		b.buffer.Show(now.Script)
		b.read()
		b.buffer.MoveTo(0, false)
		b.followCaret()
	default:
		b.buffer.Show(now.Script)
	}
}

// read runs the script as far as its first mistake.
func (b *workbench) read() {
	b.version = b.buffer.Version()
	b.hint, b.hinted, b.passShown = "", 0, false
	b.search.Cancel()
	run, fault := kinds.Plan{Field: b.Now().Field, Script: b.buffer.String()}.Run()
	b.fault = fault
	b.remarks = mines.FindRemarkLines(b.buffer.String())
	b.transport.Load(run)
}

// follow is told that the text or the caret may have changed.
func (b *workbench) follow() {
	b.viewOwn()
	edited := b.version != b.buffer.Version()
	if edited {
		b.read()
	}
	if edited || b.caret != b.buffer.Caret() {
		b.followCaret()
	}
}

// followCaret gives the stage to the board, and stops the run before the caret's step.
func (b *workbench) followCaret() {
	line, text, _ := b.buffer.Line()
	b.caret, b.line, b.step = b.buffer.Caret(), line, b.remarks.StepAt(line)
	b.planning, b.failShown = true, false
	b.draft = b.transport.DraftAt(b.step, text)
	b.transport.Jump(b.step)
}

// moment returns what is on the screen.
func (b *workbench) moment() sea.Moment {
	if b.viewingBest() {
		return b.best.transport.Moment()
	}
	m := b.transport.Moment()
	m.Faulty = b.fault != nil
	m.Unfinished = m.Faulty || len(m.Script) == 0 || m.Ending == mines.MinesLeft && b.planning
	if b.planning && b.transport.IsAt(b.step) {
		return m.Aiming()
	}
	return m
}

func (b *workbench) Tick(seconds float64) {
	if b.viewingBest() {
		b.best.transport.Tick(seconds)
		return
	}
	arrived := b.transport.Tick(seconds)
	m := b.moment()
	if arrived && m.Ended() && m.Ending != mines.MinePassed { // which has a sound of its own
		b.env.Play(ui.Either(m.Passes(), sounds.Victory, sounds.Defeat))
	}
	failed := !b.planning && m.Ended() && !m.Passes()
	if failed != b.failShown {
		b.failShown, b.failedAt = failed, b.env.Stage().Now()
		b.env.Stage().Invalidate()
	}
	shownBefore := b.passShown
	b.passShown = m.Ended() && m.Passes()
	if b.passShown && !shownBefore && b.onPass != nil {
		b.onPass()
		b.env.Stage().Invalidate()
	}
}

// play starts the run on the screen again.
func (b *workbench) play() {
	b.viewed().Jump(0)
	b.viewed().Play()
	b.planning = b.planning && b.viewingBest() // the board waits behind the solver's run
}
