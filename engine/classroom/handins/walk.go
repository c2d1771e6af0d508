package handins

import (
	"context"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"quartet/engine/disk"
)

// Walker goes through folders of hand-ins. It skips what is Hidden, and the teacher's own files. It follows no link.
type Walker struct {
	fsys fs.FS
	// The teacher's files are known by their paths, and on a disk also under any other name.
	ownPaths []string
	ownFiles []fs.FileInfo
}

// NewWalker is given the paths of the teacher's own files and folders. Any that do not exist are ignored.
func NewWalker(fsys fs.FS, own []string) *Walker {
	w := &Walker{fsys: fsys}
	for _, name := range own {
		if info, err := fs.Stat(fsys, name); err == nil {
			w.ownPaths = append(w.ownPaths, disk.Join(fsys, name, ""))
			w.ownFiles = append(w.ownFiles, info)
		}
	}
	return w
}

// Found is a file, a folder, a link or a device.
type Found struct {
	// Path opens it. Name is its slash path inside the folder that is walked.
	Path, Name string
	IsFolder   bool
	// Err says why it could not be looked at, or listed. Without one, Info is set.
	Info fs.FileInfo
	Err  error
}

// Walk visits all that a folder holds, in order of name, and each folder after its contents. The folder itself comes
// last, with the Name ".". Walk fails only when visit does, or ctx ends.
func (w *Walker) Walk(ctx context.Context, folder string, visit func(Found) error) error {
	info, err := fs.Stat(w.fsys, folder)
	return w.walk(ctx, Found{Path: folder, Name: ".", IsFolder: true, Info: info, Err: err}, visit)
}

func (w *Walker) walk(ctx context.Context, found Found, visit func(Found) error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	var children []fs.DirEntry
	if found.IsFolder && found.Err == nil {
		children, found.Err = fs.ReadDir(w.fsys, found.Path)
	}
	for _, child := range children {
		inner := Found{Path: disk.Join(w.fsys, found.Path, child.Name()), Name: path.Join(found.Name, child.Name()), IsFolder: child.IsDir()}
		inner.Info, inner.Err = child.Info()
		parts := splitPath(tidyName(child.Name()))
		if len(parts) == 0 || slices.ContainsFunc(parts, Hidden) || w.isOwn(inner) {
			continue
		}
		if err := w.walk(ctx, inner, visit); err != nil {
			return err
		}
	}
	return visit(found)
}

func (w *Walker) isOwn(found Found) bool {
	return slices.Contains(w.ownPaths, found.Path) || slices.ContainsFunc(w.ownFiles, func(own fs.FileInfo) bool {
		info := found.Info
		if strings.EqualFold(own.Name(), path.Base(found.Name)) {
			info, _ = fs.Stat(w.fsys, found.Path) // the teacher may have named a link
		}
		return os.SameFile(own, info)
	})
}
