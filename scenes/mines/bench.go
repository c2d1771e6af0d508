package mines

import (
	"errors"
	"math"
	"strings"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// bench is a sheet, and the means to write its script and watch it run. Each tab but Learn has one.
type bench struct {
	env contract.Env
	*session.Editor[sheet]
	buffer    *ui.Buffer
	transport transport
	// onPass, if set, hears of a pass as it comes on the screen, however it was reached.
	onPass func(score int)

	// keeping is set while the buffer's own edit goes into the sheet.
	keeping        bool
	version, caret int // of the buffer, as last read
	line           int // the caret's
	fault          *textfile.Error
	// drafting is set while the view follows the caret, and not a run.
	drafting bool
	flying   bool
	// passShown is set while the screen shows a pass.
	passShown bool
	// invited is a buffer that is to have the keyboard when it appears.
	invited    *ui.Buffer
	hint       string
	search     task.Task
	sliceLarge bool
	watching   bool
	lookout    lookout
}

// newBench leaves its caller to restore the sheet.
func newBench(env contract.Env, name string, format *session.WorkKind[sheet]) *bench {
	b := &bench{env: env, Editor: session.NewEditor(env, name, format.Format), transport: transport{env: env}, lookout: lookout{camera: usualCamera}}
	b.OnChange = b.show
	return b
}

// Keep implements ui.Keeper.
func (b *bench) Keep(text string, joins bool) error {
	next := b.Now()
	if err := fitsScript(text); err != nil && len(text) > len(next.script) {
		return err
	}
	nothingLeft := b.buffer.Selected() == next.script || strings.TrimSpace(text) == ""
	if id, _ := firstSheet(next.Mission); next.bySolver && nothingLeft && next.Name != "" && id != "" {
		b.Succeed(id) // the script is the player's again, and is the one that the mission opens with
	}
	next.script, next.untouched, next.bySolver = text, false, next.bySolver && !nothingLeft
	b.keeping = true
	b.Edit(next, joins)
	b.keeping = false
	return nil
}

// show brings the buffer and the run into step with a sheet that has changed.
func (b *bench) show(other bool) {
	now := b.Now()
	switch {
	case b.keeping:
	case other:
		b.buffer, b.flying, b.watching, b.lookout.chosen = ui.NewKeptBuffer(now.script, b), false, false, nil
		b.buffer.OnMove = b.follow
		b.read()
		b.followCaret()
	case now.Field != b.transport.Field:
		b.buffer.Show(now.script)
		b.read()
		b.buffer.MoveTo(0, false)
		b.followCaret()
	default:
		b.buffer.Show(now.script)
	}
}

// read runs the script as far as its first mistake.
func (b *bench) read() {
	b.version, b.hint, b.passShown = b.buffer.Version(), "", false
	b.search.Cancel()
	script, err := mines.ParseDraft(textfile.File{Text: b.buffer.String()})
	b.fault, _ = errors.AsType[*textfile.Error](err)
	b.transport.run = newRun(b.Now().Field, script, b.transport.run)
}

// follow is told that the text or the caret may have changed.
func (b *bench) follow() {
	edited := b.version != b.buffer.Version()
	if edited {
		b.read()
	}
	if edited || b.caret != b.buffer.Caret() {
		b.followCaret()
	}
}

// followCaret shows the field before the caret's step.
func (b *bench) followCaret() {
	b.caret, b.drafting = b.buffer.Caret(), true
	b.line, _, _ = b.buffer.Line()
	b.transport.jump(b.line)
}

// moment returns what is on the screen.
func (b *bench) moment() moment {
	t, still := &b.transport, b.env.Stage().ReducedMotion
	m := t.at(ui.Either(still, math.Floor(t.time), t.time))
	m.faulty, m.hurried = b.fault != nil, speeds[t.speed] > 2
	m.unfinished = m.faulty || len(m.Script) == 0 || m.Ending == mines.MinesLeft && b.drafting
	if b.drafting && t.time == float64(b.line) || still {
		return m.aiming()
	}
	return m
}

func (b *bench) Tick(seconds float64) {
	t := &b.transport
	followsCaret := t.goal == min(b.line, t.Steps()) || t.goal == min(b.line+1, t.Steps())
	if t.playing || t.scrubbing || !followsCaret {
		b.drafting = false
	}
	arrived := t.tick(seconds)
	m := b.moment()
	if arrived && m.ended() && m.Ending != mines.MinePassed { // which has a sound of its own
		b.env.Play(ui.Either(t.Passes(), sounds.Victory, sounds.Defeat))
	}
	shownBefore := b.passShown
	if b.passShown = m.ended() && m.Passes(); b.passShown && !shownBefore && b.onPass != nil {
		b.onPass(t.Score())
		b.env.Stage().Invalidate()
	}
}

func (b *bench) play() {
	b.transport.jump(0)
	b.transport.playing, b.drafting = b.transport.Steps() > 0, false
}

// write adds an action to the caret's step if that has room for it, or else as a new step, and flies it.
func (b *bench) write(action mines.Action) {
	_, text, end := b.buffer.Line()
	before := " "
	if _, err := mines.ParseStep(text + " " + action.String()); err != nil {
		before = "\n"
	} else if text == "" || strings.HasSuffix(text, " ") {
		before = ""
	}
	b.buffer.MoveTo(end, false)
	b.buffer.Insert(before + action.String())
	if b.transport.seek(b.line + 1); before == " " { // its first action has been seen already
		b.transport.time = min(b.transport.time+b.transport.secondActionBegins(b.line), float64(b.transport.goal))
	}
}

// endStep starts a new line. Ending an empty one makes a step that only drops, which is flown.
func (b *bench) endStep() {
	line, text, end := b.buffer.Line()
	b.buffer.MoveTo(end, false)
	if b.buffer.Insert("\n"); strings.TrimSpace(text) == "" {
		b.transport.jump(line)
		b.transport.seek(line + 1)
	}
}
