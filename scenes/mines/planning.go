package mines

import (
	"fmt"
	"strings"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/mines/sea"
	"quartet/sounds"
)

// onBoard reports whether the stage is the planning board's, and not the cuboid's.
func (b *workbench) onBoard() bool { return b.planning && !b.viewingBest() }

// plan goes back to the board, where the caret is.
func (b *workbench) plan() {
	b.viewOwn()
	b.followCaret()
}

// mend goes back to the board, at the step that a hint has named, or else where the run failed.
func (b *workbench) mend() {
	switch {
	case b.hinted > 0:
		b.goToStep(b.hinted)
	case b.transport.Ending == mines.MinePassed:
		b.goToStep(b.transport.Steps())
	default:
		b.buffer.MoveTo(len(b.buffer.String()), false)
		b.plan()
	}
}

// goToStep shows the board after a step, counted from 1, and puts the caret at the end of its line.
func (b *workbench) goToStep(step int) {
	lines := strings.Split(b.buffer.String(), "\n")
	count := min(b.remarks.LineOf(max(0, step-1))+1, len(lines))
	b.buffer.MoveTo(len(strings.Join(lines[:count], "\n")), false)
	b.plan()
}

// boardPlace has the transport's step buttons move the caret. It is nil while they move through a run.
func (b *workbench) boardPlace() *sea.BoardPlace {
	if !b.onBoard() {
		return nil
	}
	return &sea.BoardPlace{Step: b.draft.Done, Next: b.step + 2, GoTo: b.goToStep}
}

// obstacle says why the vessel cannot go on from the caret. It is empty if it can.
func (b *workbench) obstacle() string {
	switch d := b.draft; {
	case b.fault != nil && b.fault.Line <= b.line+1:
		return fmt.Sprintf("Mend line %d first, or tap a line above it.", b.fault.Line)
	case d.Left() == 0:
		return "No mine is left to fly to."
	case d.Beyond || d.Sunk():
		return fmt.Sprintf("Step %d sinks to a mine. Undo it, or tap an earlier line to fly on from there.", d.Done)
	}
	return ""
}

// writeFromBoard refuses words that the vessel would never carry out, since the board could not show them.
func (b *workbench) writeFromBoard(actions ...mines.Action) {
	if obstacle := b.obstacle(); obstacle != "" {
		b.env.Notify(obstacle)
		return
	}
	b.write(actions...)
}

// write adds actions after the caret's line, in one edit, and flies the last of them.
func (b *workbench) write(actions ...mines.Action) {
	_, line, end := b.buffer.Line()
	start := end - len(line)
	text, caret := mines.Extend(line, actions...)
	b.buffer.MoveTo(start, false)
	b.buffer.MoveTo(end, true)
	if err := b.buffer.TryInsert(text); err != nil {
		b.buffer.MoveTo(end, false)
		b.env.Notify("That was not added: " + err.Error() + ".")
		return
	}
	b.buffer.MoveTo(start+caret, false)
	if b.draft.LastChance() { // the step is not flown to its drop while a volley can still save it
		b.env.Play(sounds.Alarm)
		return
	}
	b.transport.Seek(b.step + 1)
	b.transport.SkipFirstAction(b.step) // which has been seen already
}

// endStep starts a new line. Ending an empty one makes a step that only drops, which is flown.
func (b *workbench) endStep() {
	line, text, end := b.buffer.Line()
	step := b.remarks.StepAt(line)
	b.buffer.MoveTo(end, false)
	b.buffer.Insert("\n")
	if strings.TrimSpace(text) == "" {
		b.transport.Jump(step)
		b.transport.Seek(step + 1)
	}
}

// pointer notes, during one build, the words of the button that is being pointed at.
type pointer struct{ words []mines.Action }

// note takes a button's words if the mouse is over it, a finger is on it, or it has the keyboard.
func (p *pointer) note(button *graph.Node, words ...mines.Action) {
	if button.Pressed() || button.Focused() || button.Hovered() && p.words == nil {
		p.words = words
	}
}

func (b *workbench) buildBoard(n *graph.Node, r graph.Rect, m sea.Moment, pointed []mines.Action) {
	sea.Board{Draft: b.draft, Moment: m, Pointed: pointed, OnWrite: b.writeFromBoard}.Build(n, r)
	b.watchButton().BuildKeys(n)
}
