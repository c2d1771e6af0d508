package handins

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// environmentFolders are what Python puts in a virtual environment. A student's own files may lie beside them.
var environmentFolders = []string{"bin", "scripts", "lib", "lib64", "include", "share", "etc"}

// librariesIn returns the folder of installed libraries that a path lies in, if any.
// environments has the folders that are known to be Python's, whatever they are called.
func librariesIn(parts []string, environments map[string]bool) string {
	for i, part := range parts[:min(len(parts), MaxFolderDepth)] {
		part = strings.ToLower(part)
		if part == "site-packages" || part == "node_modules" {
			return path.Join(parts[:i+1]...)
		}
		if !slices.Contains(environmentFolders, part) {
			continue
		}
		above := path.Join(parts[:i]...)
		if environments[above] || path.Base(above) == "venv" {
			return cmp.Or(above, parts[i])
		}
	}
	return ""
}

// withoutLibraries leaves out what a tool installed beside the work, before it can count against the limits.
func (u *unpacker) withoutLibraries(entries []entry) []entry {
	environments := map[string]bool{}
	for _, e := range entries {
		if last := len(e.parts) - 1; e.parts[last] == "pyvenv.cfg" {
			environments[path.Join(e.parts[:last]...)] = true
		}
	}
	noted := map[string]bool{"": true}
	var kept []entry
	for _, e := range entries {
		folder := librariesIn(e.parts, environments)
		if folder == "" {
			kept = append(kept, e)
		}
		if !noted[folder] {
			noted[folder] = true
			u.student.notef("passed over the libraries installed in %s", Shorten(folder))
		}
	}
	return kept
}

// withinCount counts files against the limit. If they are too many, it tries without the folder that holds most of them.
func (u *unpacker) withinCount(files []entry) []entry {
	if len(files) > u.left.files {
		if crowded := crowdedFolder(files); crowded != "" {
			u.miss(entry{original: crowded}, "its files go over the limit of %d for a student", MaxStudentFiles)
			files = slices.DeleteFunc(files, func(e entry) bool { return strings.HasPrefix(e.name(), crowded+"/") })
		}
	}
	if len(files) > u.left.files {
		u.miss(entry{original: fmt.Sprint(len(files), " files")}, "they go over the limit of %d for a student", MaxStudentFiles)
		return nil
	}
	u.left.files -= len(files)
	return files
}

// crowdedFolder returns the deepest folder that holds over half of the files, if any.
func crowdedFolder(files []entry) (crowded string) {
	held := map[string]int{}
	for _, e := range files {
		for folder := path.Dir(e.name()); folder != "."; folder = path.Dir(folder) {
			held[folder]++
			if held[folder]*2 > len(files) && len(folder) > len(crowded) {
				crowded = folder
			}
		}
	}
	return crowded
}
