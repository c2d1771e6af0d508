package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
	"quartet/engine/triangles/referee"
)

type serveOptions struct {
	address        addressFlags
	timeout, delay time.Duration
	viewerFirst    bool
	from, record   string
}

// addressFlags are --host and --port.
type addressFlags struct {
	host string
	port uint16
}

func (a addressFlags) String() string { return net.JoinHostPort(a.host, strconv.Itoa(int(a.port))) }

func trianglesServeCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Referee one match between two bots",
		Long:  "Referee one match between the first two bots that connect. The first is Player 1.",
		Example: "  quartet-cli triangles serve\n" +
			"  quartet-cli triangles serve --port 9000 --delay 500ms --record game.txt",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.serve(cmd.Context()) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.address.host, "host", "localhost", "the address to listen on; 0.0.0.0 admits other machines")
	flags.Uint16Var(&o.address.port, "port", referee.DefaultPort, "the port to listen on; 0 picks a free one")
	flags.DurationVar(&o.timeout, "timeout", referee.DefaultTimeout, "the time for a move")
	flags.DurationVar(&o.delay, "delay", 0, "a pause between moves, on nobody's clock")
	flags.BoolVar(&o.viewerFirst, "viewer-first", false, "take the first connection as a viewer")
	flags.StringVar(&o.from, "from", "-", "the `position` to start from")
	flags.StringVar(&o.record, "record", "", "write the game to this `file`, which Review opens")
	return cmd
}

func (o serveOptions) serve(ctx context.Context) error {
	start, err := triangles.ParseGame(o.from)
	switch {
	case err != nil:
		return usagef("--from: %w", err)
	case start.Board().Size() != triangles.Standard():
		return usagef("--from: bots play only on the 4x4 board")
	case o.timeout <= 0 || o.delay < 0:
		return usagef("--timeout must be more than 0, and --delay at least 0")
	}
	if folder, err := os.Stat(filepath.Dir(o.record)); err != nil || !folder.IsDir() {
		return usagef("--record: there is no folder %s", filepath.Dir(o.record))
	}
	guests := []string{"Viewer", "Player 1", "Player 2"}
	if !o.viewerFirst {
		guests = guests[1:]
	}
	conns, err := o.admit(ctx, guests)
	if err != nil {
		return err
	}
	viewer := referee.Viewer{Conn: conns["Viewer"]}
	var recordErr error
	match := referee.Match{
		Start:   start,
		Players: [2]referee.Player{o.remote(conns, "Player 1"), o.remote(conns, "Player 2")},
		Delay:   func() time.Duration { return o.delay },
		OnMove: func(game triangles.Game) {
			move := game.Moves()[game.Len()-1]
			fmt.Printf("%2d. %v draws %v  %d-%d\n", game.Len(), move.Player, move.Line, move.After.Score(triangles.First), move.After.Score(triangles.Second))
			if o.viewerFirst {
				viewer.Show(game)
			}
		},
		OnResult: func(result referee.Result) { recordErr = o.report(result) },
	}
	result, err := match.Play(ctx)
	if err == nil && o.viewerFirst {
		viewer.Finish(result)
	}
	return errors.Join(err, recordErr)
}

func (o serveOptions) admit(ctx context.Context, guests []string) (map[string]net.Conn, error) {
	lobby, err := referee.Listen(o.address.host, int(o.address.port))
	if err != nil {
		return nil, err
	}
	defer lobby.Close()
	fmt.Fprintln(os.Stderr, "Listening on", addressFlags{o.address.host, uint16(lobby.Port())})
	conns := map[string]net.Conn{}
	for _, guest := range guests {
		if conns[guest], err = lobby.Accept(ctx); err != nil {
			return nil, err
		}
		fmt.Fprintln(os.Stderr, guest, "connected from", conns[guest].RemoteAddr())
	}
	return conns, nil
}

func (o serveOptions) remote(conns map[string]net.Conn, name string) *referee.Remote {
	return &referee.Remote{Conn: conns[name], Timeout: o.timeout, Trace: func(outgoing bool, data string) {
		slog.Debug("wire", "bot", name, "outgoing", outgoing, "bytes", data)
	}}
}

func (o serveOptions) report(result referee.Result) error {
	verdict := result.Verdict("Player 1", "Player 2")
	slog.Info("refereed a match", "lines", result.Game, "verdict", verdict)
	fmt.Println(verdict)
	if o.record == "" {
		return nil
	}
	return textfile.Replace(o.record, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%v\n# %s\n", result.Game, verdict)
		return err
	})
}
