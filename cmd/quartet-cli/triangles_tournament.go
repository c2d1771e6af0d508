package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/tournament/report"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/referee"
)

func trianglesTournamentCommand() *cobra.Command {
	var cup roundrobin.Tournament
	var entered entry
	cmd := &cobra.Command{
		Use:   "tournament ROSTER|HANDINS",
		Short: "Play a round robin of bots and rank them",
		Long: `Play a round robin of bots and rank them. The roster has a line for each:

  team1: python3 team1/bot.py     a command, run in the roster's folder
  team2: port8000 team2/bot       a bot that can only reach port 8000
  house: level greedy             random, greedy, strong or perfect

On Windows, write py for python3, and team2\bot.exe for team2/bot.
Games are saved as they end, and the same command resumes an interrupted run.
The results include report.html, a page with the standings, a crosstable and replays.
A roster's bots run with your rights, unless --confine is given.

In place of a roster, give the zip or folder of hand-ins that 'triangles grade' takes.
Those bots are built for you, and confined.`,
		Example: "  quartet-cli triangles tournament class.txt\n  quartet-cli triangles tournament class.txt --games 10 --out week2 --csv\n" +
			"  quartet-cli triangles tournament submissions.zip --class class.csv",
		Args: cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	flags.IntVar(&cup.Games, "games", 2, "games for each pair, with sides swapped each time; up to 100")
	flags.IntVar(&cup.Jobs, "jobs", runtime.NumCPU(), "games at once; up to 64")
	flags.DurationVar(&cup.Timeout, "timeout", referee.DefaultTimeout, "the time for a move")
	flags.DurationVar(&cup.ConnectTimeout, "connect-timeout", referee.DefaultTimeout, "the time for a bot to start and connect")
	flags.StringVar(&cup.Out, "out", "", "the `folder` for results (default ROSTER.results)")
	flags.StringArrayVar(&cup.Replay, "replay", nil, "play the saved games of the bot with this `name` again; may be repeated")
	flags.StringVar(&entered.class, "class", "", "a class `list` in CSV, for the names of those who handed in")
	flags.BoolVar(&entered.confine, "confine", false, "confine a roster's bots, as hand-ins are")
	entered.add(cmd)
	seed, show := seedFlag(cmd), formatFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cup.Games < 1 || cup.Games > 100 || cup.Jobs < 1 || cup.Jobs > 64 || cup.Timeout <= 0 || cup.ConnectTimeout <= 0 {
			return usagef("--games must be 1 to 100, --jobs 1 to 64, and --timeout and --connect-timeout more than 0")
		}
		cup.Dir, cup.Out = filepath.Dir(args[0]), cmp.Or(cup.Out, resultsBeside(args[0]))
		if err := entered.read(args[0], cup.Out); err != nil {
			return err
		}
		for _, name := range cup.Replay {
			if !slices.ContainsFunc(entered.roster, func(e roundrobin.Entrant) bool { return e.Name == name }) {
				return usagef("--replay: %s has no bot named %s", args[0], textfile.Quote(name))
			}
		}
		if cup.Games%2 == 1 {
			warnf("warning: Player 1 has the advantage, so an even number of --games is fairer")
		}
		release, err := folderlock.Take(cup.Out)
		if err != nil {
			return err
		}
		defer release()
		cup.Seed = seed()
		records, err := runTournament(cmd.Context(), &cup, &entered)
		if err != nil {
			return err
		}
		explainFouls(cup, records)
		standings := roundrobin.Standings(cup.Roster, records)
		defer explainStandings(cup, records)
		saved := saveResults(cup.Out, reportTitle(args[0]), standings, records)
		if asJSON, _ := flags.GetBool("json"); asJSON { // show would build all of it in memory
			return errors.Join(saved, roundrobin.WriteJSON(os.Stdout, standings, records))
		}
		return errors.Join(saved, show(roundrobin.Table(standings), nil))
	}
	return cmd
}

// saveResults writes every file that it can, since a spreadsheet may be holding one.
func saveResults(folder, title string, standings []roundrobin.Standing, records []roundrobin.Record) error {
	return errors.Join(
		textfile.Replace(filepath.Join(folder, "standings.json"), func(w io.Writer) error {
			return roundrobin.WriteJSON(w, standings, records)
		}),
		roundrobin.Table(standings).Save(filepath.Join(folder, "standings.csv")),
		report.Save(filepath.Join(folder, "report.html"), title, standings, records),
	)
}

// resultsBeside is the usual folder for results. It is never inside a folder of hand-ins, even one that is named "." or "handins/".
func resultsBeside(path string) string {
	if name := filepath.Base(path); name == "." || name == ".." {
		path, _ = filepath.Abs(path) // without a present folder, reading it fails too
	}
	return filepath.Clean(path) + ".results"
}

// reportTitle names a tournament after its roster: "week2" for class/week2.txt.
func reportTitle(roster string) string {
	name := filepath.Base(roster)
	return cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
}

func explainStandings(cup roundrobin.Tournament, records []roundrobin.Record) {
	if slices.ContainsFunc(records, roundrobin.Record.Forfeit) {
		fmt.Fprintln(os.Stderr, "Points and wins include forfeit_wins, where the opponent was disqualified; real_wins were played to the end.")
	}
	fmt.Fprintf(os.Stderr, "Accuracy is triangles given away a game: 0 is perfect. Results and the bots' output are in %s\n", cup.Out)
	fmt.Fprintf(os.Stderr, "To project the standings and replay the games, open %s\n", filepath.Join(cup.Out, "report.html"))
}

// explainFouls gives each bot's first disqualification, since a mistyped command looks like a bad bot in the table.
func explainFouls(cup roundrobin.Tournament, records []roundrobin.Record) {
	explained := map[string]bool{}
	for _, record := range records {
		for side, name := range record.Names {
			if foul := record.Fouls[side]; foul != nil && !explained[name] {
				explained[name] = true
				what := strings.ReplaceAll(textfile.Plain(name+" "+foul.Reason), "\n", "␊")
				warnf("Disqualified: %s; see %s", what, cup.OutputFolder(name))
			}
		}
	}
}

// runTournament gives the tournament its roster, and plays it.
func runTournament(ctx context.Context, cup *roundrobin.Tournament, entered *entry) ([]roundrobin.Record, error) {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	roster, release, err := entered.prepare(ctx, cup.Dir)
	if err != nil {
		return nil, err
	}
	defer release()
	cup.Roster = roster
	var shown *progress
	cup.OnProgress = func(done, total int) {
		if shown == nil {
			shown = newProgress("games played", int64(total))
			if done > 0 {
				fmt.Fprintf(os.Stderr, "%d of %d games are saved from before. To play again, use --replay NAME for one bot, or another --out for all.\n", done, total)
			}
		}
		shown.set(int64(done))
		slog.Info("played", "games", done, "of", total)
	}
	records, err := cup.Run(ctx)
	if shown != nil {
		shown.clear()
	}
	if err != nil && ctx.Err() != nil {
		return nil, errors.New("interrupted; finished games are saved, and the same command resumes")
	}
	return records, err
}
