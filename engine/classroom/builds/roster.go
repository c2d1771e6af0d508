package builds

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/triangles/launch"
)

// Confine returns a roster's commands, which are run in dir, as confined programs. A bot's own folder is the outermost
// that its command leads into and no other's does. One with none may read the folder that it shares, and has a temporary one to write in.
func (b *Builder) Confine(commands []string, dir string) ([]launch.Program, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	tools := installedTools()
	named, users := survey(commands, dir)
	programs := make([]launch.Program, len(commands))
	for i, command := range commands {
		home, err := b.newHome()
		if err != nil {
			return nil, err
		}
		programs[i] = b.program(nil, home, b.limits.MemoryMB, slices.Concat(tools, toolsNamedIn(command))...)
		programs[i].Command, programs[i].Dir = command, dir
		named[i].grant(programs[i].Confinement, users, dir)
	}
	return programs, nil
}

// Rehearse confines a student's own command, with the present folder as its home, as a hand-in has the one it came in.
func (b *Builder) Rehearse(own launch.Program) (launch.Program, error) {
	dir, err := os.Getwd()
	if err != nil {
		return own, err
	}
	home, err := b.newHome()
	if err != nil {
		return own, err
	}
	command := own.Command
	for _, word := range own.Args { // the shell finds the real interpreter, on the confined PATH
		command += " '" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	program := b.program(nil, home, b.limits.MemoryMB, append(installedTools(), toolsNamedIn(command)...)...)
	program.Command, program.Dir = command, dir
	program.Confinement.Write = []string{dir, home}
	program.Confinement.Read = append(program.Confinement.Read, namedIn(command, dir).files...)
	return program, nil
}

func installedTools() (tools []tool) {
	for _, language := range languages {
		if t, err := language.tool(); err == nil {
			tools = append(tools, t)
		}
	}
	return tools
}

// toolsNamedIn returns the programs that a command calls by way of the teacher's PATH, which a confined bot does not get.
func toolsNamedIn(command string) (tools []tool) {
	for _, word := range commandWord.FindAllString(command, -1) {
		word = strings.Trim(word, `"'`)
		if path, err := exec.LookPath(word); err == nil && filepath.Base(word) == word {
			tools = append(tools, tool{program: path, needs: []string{path}})
		}
	}
	return tools
}

// survey returns what each command names, and how many commands lead into each folder.
func survey(commands []string, dir string) (named []places, users map[string]int) {
	named, users = make([]places, len(commands)), map[string]int{}
	for i, command := range commands {
		named[i] = namedIn(command, dir)
		for _, folder := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(named[i].ways...)))) {
			users[folder]++
		}
	}
	return named, users
}

// places are what a command's words name.
type places struct {
	// ways lead from the roster's folder inwards, a folder at a time.
	ways [][]string
	// files lie directly in that folder, or outside it.
	files []string
}

// commandWord is a word of a shell's command, with or without quotes.
var commandWord = regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s;&|()<>="']+`)

func namedIn(command, dir string) (found places) {
	for _, word := range commandWord.FindAllString(command, -1) {
		path := strings.Trim(word, `"'`)
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		folder := filepath.Clean(path)
		if !info.IsDir() {
			folder = filepath.Dir(folder)
		}
		var way []string
		for ; strings.HasPrefix(folder, dir+string(filepath.Separator)); folder = filepath.Dir(folder) {
			way = slices.Insert(way, 0, folder)
		}
		if way != nil {
			found.ways = append(found.ways, way)
		} else if !info.IsDir() {
			found.files = append(found.files, path)
		}
	}
	return found
}

func (p places) grant(limits *launch.Confinement, users map[string]int, dir string) {
	limits.Read = append(limits.Read, p.files...)
	if len(p.ways) == 0 {
		limits.Read = append(limits.Read, dir)
	}
	for _, way := range p.ways {
		if own := slices.IndexFunc(way, func(folder string) bool { return users[folder] == 1 }); own >= 0 {
			limits.Write = slices.Insert(limits.Write, 0, way[own])
		} else {
			limits.Read = append(limits.Read, way[len(way)-1])
		}
	}
}
