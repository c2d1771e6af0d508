package grading

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Collect returns the scripts among files and folders, in order, and the outermost folders that hold none.
// Inside a folder and its sub-folders it skips reports, hidden files, and the files in except.
func Collect(paths, except []string) (scripts, empty []string) {
	scripts, _, empty = CollectWithReports(paths, except)
	return scripts, empty
}

// IsReport reports whether a name is one that mines run gives to a report.
func IsReport(name string) bool { return strings.EqualFold(filepath.Ext(name), ".out") }

// CollectWithReports is Collect, and also returns the reports that it skipped.
func CollectWithReports(paths, except []string) (scripts, reports, empty []string) {
	var skipped []fs.FileInfo
	for _, path := range except {
		if info, err := os.Stat(path); err == nil {
			skipped = append(skipped, info)
		}
	}
	var visit func(path string)
	visit = func(folder string) {
		scriptsBefore, emptyBefore := len(scripts), len(empty)
		entries, err := os.ReadDir(folder)
		if err != nil { // its row will say why
			scripts = append(scripts, folder)
		}
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			switch {
			case hidden(entry.Name()):
			case entry.IsDir():
				visit(path)
			case among(path, skipped):
			case IsReport(path):
				reports = append(reports, path)
			default:
				scripts = append(scripts, path)
			}
		}
		if len(scripts) == scriptsBefore {
			empty = append(empty[:emptyBefore], folder)
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			visit(path)
		} else {
			scripts = append(scripts, path)
		}
	}
	return scripts, reports, empty
}

// hidden also knows the files that Windows, Office and macOS hide by other means than a dot.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, strings.ToLower(name))
}

func among(path string, files []fs.FileInfo) bool {
	return slices.ContainsFunc(files, func(file fs.FileInfo) bool {
		if !strings.EqualFold(file.Name(), filepath.Base(path)) {
			return false
		}
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	})
}
