package boxes

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/boxes/kinds"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// tokenEditor is the dialog in which the list is typed. It reads a long list off the game loop.
type tokenEditor struct {
	env    contract.Env
	buffer *ui.Buffer
	onUse  func(timeline.Record)

	reading task.Task
	list    timeline.Record
	count   int
	problem string
	// wanted is set when the list is to be used as soon as it has been read.
	wanted bool
}

func (s *classic) editTokens() {
	if s.game.Replaying() {
		s.game.ToggleReplay()
	}
	text := strings.ReplaceAll(s.game.Link().Moves, ",", " ")
	e := &tokenEditor{env: s.env, buffer: ui.NewBuffer(text), onUse: s.game.Begin}
	e.buffer.OnChange = e.read
	e.buffer.SelectAll()
	e.read()
	s.env.Show(&ui.Dialog{Title: "Tokens", Width: 480, Body: e.build, OnClose: e.reading.Cancel, Actions: func() []ui.Button {
		return []ui.Button{
			{Label: "Cancel", OnTap: s.env.Dismiss},
			{Label: "Use these", Look: ui.Primary, Keys: ui.Keys("Enter"), Disabled: e.problem != "", OnTap: e.use},
		}
	}})
}

func (e *tokenEditor) read() {
	const quickBytes = 10_000
	text := e.buffer.String()
	e.problem, e.wanted = "", false
	e.reading.Do(e.env.Stage(), len(text) <= quickBytes, func(ctx context.Context) func() {
		tokens, err := boxes.ReadTokens(ctx, textfile.File{Text: text})
		list := kinds.ListOf(ctx, tokens)
		return func() {
			e.list, e.count = list, len(tokens)
			if fault, wrong := errors.AsType[*textfile.Error](err); wrong {
				e.problem = wording.Sentence(fault.Problem)
			} else if e.wanted {
				e.use()
			}
		}
	})
}

func (e *tokenEditor) use() {
	e.wanted = e.reading.Running()
	if !e.wanted {
		e.env.Dismiss()
		e.onUse(e.list)
	}
}

// fitsList refuses what could only be too many tokens, or nothing but empty lines.
func fitsList(text string) error {
	if strings.Count(text, "\n") > 2*boxes.MaxTokens {
		return fmt.Errorf("it has far more lines than the limit of %d tokens", boxes.MaxTokens)
	}
	return nil
}

func (e *tokenEditor) build(n *graph.Node) float64 {
	r := n.Bounds
	ui.TextBox{Name: "Token list", Buffer: e.buffer, Window: e.env, Fits: fitsList, Invalid: e.problem != "", TakeFocus: true}.Build(n, r.CutTop(92, 4))
	switch status := r.CutTop(44, 4); {
	case e.reading.Running():
		ui.Progress(n, status, "Reading the list…", 0)
	case e.problem != "":
		n.Block(e.problem, status, ui.Note.In(ui.Danger))
	default:
		n.Block(wording.Count(e.count, "token")+". Separate them with spaces or commas.", status, ui.Note)
	}
	preset := func(tokens []boxes.Number) { e.buffer.Set(boxes.FormatTokens(tokens)) }
	ui.Row(n, r.CutTop(ui.Target, ui.Pad),
		ui.Button{Label: "Fibonacci", OnTap: func() { preset(boxes.Fibonacci(8)) }},
		ui.Button{Label: "Random", OnTap: func() { preset(boxes.RandomTokens(12, timeline.Chance(e.env.Seed()))) }},
		ui.Button{Label: "Paste", OnTap: e.env.Paste},
		ui.Button{Label: "Clear", OnTap: func() { preset(nil) }},
	)
	ui.Keypad(n, &r, e.buffer, "1234567890. ")
	return r.Y - n.Bounds.Y - ui.Gap
}
