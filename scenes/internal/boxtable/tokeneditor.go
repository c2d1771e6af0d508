package boxtable

import (
	"errors"

	"quartet/engine/boxes"
	"quartet/engine/textfile"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// tokenEditor is the dialog in which the list is typed.
type tokenEditor struct {
	env    ui.Env
	buffer *ui.Buffer

	checked int // the buffer's version
	tokens  []boxes.Number
	problem string
}

func (s *classic) editTokens() {
	s.autoplay = false
	e := &tokenEditor{env: s.env, buffer: ui.NewBuffer(s.text), tokens: s.tokens}
	e.buffer.SelectAll()
	s.env.Show(&ui.Dialog{Title: "Tokens", Width: 480, Body: e.build, Actions: func() []ui.Button {
		e.check()
		return []ui.Button{
			{Label: "Cancel", OnTap: s.env.Dismiss},
			{Label: "Use these", Look: ui.Primary, Keys: ui.Keys("Enter"), Disabled: e.problem != "", OnTap: func() {
				s.env.Dismiss()
				s.use(e.tokens)
			}},
		}
	}})
}

func (e *tokenEditor) check() {
	if e.checked == e.buffer.Version() {
		return
	}
	var err error
	e.checked, e.problem = e.buffer.Version(), ""
	e.tokens, err = boxes.ParseTokens(textfile.New("", e.buffer.String()))
	if fault, wrong := errors.AsType[*textfile.Error](err); wrong {
		e.problem = ui.Sentence(fault.Problem)
	}
}

func (e *tokenEditor) build(n *graph.Node) float64 {
	r := n.Bounds
	ui.TextBox{Name: "Token list", Buffer: e.buffer, Env: e.env, Invalid: e.problem != "", TakeFocus: true}.Build(n, r.CutTop(92, 4))
	if status := r.CutTop(44, 4); e.problem != "" {
		n.Block(e.problem, status, ui.Note.In(ui.Danger))
	} else {
		n.Block(ui.Count(len(e.tokens), "token")+". Separate them with spaces or commas.", status, ui.Note)
	}
	preset := func(tokens []boxes.Number) { e.buffer.Set(boxes.FormatTokens(tokens)) }
	ui.Row(n, r.CutTop(ui.Target, ui.Pad),
		ui.Button{Label: "Fibonacci", OnTap: func() { preset(boxes.Fibonacci(8)) }},
		ui.Button{Label: "Random", OnTap: func() { preset(boxes.RandomTokens(12, ui.Seeded(e.env.Seed()))) }},
		ui.Button{Label: "Paste", OnTap: e.env.Paste},
		ui.Button{Label: "Clear", OnTap: func() { preset(nil) }},
	)
	ui.Keypad(n, &r, e.buffer, "1234567890. ")
	return r.Y - n.Bounds.Y - ui.Gap
}
