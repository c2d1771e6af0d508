// Package assignment runs the classroom's jobs from a folder of marks and its recipe, as the window does.
package assignment

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/classroom/botmarks"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/classroom/tournament"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/disk"
)

// Grade follows a recipe, into a folder. unconfined is the teacher's consent, where bots cannot be confined.
func Grade(ctx context.Context, folder string, recipe markfolder.Recipe, unconfined bool, listener classroom.Listener) error {
	if recipe.Job == markfolder.Bots {
		o := botmarks.OptionsOf(recipe, folder)
		o.Unconfined = unconfined
		_, err := botmarks.Grade(ctx, disk.FS{}, o, listener)
		return err
	}
	o, err := scriptmarks.OptionsOf(recipe, folder)
	if err != nil {
		return err
	}
	_, err = scriptmarks.Grade(ctx, disk.FS{}, o, listener)
	return err
}

// TournamentFolder is where the tournament of a folder of marks is kept.
func TournamentFolder(folder string) string { return filepath.Join(folder, "tournament") }

// PlayTournament ranks all the bots that a folder of marks has kept, late ones included.
func PlayTournament(ctx context.Context, folder string, recipe markfolder.Recipe, unconfined bool, listener classroom.Listener) error {
	students, err := markfolder.Students(folder, builds.HasBot)
	if err != nil {
		return err
	}
	o := tournament.Options{
		Path:   folder,
		Terms:  roundrobin.Terms{Out: TournamentFolder(folder), Timeout: recipe.Timeout, ConnectTimeout: recipe.ConnectTimeout},
		Limits: builds.Limits{Unconfined: unconfined, MemoryMB: cmp.Or(recipe.MemoryMB, builds.DefaultMemoryMB)},
	}
	entries, err := tournament.EntriesOf(students, o, listener)
	if err != nil {
		return err
	}
	_, err = tournament.Play(ctx, entries, o, listener)
	return err
}

// Marks is a folder of marks, with the rows that most need a look first.
type Marks struct {
	markfolder.Contents
	// Standings are those of its last finished tournament, if there was one, which ended at Ranked.
	Standings []roundrobin.Standing
	Ranked    time.Time
}

// Open reads a folder of marks, whether the window or the console made it.
func Open(folder string) (Marks, error) {
	contents, err := markfolder.Read(folder)
	for i, row := range contents.Rows {
		if contents.Job == markfolder.Bots && row.Answers == nil && row.Mark != "" && contents.Full == 0 {
			contents.Rows[i].Answers = botmarks.SavedWorst(folder, row)
		}
	}
	slices.SortStableFunc(contents.Rows, func(a, b markfolder.Row) int { return cmp.Compare(b.Concern, a.Concern) })
	standings, ranked := tournament.SavedStandings(TournamentFolder(folder))
	return Marks{contents, standings, ranked}, err
}

// List returns the folders of marks that are in parent, and those among some others, the latest first.
func List(parent string, others []string) (all []markfolder.Contents) {
	paths := slices.Clone(others)
	entries, _ := os.ReadDir(parent) // it is not there before the first assignment
	for _, entry := range entries {
		paths = append(paths, filepath.Join(parent, entry.Name()))
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if contents, err := markfolder.Read(path); err == nil {
			all = append(all, contents)
		}
	}
	slices.SortStableFunc(all, func(a, b markfolder.Contents) int { return b.Changed.Compare(a.Changed) })
	return all
}
