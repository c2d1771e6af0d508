package scriptmarks

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

const noScripts = "there are no scripts here; hidden files and .out reports are skipped"

// ErrReport is in the warning for a report among loose scripts. Only grading by student runs the script inside one.
var ErrReport = errors.New("passed over, since it is a report")

func (j job) warnOfReport(path string) { j.listener.Warnf("%q: warning: %w", path, ErrReport) }

// isReport reports whether a name is one that mines run gives to a report.
func isReport(name string) bool { return hasEnding(name, ".out") }

// collect returns the scripts and zips to grade. It warns of whatever could leave a student without a grade.
func (j job) collect(ctx context.Context) ([]string, error) {
	found, err := find(ctx, j.fsys, j.Paths, j.Fields)
	if err != nil {
		return nil, err
	}
	scripts := slices.DeleteFunc(found.scripts, j.isPrinted)
	for _, report := range found.reports {
		j.warnOfReport(report)
	}
	if len(scripts) == 0 {
		return nil, textfile.File{Name: j.Paths[0]}.Errorf(0, noScripts)
	}
	for _, folder := range found.empty {
		j.listener.Warnf("%q: warning: %s", folder, noScripts)
	}
	for _, path := range j.Paths {
		_, err := fs.Stat(j.fsys, path)
		switch {
		case err != nil && strings.ContainsAny(path, "*?"):
			j.listener.Warnf("%s: warning: no file or folder matches", path)
		case errors.Is(err, fs.ErrNotExist):
			j.listener.Warnf("%s: warning: there is no such file or folder", path)
		}
	}
	return scripts, nil
}

func (j job) isPrinted(path string) bool {
	if j.Printed == nil || !j.Printed.Mode().IsRegular() {
		return false
	}
	info, err := fs.Stat(j.fsys, path)
	return err == nil && os.SameFile(j.Printed, info)
}

// finds are paths, in order. empty has the outermost folders that hold no script.
type finds struct{ scripts, reports, empty []string }

// find takes any path that is no folder for a script. Inside a folder it skips the fields.
func find(ctx context.Context, fsys fs.FS, paths, fields []string) (found finds, err error) {
	walker := handins.NewWalker(fsys, fields)
	for _, path := range paths {
		if info, err := fs.Stat(fsys, path); err != nil || !info.IsDir() {
			found.scripts = append(found.scripts, path)
		} else if err := found.addFolder(ctx, walker, path); err != nil {
			return finds{}, err
		}
	}
	return found, nil
}

func (f *finds) addFolder(ctx context.Context, walker *handins.Walker, top string) error {
	var folders []handins.Found
	holdsScript := map[string]bool{}
	err := walker.Walk(ctx, top, func(found handins.Found) error {
		switch {
		case found.IsFolder && found.Err == nil:
			folders = append(folders, found)
		case !found.IsFolder && isReport(found.Name):
			f.reports = append(f.reports, found.Path)
		default: // a folder that cannot be listed gets a row too, which says why
			f.scripts = append(f.scripts, found.Path)
			for name := path.Dir(found.Name); !holdsScript[name]; name = path.Dir(name) {
				holdsScript[name] = true
			}
		}
		return nil
	})
	for _, folder := range folders {
		outermost := folder.Name == "." || holdsScript[path.Dir(folder.Name)]
		if outermost && !holdsScript[folder.Name] {
			f.empty = append(f.empty, folder.Path)
		}
	}
	return err
}
