package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"quartet/engine/classroom"
	"quartet/engine/classroom/botmarks"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
)

// Entries are a tournament's bots, listed but not yet built.
type Entries struct {
	roster []roundrobin.Entrant
	// projects are the roster's programs, if it was made from hand-ins.
	projects []builds.Project
}

// Has reports whether a bot has this name.
func (e Entries) Has(name string) bool {
	return slices.ContainsFunc(e.roster, func(entrant roundrobin.Entrant) bool { return entrant.Name == name })
}

// isCommands is true of a roster that has more than built-in levels.
func (e Entries) isCommands() bool {
	return e.projects == nil && slices.ContainsFunc(e.roster, func(entrant roundrobin.Entrant) bool { return entrant.Command != "" })
}

func commandsOf(roster []roundrobin.Entrant) []string {
	commands := make([]string, len(roster))
	for i, entrant := range roster {
		commands[i] = entrant.Command
	}
	return commands
}

// IsHandIns tells a folder or a zip from a roster.
func IsHandIns(fsys fs.FS, path string) bool {
	info, err := fs.Stat(fsys, path)
	return err == nil && info.IsDir() || handins.IsZip(path)
}

// ReadEntries lists the bots of a roster or of hand-ins, and runs nothing. It warns of each student who is left out.
func ReadEntries(ctx context.Context, fsys fs.FS, o Options, listener classroom.Listener) (Entries, error) {
	if IsHandIns(fsys, o.Path) {
		return readHandIns(ctx, fsys, o, listener)
	}
	file, err := textfile.OpenIn(fsys, o.Path)
	if err != nil {
		return Entries{}, err
	}
	roster, err := roundrobin.ParseRoster(file)
	e := Entries{roster: roster}
	if err != nil || !e.isCommands() {
		return e, err
	}
	return e, o.Check(listener)
}

func readHandIns(ctx context.Context, fsys fs.FS, o Options, listener classroom.Listener) (Entries, error) {
	class, err := handins.ReadClass(ctx, fsys, o.Path, handins.Options{ClassList: o.ClassList, Out: o.Out}, listener)
	if err != nil {
		return Entries{}, err
	}
	return EntriesOf(class.Students, o, listener)
}

// EntriesOf is ReadEntries for work that has been read already. Path only names it.
func EntriesOf(students []handins.Student, o Options, listener classroom.Listener) (Entries, error) {
	var e Entries
	names := entrantNames(students)
	for i, student := range students {
		mark, project := botmarks.Inspect(student)
		if mark.Status != "" {
			listener.Warnf("Left out: %s: %s", names[i], textfile.Plain(mark.Remarks()))
			continue
		}
		e.projects = append(e.projects, project)
		e.roster = append(e.roster, roundrobin.Entrant{Name: names[i], Command: "hand-in " + project.Fingerprint(), FixedPort: project.FixedPort()})
	}
	if len(e.roster) < 2 || len(e.roster) > roundrobin.MaxEntrants {
		return Entries{}, textfile.File{Name: o.Path}.Errorf(0, "a tournament needs 2 to %d bots, and there are %d here", roundrobin.MaxEntrants, len(e.roster))
	}
	return e, o.Check(listener)
}

// entrantNames are fit for a roster. Namesakes are told apart by their ids.
func entrantNames(students []handins.Student) []string {
	const longestName, longestID = 40, 12
	names, bearers := make([]string, len(students)), map[string]int{}
	for i, student := range students {
		names[i] = cmp.Or(timeline.Caption(student.Name, longestName), "student")
		bearers[strings.ToLower(names[i])]++
	}
	taken := map[string]bool{}
	for i, student := range students {
		if bearers[strings.ToLower(names[i])] > 1 {
			names[i] += " (" + timeline.Caption(student.ID, longestID) + ")"
		}
		if taken[strings.ToLower(names[i])] {
			names[i] += fmt.Sprint(" ", i+1)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
}

// confine returns the roster with each command confined.
func (e Entries) confine(builder *builds.Builder, dir string) ([]roundrobin.Entrant, error) {
	roster := slices.Clone(e.roster)
	programs, err := builder.Confine(commandsOf(roster), dir)
	for i := range programs {
		roster[i].Program = &programs[i]
	}
	return roster, err
}

// ErrBuildFailed is in the warning for a bot that is left out because it does not compile.
var ErrBuildFailed = errors.New("the build failed")

// build leaves out a bot that does not compile. It fails if this machine lacks a compiler, since the ranking would be unfair.
func (e Entries) build(ctx context.Context, builder *builds.Builder, terms roundrobin.Terms, listener classroom.Listener) ([]roundrobin.Entrant, error) {
	var built []roundrobin.Entrant
	listener.Count(classroom.Building, 0, len(e.roster))
	for i, entrant := range e.roster {
		program, _, err := builder.Build(ctx, e.projects[i])
		_, failed := errors.AsType[*launch.Failure](err)
		if failed {
			err = builder.CheckMachine(ctx, e.projects[i])
		}
		switch {
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case err != nil:
			return nil, fmt.Errorf("%s's bot cannot be built, through no fault of theirs: %w", entrant.Name, err)
		case failed:
			listener.Warnf("Left out: %s: %w", entrant.Name, ErrBuildFailed)
		default:
			entrant.Copies = builder.Copies(program)
			if err := findPort(ctx, &entrant, e.projects[i], terms); err != nil {
				return nil, fmt.Errorf("seating %s: %w", entrant.Name, err)
			}
			built = append(built, entrant)
		}
		listener.Count(classroom.Building, i+1, len(e.roster))
	}
	if len(built) < 2 {
		return nil, errors.New("fewer than two bots could be built, so there is no tournament")
	}
	return built, nil
}

// findPort gives port 8000 to a bot that turns out to need it, as grading does.
func findPort(ctx context.Context, entrant *roundrobin.Entrant, project builds.Project, terms roundrobin.Terms) error {
	program, giveBack, err := entrant.Copies.Borrow()
	if err != nil {
		return err
	}
	defer giveBack()
	port, patience := cmp.Or(terms.FixedPort, referee.DefaultPort), cmp.Or(terms.ConnectTimeout, referee.DefaultTimeout)
	fixed, err := project.ProvesFixed(ctx, program, port, patience)
	if fixed {
		entrant.FixedPort = true
		entrant.Command += " on port 8000" // so that forfeits which were saved on another port are played again
	}
	return err
}
