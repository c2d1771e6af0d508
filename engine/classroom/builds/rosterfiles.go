package builds

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
)

// RosterFiles returns the paths of each command's files: those that it names, all in its own folder, and those that its
// code mentions in a folder that it shares. The commands are run in dir. Nothing in the folder out is listed.
func RosterFiles(commands []string, dir, out string) ([][]string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if out, err = filepath.Abs(out); err != nil {
		return nil, err
	}
	named, users := survey(commands, dir)
	taken := map[string]bool{out: true}
	for i, command := range commands {
		for _, path := range slices.Concat(filesNamedIn(command, dir), slices.Concat(named[i].ways...)) {
			taken[path] = true
		}
	}
	all := make([][]string, len(commands))
	for i, command := range commands {
		if command == "" {
			continue
		}
		files, shared := filesNamedIn(command, dir), []string{dir}
		for _, way := range named[i].ways {
			if own := slices.IndexFunc(way, func(folder string) bool { return users[folder] == 1 }); own >= 0 {
				files = append(files, filesUnder(way[own], out)...)
			} else {
				shared = append(shared, way[len(way)-1])
			}
		}
		if len(named[i].ways) > 0 && len(named[i].files) == 0 {
			shared = shared[1:] // nothing of this bot's lies in the roster's folder
		}
		files = withMentioned(files, command, neighbours(shared, taken), out)
		all[i] = slices.Compact(slices.Sorted(slices.Values(files)))
	}
	return all, nil
}

// IsSource reports whether a file's name is that of a program's text, which a person writes.
func IsSource(path string) bool {
	endings := []string{".py", ".ipynb", ".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".java", ".go", ".js", ".rb", ".rs", ".sh", ".bat"}
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

// IsProgram reports whether a file is a source, or what a compiler makes of one.
func IsProgram(path string) bool {
	if IsSource(path) || slices.Contains([]string{".class", ".jar", ".exe"}, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode()&0o111 != 0
}

func filesNamedIn(command, dir string) (files []string) {
	for _, word := range commandWord.FindAllString(command, -1) {
		path := strings.Trim(word, `"'`)
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		if isRegular(path) {
			files = append(files, path)
		}
	}
	return files
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// filesUnder passes over what cannot be listed, which the bot cannot read either.
func filesUnder(top, out string) (files []string) {
	_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(top, name)
		skipped := err != nil || name != "." && (path == out || handins.Hidden(entry.Name()))
		if skipped && entry != nil && entry.IsDir() {
			return fs.SkipDir
		}
		if !skipped && isRegular(path) {
			files = append(files, path)
		}
		return nil
	})
	return files
}

// neighbours lists what lies in some folders, and is not taken.
func neighbours(folders []string, taken map[string]bool) (paths []string) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // what the teacher cannot list, no bot can
		for _, entry := range entries {
			if path := filepath.Join(folder, entry.Name()); !taken[path] && !handins.Hidden(entry.Name()) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// withMentioned adds to files each of the others that the command or a program among them mentions, as an import does.
func withMentioned(files []string, command string, others []string, out string) []string {
	const largestRead = 1 << 20
	take := func(text string) {
		others = slices.DeleteFunc(others, func(path string) bool {
			switch {
			case !mentions(text, path):
				return false
			case isRegular(path):
				files = append(files, path)
			default:
				files = append(files, slices.DeleteFunc(filesUnder(path, out), func(inner string) bool { return !IsProgram(inner) })...)
			}
			return true
		})
	}
	take(command)
	for i := 0; i < len(files) && len(others) > 0; i++ {
		if info, err := os.Stat(files[i]); err == nil && info.Size() <= largestRead && IsProgram(files[i]) {
			text, _ := os.ReadFile(files[i]) // one that cannot be read mentions nothing
			take(string(text))
		}
	}
	return files
}

// mentions looks for a program's name without its ending, and for any other name whole.
func mentions(text, path string) bool {
	name := filepath.Base(path)
	if isRegular(path) && IsProgram(path) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	if !strings.Contains(text, name) {
		return false
	}
	found, _ := regexp.MatchString(`(^|\W)`+regexp.QuoteMeta(name)+`(\W|$)`, text) // it fails for a name that is not UTF-8
	return found
}
