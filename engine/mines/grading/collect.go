package grading

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Collect returns the scripts among files and folders, in order. Inside a folder and its sub-folders it
// skips reports, hidden files, and the files in except.
func Collect(paths, except []string) []string {
	var skipped []fs.FileInfo
	for _, path := range except {
		if info, err := os.Stat(path); err == nil {
			skipped = append(skipped, info)
		}
	}
	var scripts []string
	var visit func(path string)
	visit = func(folder string) {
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
			case !strings.EqualFold(filepath.Ext(path), ".out") && !among(path, skipped):
				scripts = append(scripts, path)
			}
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			visit(path)
		} else {
			scripts = append(scripts, path)
		}
	}
	return scripts
}

// hidden also knows the files that Windows and Office hide by other means than a dot.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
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
