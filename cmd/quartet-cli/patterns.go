package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

func isPattern(path string) bool { return strings.ContainsAny(path, "*?") }

// expand replaces each pattern with the paths that it matches, since Windows' shells leave that to the
// program. One that matches nothing, or is itself a file's name, stays as it is.
func expand(paths []string) (expanded []string) {
	for _, path := range paths {
		var matches []string
		if _, err := os.Lstat(path); err != nil && isPattern(path) {
			matches, _ = filepath.Glob(asGlob(path)) // which is never malformed
		}
		if !strings.HasPrefix(filepath.Base(path), ".") {
			matches = slices.DeleteFunc(matches, func(match string) bool { return strings.HasPrefix(filepath.Base(match), ".") })
		}
		if len(matches) == 0 {
			matches = []string{path}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// asGlob makes filepath.Glob read a pattern as Windows does: case is ignored, and only * and ? are special.
func asGlob(pattern string) string {
	volume := filepath.VolumeName(pattern)
	names := strings.Split(filepath.ToSlash(pattern[len(volume):]), "/")
	for i, name := range names {
		if !strings.ContainsAny(name, `*?[\`) {
			continue
		}
		var glob strings.Builder
		for _, r := range name {
			switch {
			case r == '\\':
				glob.WriteString(`\\`)
			case r == '[' || unicode.IsLetter(r):
				glob.WriteString(string([]rune{'[', r, unicode.ToLower(r), unicode.ToUpper(r), ']'}))
			default:
				glob.WriteRune(r)
			}
		}
		names[i] = glob.String()
	}
	return volume + filepath.FromSlash(strings.Join(names, "/"))
}
