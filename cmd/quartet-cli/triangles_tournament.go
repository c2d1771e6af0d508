package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/classroom"
	"quartet/engine/classroom/tournament"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/disk"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/referee"
)

func trianglesTournamentCommand() *cobra.Command {
	var o tournament.Options
	cmd := &cobra.Command{
		Use:   "tournament ROSTER|HANDINS",
		Short: "Play a round robin of bots and rank them",
		Long: `Play a round robin of bots and rank them. The roster has a line for each:

  team1: python3 team1/bot.py     a command, run in the roster's folder
  team2: port8000 team2/bot       a bot that can only reach port 8000
  house: level greedy             any rival that 'triangles rivals' lists

On Windows, write py for python3, and team2\bot.exe for team2/bot.
Games are saved as they end, and the same command resumes an interrupted run.
The results include report.html, a page with the standings, a crosstable and replays.
A bot whose files have changed plays its games again.
Bots are confined to their own folders. Where they cannot be, --unconfined is required.

In place of a roster, give the zip or folder of hand-ins that 'triangles grade' takes.
Those bots are built for you.`,
		Example: "  quartet-cli triangles tournament class.txt\n  quartet-cli triangles tournament class.txt --games 10 --out week2 --csv\n" +
			"  quartet-cli triangles tournament submissions.zip --class class.csv",
		Args: cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	flags.IntVar(&o.Games, "games", 2, "games for each pair, with sides swapped each time; up to 100")
	flags.IntVar(&o.Jobs, "jobs", runtime.NumCPU(), "games at once; up to 64")
	flags.DurationVar(&o.Timeout, "timeout", referee.DefaultTimeout, "the time for a move")
	flags.DurationVar(&o.ConnectTimeout, "connect-timeout", referee.DefaultTimeout, "the time for a bot to start and connect")
	flags.StringVar(&o.Out, "out", "", "the `folder` for results (default ROSTER.results)")
	flags.StringArrayVar(&o.Replay, "replay", nil, "play the saved games of the bot with this `name` again; may be repeated")
	flags.StringVar(&o.ClassList, "class", "", "a class `list` in CSV, for the names of those who handed in")
	confine := flags.Bool("confine", false, "confine the bots, as is done anyway")
	flags.Lookup("confine").Hidden = true
	checkLimits, seed, show := limitFlags(cmd, &o.Limits), seedFlag(cmd), formatFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o.Path = args[0]
		o.Dir = filepath.Dir(o.Path)
		o.Out = cmp.Or(o.Out, resultsBeside(o.Path))
		if *confine && o.Unconfined {
			return usagef("choose one of --confine and --unconfined")
		}
		if err := cmp.Or(checkTournament(o), checkLimits()); err != nil {
			return err
		}
		entries, err := readEntries(cmd.Context(), o)
		if err != nil {
			return err
		}
		if o.Games%2 == 1 {
			warnf("warning: Player 1 has the advantage, so an even number of --games is fairer")
		}
		o.Seed = seed()
		result, err := playTournament(cmd.Context(), entries, o)
		if result.Standings == nil {
			return err
		}
		explainFouls(o.Out, result.Games)
		defer explainStandings(o.Out, result.Games)
		if asJSON, _ := flags.GetBool("json"); asJSON { // show would build all of it in memory
			return errors.Join(err, result.WriteJSON(os.Stdout))
		}
		return errors.Join(err, show(roundrobin.Table(result.Standings), nil))
	}
	return cmd
}

func checkTournament(o tournament.Options) error {
	isRoster := !tournament.IsHandIns(disk.FS{}, o.Path)
	switch {
	case o.Games < 1 || o.Games > 100 || o.Jobs < 1 || o.Jobs > 64 || o.Timeout <= 0 || o.ConnectTimeout <= 0:
		return usagef("--games must be 1 to 100, --jobs 1 to 64, and --timeout and --connect-timeout more than 0")
	case isRoster && o.ClassList != "":
		return usagef("--class is for hand-ins, and %s is a roster", o.Path)
	}
	return nil
}

func readEntries(ctx context.Context, o tournament.Options) (tournament.Entries, error) {
	var warnings stageBar
	entries, err := tournament.ReadEntries(ctx, disk.FS{}, o, warnings.show)
	if err != nil {
		return entries, err
	}
	for _, name := range o.Replay {
		if !entries.Has(name) {
			return entries, usagef("--replay: %s has no bot named %s", o.Path, textfile.Quote(name))
		}
	}
	return entries, nil
}

// resultsBeside is the usual folder for results. It is never inside a folder of hand-ins, even one that is named "." or "handins/".
func resultsBeside(path string) string {
	if name := filepath.Base(path); name == "." || name == ".." {
		path, _ = filepath.Abs(path) // without a present folder, reading it fails too
	}
	return filepath.Clean(path) + ".results"
}

func explainStandings(out string, records []roundrobin.Record) {
	if slices.ContainsFunc(records, roundrobin.Record.Forfeit) {
		fmt.Fprintln(os.Stderr, "Points and wins include forfeit_wins, where the opponent was disqualified; real_wins were played to the end.")
	}
	fmt.Fprintf(os.Stderr, "Accuracy is triangles given away a game: 0 is perfect. Results and the bots' output are in %s\n", out)
	fmt.Fprintf(os.Stderr, "To project the standings and replay the games, open %s\n", tournament.Report(out))
}

// explainFouls gives each bot's first disqualification, since a mistyped command looks like a bad bot in the table.
func explainFouls(out string, records []roundrobin.Record) {
	explained := map[string]bool{}
	for _, record := range records {
		for side, name := range record.Names {
			if foul := record.Fouls[side]; foul != nil && !explained[name] {
				explained[name] = true
				what := strings.ReplaceAll(textfile.Plain(name+" "+foul.Reason), "\n", "␊")
				warnf("Disqualified: %s; see %s", what, roundrobin.OutputFolder(out, name))
			}
		}
	}
}

func playTournament(ctx context.Context, entries tournament.Entries, o tournament.Options) (tournament.Result, error) {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	bar := stageBar{counted: map[classroom.Stage]string{classroom.Building: "bots built", classroom.Playing: "games played"}}
	defer bar.clear()
	result, err := tournament.Play(ctx, entries, o, func(p classroom.Progress) {
		bar.show(p)
		if p.Saved > 0 {
			fmt.Fprintf(os.Stderr, "%d of %d games are saved from before. To play again, use --replay NAME for one bot, or another --out for all.\n", p.Saved, p.Total)
		}
		if p.Stage == classroom.Playing {
			slog.Info("played", "games", p.Done, "of", p.Total)
		}
	})
	switch {
	case result.Standings != nil || ctx.Err() == nil:
		return result, err
	case bar.stage == classroom.Building:
		return result, errors.New("interrupted")
	}
	return result, errors.New("interrupted; finished games are saved, and the same command resumes")
}
