//go:build !js

package platform

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// Files lets the user open and save files, through a picker that the game draws.
type Files struct {
	// Folder is where the picker was last. It starts in the working folder.
	Folder  string
	reading task.Task
}

// quickBytes is the size up to which a file is read well within a frame.
const quickBytes = 100_000

// OpenFile asks which file to read.
func (f *Files) OpenFile(window ui.Window, take func(textfile.File)) {
	f.pick(window, question{title: "Open a file", verb: "Open"}, func(path string, refuse func(error)) {
		info, err := os.Stat(path)
		quick := err != nil || info.Mode().IsRegular() && info.Size() <= quickBytes
		f.reading.Do(window.Stage(), quick, func(context.Context) func() {
			file, err := backup.OpenFile(path)
			if err != nil {
				return func() { refuse(err) }
			}
			return ui.Dismissing(window, func() { take(file) })
		})
	})
}

// SaveFile asks where to write, and again before it replaces a file.
func (f *Files) SaveFile(window ui.Window, name string, write func(io.Writer) error) {
	f.pick(window, question{title: "Save a file", verb: "Save", name: name}, func(path string, _ func(error)) {
		if _, err := os.Lstat(path); err != nil && filepath.Ext(path) == "" { // typing replaces the whole name, and other programs go by its ending
			path += filepath.Ext(name)
		}
		save := func() {
			window.Dismiss()
			saveInBackground(window, filepath.Base(path), func() (string, error) {
				return "Saved " + filepath.Base(path), textfile.Replace(path, write)
			})
		}
		if _, err := os.Lstat(path); err == nil {
			ui.Confirm(window, "Replace the file?", filepath.Base(path)+" exists already. What it holds now would be lost.", "Replace", save)
		} else {
			save()
		}
	})
}

// picker is the dialog that lists a folder and asks for a name in it.
type picker struct {
	*Files
	window  ui.Window
	entries []entry
	name    *ui.Buffer
	problem string
}

type entry struct {
	name   string
	folder bool
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// question is what the picker asks. name is filled in, and with folders set the folder that is shown can be chosen too.
type question struct {
	title, verb, name string
	folders           bool
}

// pick shows the picker. use gets the chosen path, and may refuse it with a reason for the picker to show.
func (f *Files) pick(window ui.Window, q question, use func(path string, refuse func(error))) {
	p := &picker{Files: f, window: window, name: ui.NewBuffer(q.name)}
	p.name.SelectAll()
	p.enter(f.Folder)
	refuse := func(err error) { p.problem = strings.TrimPrefix(err.Error(), p.Folder+string(filepath.Separator)) }
	choose := func() {
		path := strings.TrimSpace(p.name.String())
		if !filepath.IsAbs(path) {
			path = filepath.Join(p.Folder, path)
		}
		if isFolder(path) {
			p.enter(path)
			p.name.Set(q.name)
			p.name.SelectAll()
			return
		}
		use(path, refuse)
	}
	window.Show(&ui.Dialog{Title: q.title, Width: 560, Body: p.build, Actions: func() []ui.Button {
		buttons := []ui.Button{{Label: "Cancel", OnTap: window.Dismiss}}
		if q.folders {
			buttons = append(buttons, ui.Button{Label: "This folder", OnTap: func() { use(p.Folder, refuse) }})
		}
		return append(buttons, ui.Button{Label: q.verb, Look: ui.Primary, Keys: ui.Keys("Enter"), Disabled: strings.TrimSpace(p.name.String()) == "", OnTap: choose})
	}})
}

// enter lists a folder: its folders first, and nothing that is hidden.
func (p *picker) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	listed, err := os.ReadDir(folder)
	p.problem = ""
	if err != nil {
		p.problem = err.Error()
		if p.entries != nil { // the folder that is shown stays
			return
		}
	}
	p.Folder, p.entries = folder, []entry{}
	var files []entry
	for _, e := range listed {
		isLink := e.Type()&os.ModeSymlink != 0
		switch {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir() || isLink && isFolder(filepath.Join(folder, e.Name())):
			p.entries = append(p.entries, entry{name: e.Name(), folder: true})
		default:
			files = append(files, entry{name: e.Name()})
		}
	}
	p.entries = append(p.entries, files...)
}

func (p *picker) build(n *graph.Node) float64 {
	r := n.Bounds
	top := r.CutTop(ui.Target, ui.Gap)
	ui.Row(n, top.CutRight(144, ui.Gap),
		ui.Button{Label: "Up", Disabled: filepath.Dir(p.Folder) == p.Folder, OnTap: func() { p.enter(filepath.Dir(p.Folder)) }},
		ui.Button{Label: "Home", OnTap: func() { home, _ := os.UserHomeDir(); p.enter(home) }},
	)
	where := []rune(p.Folder)
	if fits := int(top.W / 7.5); len(where) > fits {
		where = append([]rune("…"), where[len(where)-fits:]...)
	}
	n.Label(string(where), top, ui.Note)

	list := r.CutTop(5*ui.Target, ui.Gap)
	n.Fill(list, 10, ui.Background)
	if len(p.entries) == 0 {
		n.Label("This folder is empty.", list, ui.Note.Centred())
	}
	ui.List{ID: p.Folder, Count: len(p.entries), RowHeight: ui.Target, Row: p.buildEntry}.Build(n, list.Inset(12, 0))
	ui.TextBox{Name: "File name", Buffer: p.name, Window: p.window, TakeFocus: true}.Build(n, r.CutTop(ui.Target, 0))
	if p.problem != "" {
		r.CutTop(ui.Gap, 0)
		r.CutTop(n.Paragraph(p.problem, r, ui.Note.In(ui.Danger)), 0)
	}
	return r.Y - n.Bounds.Y
}

func (p *picker) buildEntry(list *graph.Node, i int, r graph.Rect) {
	e := p.entries[i]
	n := list.Child(i, r.Inset(-ui.Gap, 0))
	n.Behaviour = graph.Behaviour{Name: e.name, Focusable: true, OnTap: func() {
		if e.folder {
			p.enter(filepath.Join(p.Folder, e.name))
		} else {
			p.name.Set(e.name)
		}
	}}
	pen := ui.Face(n, ui.Gap, ui.Rule.Alpha(ui.Either(e.name == p.name.String(), 1.0, 0)))
	at := r.CutLeft(24, ui.Gap).Centre()
	if e.folder {
		pen.Fill(graph.R(at.X-9, at.Y-8, 9, 6), 2, ui.Blue)
		pen.Fill(graph.R(at.X-9, at.Y-5, 18, 13), 2, ui.Blue)
	} else {
		pen.Outline(graph.Around(at, 13, 17), 2, 1.5, ui.Muted)
	}
	pen.Label(e.name, r, ui.Body)
}
