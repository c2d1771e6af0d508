package builds

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"quartet/engine/triangles/launch"
)

// Copies lends a built bot to games that run at once. Each has a folder to itself, so that the files which the bot
// writes in one game cannot spoil another.
type Copies struct {
	builder *Builder
	// original is never run, so it can be copied at any time.
	original launch.Program
	guard    sync.Mutex
	idle     []launch.Program
}

// Copies takes a program that Build returned.
func (b *Builder) Copies(original launch.Program) *Copies {
	return &Copies{builder: b, original: original}
}

// Borrow returns a copy that nobody else is using, until it is given back.
func (c *Copies) Borrow() (program launch.Program, giveBack func(), err error) {
	c.guard.Lock()
	defer c.guard.Unlock()
	if last := len(c.idle) - 1; last >= 0 {
		program, c.idle = c.idle[last], c.idle[:last]
	} else {
		program, err = c.another()
	}
	return program, func() {
		c.guard.Lock()
		defer c.guard.Unlock()
		c.idle = append(c.idle, program)
	}, err
}

func (c *Copies) another() (launch.Program, error) {
	program := c.original
	from := program.Dir
	for filepath.Dir(from) != c.builder.folder {
		from = filepath.Dir(from)
	}
	to, err := os.MkdirTemp(c.builder.folder, "bot")
	if err != nil {
		return program, err
	}
	moved := func(texts []string) []string {
		texts = slices.Clone(texts)
		for i, text := range texts {
			texts[i] = strings.ReplaceAll(text, from, to)
		}
		return texts
	}
	program.Dir = to + strings.TrimPrefix(program.Dir, from)
	program.Args, program.Env = moved(program.Args), moved(program.Env)
	if program.Confinement != nil {
		limits := *program.Confinement
		limits.Write = moved(limits.Write)
		program.Confinement = &limits
	}
	return program, os.CopyFS(to, os.DirFS(from))
}
