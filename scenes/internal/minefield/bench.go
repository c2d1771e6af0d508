package minefield

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/engine/textfile"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// searchTime is the longest that the window looks for a best script.
const searchTime = 5 * time.Second

// bench is a field, a script being written for it, and the means to watch it run. Both tabs have one.
type bench struct {
	env       ui.Env
	field     *mines.Field
	buffer    *ui.Buffer
	transport transport
	// onPass, if set, hears of each pass that the player's own script is watched to the end of.
	onPass func(score int)

	version, caret int // of the buffer, as last read
	line           int // the caret's
	fault          *textfile.Error
	// drafting is set while the view follows the caret, and not a run.
	drafting bool
	flying   bool
	// inviting has the next build give the editor the keyboard.
	inviting bool
	// given is the last script that the solver wrote, which earns no stars.
	given      string
	hint       string
	search     ui.Task
	sliceLarge bool
}

func newBench(env ui.Env) *bench { return &bench{env: env, transport: transport{env: env}} }

// load starts afresh with a field and a script.
func (b *bench) load(field *mines.Field, script string) {
	b.buffer, b.given, b.flying = ui.NewBuffer(script), "", false
	b.setField(field)
	b.buffer.MoveTo(len(script), false)
}

func (b *bench) setField(field *mines.Field) {
	b.field, b.drafting = field, true
	b.buffer.MoveTo(0, false)
	b.read()
	b.transport.jump(0)
}

// read runs the script as far as its first mistake.
func (b *bench) read() {
	b.version, b.caret, b.hint = b.buffer.Version(), b.buffer.Caret(), ""
	b.line, _, _ = b.buffer.Line()
	b.search.Cancel()
	file := textfile.New("", b.buffer.String())
	script, err := mines.ParseScript(file)
	if b.fault, _ = errors.AsType[*textfile.Error](err); b.fault != nil {
		// A script can be both too long and wrong, so the lines before the fault may have one too.
		for _, line := range file.Lines()[:min(b.fault.Line-1, mines.MaxDepth+1)] {
			step, err := mines.ParseStep(line)
			if err != nil {
				break
			}
			script = append(script, step)
		}
	}
	b.transport.timeline = newTimeline(b.field, script)
}

// follow shows the field at the caret's step, once the text or the caret has changed.
func (b *bench) follow() {
	if b.version == b.buffer.Version() && b.caret == b.buffer.Caret() {
		return
	}
	if b.version != b.buffer.Version() {
		b.read()
	}
	b.caret, b.drafting = b.buffer.Caret(), true
	b.line, _, _ = b.buffer.Line()
	b.transport.jump(b.line)
}

func (b *bench) Tick(seconds float64) {
	b.follow()
	t := &b.transport
	if t.playing || t.scrubbing || t.goal != min(b.line, t.Steps()) && t.goal != min(b.line+1, t.Steps()) {
		b.drafting = false
	}
	if !t.tick(seconds) || b.fault != nil || b.drafting && t.Ending == mines.MinesLeft {
		return
	}
	b.env.Play(ui.Either(t.Passes(), sounds.Victory, sounds.Defeat))
	if t.Passes() && b.onPass != nil && t.Script.String() != b.given {
		b.onPass(t.Score())
	}
}

func (b *bench) play() {
	b.follow()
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
	b.follow()
	if b.transport.seek(b.line + 1); before == " " { // its first action has been seen already
		b.transport.time = min(b.transport.time+b.transport.secondActionBegins(b.line), float64(b.transport.goal))
	}
}

// endStep starts a new line. Ending an empty one makes a step that only drops, which is flown.
func (b *bench) endStep() {
	line, text, end := b.buffer.Line()
	b.buffer.MoveTo(end, false)
	b.buffer.Insert("\n")
	if b.follow(); strings.TrimSpace(text) == "" {
		b.transport.jump(line)
		b.transport.seek(line + 1)
	}
}

// solve searches for the best script that begins with some steps.
func (b *bench) solve(start mines.Script, then func(solver.Solution, error)) {
	field := b.field
	b.hint = "Searching…"
	b.search.Start(b.env, func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		solution, err := solver.Complete(ctx, field, start)
		return func() { b.hint = ""; then(solution, err) }
	})
}

func (b *bench) showBest() {
	b.solve(nil, func(best solver.Solution, err error) {
		if err != nil {
			b.hint = ui.Sentence(err.Error())
			return
		}
		b.given = best.Script.String()
		b.buffer.Set(b.given)
		b.play()
		b.hint = ui.Either(best.Proven, "This is a best script.", "This is the best script found.") + " Undo brings yours back."
	})
}

// askHint gives the next step after those that are written, and says whether par is still in reach.
func (b *bench) askHint(par int) {
	run := b.transport.Run
	written := run.Script[:run.Steps()]
	b.solve(written, func(best solver.Solution, err error) {
		switch {
		case err == nil && len(best.Script) == len(written):
			b.hint = ui.Either(len(run.Script) > len(written), fmt.Sprintf("Hint: delete all that follows line %d.", len(written)), "The field is clear.")
			if best.Score < par {
				b.hintFromEarlier(written, par)
			}
		case err == nil && best.Score >= par:
			b.hint = fmt.Sprintf("Hint: for step %d, write %v.", len(written)+1, best.Script[len(written)])
		default:
			b.hintFromEarlier(written, par)
		}
	})
}

// hintFromEarlier goes back to the last step from which par can be reached.
func (b *bench) hintFromEarlier(written mines.Script, par int) {
	if len(written) == 0 {
		return
	}
	kept := written[:len(written)-1]
	b.solve(kept, func(best solver.Solution, err error) {
		if err != nil || best.Score < par {
			b.hintFromEarlier(kept, par)
			return
		}
		b.hint = fmt.Sprintf("Hint: for par, step %d should be %v.", len(kept)+1, best.Script[len(kept)])
	})
}
