// Package tournament ranks Triangles bots, from a roster or from a class's hand-ins, and writes the results.
package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/tournament/report"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
)

// Options says who plays, and how. Its paths are in the file system that ReadEntries is given, except for Dir and Out.
type Options struct {
	// Path is a roster, or a zip or folder of hand-ins. ClassList is for hand-ins, and may be empty.
	Path, ClassList string
	// Terms has the folders on this machine's disk, and the rules of play.
	roundrobin.Terms
	builds.Limits
}

// Result is a finished tournament.
type Result struct {
	Standings []roundrobin.Standing
	Games     []roundrobin.Record
}

// Play builds the bots, plays the games that are not yet saved in Out, and writes the results there. When ctx ends it stops
// every bot, and the finished games stay saved. If only the writing fails, the result comes with the error.
func Play(ctx context.Context, entries Entries, o Options, listener classroom.Listener) (Result, error) {
	if err := markfolder.CheckTournament(o.Out); err != nil {
		return Result{}, err
	}
	release, err := folderlock.Take(o.Out)
	if err != nil {
		return Result{}, err
	}
	defer release()
	var known versions
	if entries.isCommands() {
		entries.roster = slices.Clone(entries.roster)
		if known, err = openVersions(entries.roster, o, listener); err != nil {
			return Result{}, err
		}
	}
	roster := entries.roster
	if entries.projects != nil || entries.isCommands() && !o.Unconfined {
		builder, err := builds.Open(o.Limits)
		if err != nil {
			return Result{}, err
		}
		defer builder.Close()
		if entries.projects != nil {
			roster, err = entries.build(ctx, builder, o.Terms, listener)
		} else {
			roster, err = entries.confine(builder, o.Dir)
		}
		if err != nil {
			return Result{}, err
		}
	}
	games, err := roundrobin.Tournament{Roster: roster, Terms: o.Terms, Listener: listener}.Run(ctx)
	if entries.isCommands() {
		err = cmp.Or(err, known.settle(games))
	}
	if err != nil {
		return Result{}, err
	}
	result := Result{Standings: roundrobin.Standings(roster, games), Games: games}
	return result, result.save(o.Out, titleOf(o.Path))
}

// WriteJSON writes the games and the standings.
func (r Result) WriteJSON(w io.Writer) error { return roundrobin.WriteJSON(w, r.Standings, r.Games) }

// save writes every file that it can, since a spreadsheet may be holding one.
func (r Result) save(folder, title string) error {
	return errors.Join(
		textfile.Replace(filepath.Join(folder, standingsFile), r.WriteJSON),
		roundrobin.Table(r.Standings).Save(filepath.Join(folder, "standings.csv")),
		report.Save(Report(folder), title, r.Standings, r.Games),
	)
}

// titleOf names a tournament after its roster: "week2" for class/week2.txt.
func titleOf(roster string) string {
	name := filepath.Base(roster)
	return cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
}

const standingsFile = "standings.json"

// Report is the path of the page in a folder of results.
func Report(folder string) string { return filepath.Join(folder, "report.html") }

// SavedStandings returns those in a folder of results, and when they were written. There are none until a tournament has been finished there.
func SavedStandings(folder string) ([]roundrobin.Standing, time.Time) {
	var saved struct{ Standings []roundrobin.Standing }
	path := filepath.Join(folder, standingsFile)
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &saved) != nil {
		return nil, time.Time{}
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, time.Time{}
	}
	return saved.Standings, info.ModTime()
}
