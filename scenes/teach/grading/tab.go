// Package grading is the Teach screen's tab that marks a course site's download. Only the desktop game links it.
package grading

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/library"
	"quartet/engine/mines/homework"
	"quartet/engine/mines/kinds"
	"quartet/engine/triangles/launch"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

func init() { launch.Windowed = true }

const (
	// marksFolder is in the user's home, and has a folder for each assignment.
	marksFolder = "Quartet marks"
	// othersKey holds the paths of the folders of marks that were opened from elsewhere.
	othersKey = "teach/marks"
)

// Tab shows its front page, or one that was opened from there.
type Tab struct {
	env     contract.Env
	desktop contract.Desktop
	root    string
	// page is a *setup or a *marksPage, or nil for the front page.
	page contract.View
	// job is the latest, which may have ended. Only one runs at a time.
	job *job

	earlier          []markfolder.Contents
	listing, opening task.Task
	homework         []homework.Homework
	// changesSeen is the library's count of changes when the homework was last read.
	changesSeen int
}

// New needs an env that has a Desktop.
func New(env contract.Env) *Tab {
	t := &Tab{env: env, desktop: env.Desktop(), root: filepath.Join(env.Desktop().Home(), marksFolder), changesSeen: -1}
	t.relist()
	return t
}

// Tick notices homework that has been set since.
func (t *Tab) Tick(float64) {
	games := t.env.Library()
	games.NeedArchive() // older homework is listed once it has been read
	if games.Changes() != t.changesSeen {
		t.changesSeen, t.homework = games.Changes(), kinds.SetHere(games)
		t.env.Stage().Invalidate()
	}
}

func (t *Tab) Build(n *graph.Node) {
	area := graph.Around(n.Bounds.Centre(), min(n.Bounds.W, 1000), n.Bounds.H)
	if t.page == nil {
		t.buildFront(n.Child("front", area))
		return
	}
	t.page.Build(n.Child(t.page, area))
}

func (t *Tab) show(page contract.View) {
	t.opening.Cancel()
	if leaving, isSetup := t.page.(*setup); isSetup {
		leaving.looking.Cancel()
	}
	t.page = page
	t.env.Stage().Invalidate()
}

func (t *Tab) showFront() {
	t.show(nil)
	t.relist()
}

func (t *Tab) relist() {
	others, _ := library.Read[[]string](t.env.Library(), othersKey)
	t.listing.Start(t.env.Stage(), func(context.Context) func() {
		earlier := assignment.List(t.root, others)
		return func() {
			t.earlier = earlier
			t.env.Stage().Invalidate()
		}
	})
}

// open shows a folder of marks, and lists it from now on.
func (t *Tab) open(folder string) {
	changing := t.runningIn(folder)
	t.opening.Start(t.env.Stage(), func(context.Context) func() {
		marks, err := assignment.Open(folder)
		if err != nil {
			return func() { t.refuse(err) }
		}
		return func() {
			others, _ := library.Read[[]string](t.env.Library(), othersKey)
			if filepath.Dir(folder) != t.root && !slices.Contains(others, folder) {
				t.env.Library().Set(othersKey, append(others, folder))
			}
			t.show(&marksPage{Tab: t, marks: marks})
			if changing { // the job may have written since they were read
				t.reread(folder)
			}
			t.relist()
		}
	})
}

func (t *Tab) refuse(err error) { ui.Refuse(t.env, errors.New(explain(err))) }

// browse opens a page or a folder in the system's own program.
func (t *Tab) browse(path string) {
	t.env.Notify("Opening " + filepath.Base(path) + "…")
	new(task.Task).Start(t.env.Stage(), func(context.Context) func() {
		_, err := os.Stat(path)
		if err == nil {
			err = t.desktop.Browse(path)
		}
		return func() {
			switch {
			case errors.Is(err, fs.ErrNotExist):
				t.refuse(fmt.Errorf("%s is gone; grade again to bring it back", path))
			case err != nil:
				t.refuse(fmt.Errorf("no program on this computer would show it; open it yourself, at %s", path))
			}
		}
	})
}
