package tableform

import (
	"errors"
	"fmt"
	"strings"

	"quartet/engine/rps/nash"
	"quartet/engine/rps/nash/nfg"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// longestPaste is far more than the largest table takes, and little enough to be read at each key.
const longestPaste = 32 << 10

// pasting is the text of each player's utilities.
type pasting struct {
	*Chooser
	buffers [2]*ui.Buffer
}

// Paste asks for a table as text, which may be begun.
func (c *Chooser) Paste(text string) {
	if err := fits(text); err != nil {
		c.Window.Notify(wording.Sentence(err.Error()))
		return
	}
	p := pasting{c, [2]*ui.Buffer{ui.NewBuffer(textfile.New("", text).Text), ui.NewBuffer("")}}
	c.show("Paste a table", p.read, p.layout)
}

func fits(text string) error {
	if len(text) > longestPaste {
		return errors.New("that is too long to be a table of up to 6x6")
	}
	return nil
}

// read keeps the present names of the moves if the size is the same.
func (p pasting) read() (nash.Game, error) {
	if file := textfile.New("the pasted game", p.buffers[0].String()); nfg.Is(file) {
		return readPlayable(file)
	}
	human, err := nash.ParseMatrix(p.buffers[0].String())
	if err != nil {
		return nash.Game{}, fmt.Errorf("the row player's utilities: %w", err)
	}
	cpu := human.Negated()
	if text := p.buffers[1].String(); strings.TrimSpace(text) != "" {
		if cpu, err = nash.ParseMatrix(text); err != nil {
			return nash.Game{}, fmt.Errorf("the column player's utilities: %w", err)
		}
	}
	game := nash.Lettered(nash.Table{Human: human, CPU: cpu})
	if names := p.Now().Moves; len(names[0]) == len(game.Moves[0]) && len(names[1]) == len(game.Moves[1]) {
		game.Moves = names
	}
	return game, game.Check()
}

func (p pasting) layout() layout.Part {
	box := func(side int, name, hint string) layout.Part {
		field := ui.TextBox{Name: name, Buffer: p.buffers[side], Window: p.Window, Fits: fits, Paragraphs: true, Invited: side == 0}
		return layout.Column(layout.Text(name+hint, ui.Caption.In(ui.SideColour(side))), layout.Sized(0, ui.TextBoxHeight(4), field.Build))
	}
	return layout.Column(
		layout.Text("Paste numbers from a spreadsheet, without headings, or write them like 3,0;5,1. The text of a .nfg file will do too.", ui.Body),
		p.verdict(),
		box(0, "The row player's utilities", ""),
		box(1, "The column player's utilities", ", in the same rows and columns. Leave it empty for zero-sum"),
	)
}

func (p pasting) verdict() layout.Part {
	game, err := p.read()
	switch {
	case p.buffers[0].String() == "":
		return layout.Text("Nothing is pasted yet.", ui.Note)
	case err != nil:
		return layout.Text(wording.Sentence(err.Error()), ui.Note.In(ui.Danger))
	}
	return layout.Text(fmt.Sprintf("That is %d rows and %d columns.", len(game.Moves[0]), len(game.Moves[1])), ui.Note.In(ui.Good))
}
