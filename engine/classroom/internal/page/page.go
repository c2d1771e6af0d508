// Package page writes the HTML pages that teachers project and hand back. Each is one file that needs no other.
package page

import (
	_ "embed" // for the frame and its style
	"html/template"
	"io"
	"sync"

	"quartet/engine/text/textfile"
)

//go:embed frame.html
var frame string

// Template is a kind of page.
type Template struct {
	// parsed waits for the first page, since the program also starts once for each bot that it runs.
	parsed func() *template.Template
}

// New takes text that defines the templates "title" and "body", and may define "head" for a style of its own.
// They can call plain, which is textfile.Plain, and any of funcs.
func New(text string, funcs template.FuncMap) Template {
	return Template{sync.OnceValue(func() *template.Template {
		parsed := template.New("frame").Funcs(template.FuncMap{"plain": textfile.Plain}).Funcs(funcs)
		return template.Must(template.Must(parsed.Parse(frame)).Parse(text))
	})}
}

// Save replaces the file at path in one step.
func (t Template) Save(path string, data any) error {
	return textfile.Replace(path, func(w io.Writer) error { return t.parsed().Execute(w, data) })
}
