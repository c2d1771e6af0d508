package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"quartet/engine/classroom/botmarks"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
)

// entry says where a tournament's bots come from, and how far they are trusted.
type entry struct {
	confinementFlags
	confine bool
	class   string

	roster []roundrobin.Entrant
	// projects are the roster's programs, if it was made from hand-ins.
	projects []builds.Project
}

func isHandIns(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || handins.IsZip(path)
}

// read lists the bots of a roster or of hand-ins, and runs nothing.
func (e *entry) read(path, out string) error {
	if e.confine && e.unconfined {
		return usagef("choose one of --confine and --unconfined")
	}
	if isHandIns(path) {
		return e.readHandIns(path, out)
	}
	if e.class != "" {
		return usagef("--class is for hand-ins, and %s is a roster", path)
	}
	file, err := textfile.Open(path)
	if err != nil {
		return err
	}
	if e.roster, err = roundrobin.ParseRoster(file); err != nil || !e.confine {
		return err
	}
	if err := launch.CanConfine(); err != nil {
		return fmt.Errorf("--confine: %w", err)
	}
	return e.check()
}

func (e *entry) readHandIns(path, out string) error {
	students, _, err := readStudents(handins.Options{}, path, e.class, out)
	if err != nil {
		return err
	}
	names := entrantNames(students)
	for i, student := range students {
		grade, project := botmarks.Inspect(student)
		if grade.Status != "" {
			warnf("Left out: %s: %s", names[i], textfile.Plain(grade.Remarks()))
			continue
		}
		e.projects = append(e.projects, project)
		e.roster = append(e.roster, roundrobin.Entrant{Name: names[i], Command: "hand-in " + project.Fingerprint(), FixedPort: project.FixedPort()})
	}
	if len(e.roster) < 2 || len(e.roster) > roundrobin.MaxEntrants {
		return usagef("%s: a tournament needs 2 to %d bots, and there are %d here", path, roundrobin.MaxEntrants, len(e.roster))
	}
	return e.check()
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

// prepare builds or confines the bots. They can be run until release is called.
func (e *entry) prepare(ctx context.Context, dir string) (roster []roundrobin.Entrant, release func(), err error) {
	if e.projects == nil && !e.confine {
		return e.roster, func() {}, nil
	}
	shop, err := builds.Open(!e.unconfined, e.memoryMB)
	if err != nil {
		return nil, nil, err
	}
	if e.projects == nil {
		roster, err = e.confineRoster(shop, dir)
	} else {
		roster, err = e.build(ctx, shop)
	}
	if err != nil {
		shop.Close()
	}
	return roster, shop.Close, err
}

func (e *entry) confineRoster(shop *builds.Workshop, dir string) ([]roundrobin.Entrant, error) {
	commands := make([]string, len(e.roster))
	for i, entrant := range e.roster {
		commands[i] = entrant.Command
	}
	programs, err := shop.Confine(commands, dir)
	for i := range programs {
		e.roster[i].Program = &programs[i]
	}
	return e.roster, err
}

// build leaves out a bot that does not compile. It fails if this machine lacks a compiler, since the ranking would be unfair.
func (e *entry) build(ctx context.Context, shop *builds.Workshop) (built []roundrobin.Entrant, err error) {
	shown := newProgress("bots built", int64(len(e.roster)))
	defer shown.clear()
	for i, entrant := range e.roster {
		program, _, err := shop.Build(ctx, e.projects[i])
		_, failed := errors.AsType[*launch.Failure](err)
		if failed {
			err = shop.CheckMachine(ctx, e.projects[i])
		}
		switch {
		case ctx.Err() != nil:
			return nil, errors.New("interrupted")
		case err != nil:
			return nil, fmt.Errorf("%s's bot cannot be built, through no fault of theirs: %w", entrant.Name, err)
		case failed:
			warnf("Left out: %s: the build failed; 'triangles grade' shows the compiler's errors", entrant.Name)
		default:
			entrant.Program = &program
			built = append(built, entrant)
		}
		shown.set(int64(i + 1))
	}
	if len(built) < 2 {
		return nil, errors.New("fewer than two bots could be built, so there is no tournament")
	}
	return built, nil
}
