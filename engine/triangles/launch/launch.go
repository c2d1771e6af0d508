// Package launch runs bots and their compilers, confined if need be, and leaves none of their processes behind.
//
// On Unix, each run is watched by a second copy of the calling program, which this package takes over before its main.
package launch

import (
	"context"
	"fmt"
	"net"
	"time"

	"quartet/engine/triangles/internal/clock"
	"quartet/engine/triangles/referee"
)

// Windowed is set by a program that has no console, before it runs anything. Windows would open one for each bot.
var Windowed bool

// Program is something to run.
type Program struct {
	// Command is run by the system's shell. Without one, Args are run as they are.
	Command string
	Args    []string
	Dir     string
	// Env adds to the environment, as NAME=value. Of this process's own, a confined program gets only the locale.
	Env []string
	// Confinement is nil for a program that has all its user's rights.
	Confinement *Confinement
}

// Confinement is all that a program may touch, besides the system's own files and its referee's port.
type Confinement struct {
	// Read lists files and folders, and Write folders. What may be written may be read, and what may be read may be run.
	Read, Write []string
	// MemoryMB is for all its processes together.
	MemoryMB int
}

// The limits of every confined program.
const (
	MaxProcesses = 64
	// MaxWrittenMB is for one file, and for all that it adds to the first folder that it may write.
	MaxWrittenMB = 256
)

// OpenLobby opens one for a bot on this machine. Port 0 picks a free one, of which Seat tells the bot.
// Any other is for a bot that cannot be told, and so may look for its referee by IPv6 too.
func OpenLobby(port int) (*referee.Lobby, error) {
	if port == 0 {
		return referee.Listen("127.0.0.1", 0)
	}
	// A process that is being started holds a copy of every socket for a moment, so the last lobby may outlive its Close.
	const tries, pause = 20, 50 * time.Millisecond
	lobby, err := referee.Listen("localhost", port)
	for try := 1; err != nil && try < tries; try++ {
		time.Sleep(pause)
		lobby, err = referee.Listen("localhost", port)
	}
	return lobby, err
}

// Seat starts a bot and waits for it to connect to a lobby. If it does not, the error is a *referee.Foul.
// Time for which it waits for a processor does not count. A Process that is not nil must be stopped.
func Seat(ctx context.Context, program Program, lobby *referee.Lobby, patience time.Duration) (*Process, net.Conn, error) {
	bot, err := start(program, lobby.Port())
	if err != nil {
		return nil, nil, err
	}
	waiting, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	defer clock.AfterRunning(patience, bot.family.census(), func(verdict clock.Verdict) {
		reason := fmt.Sprintf("did not connect within %v", patience)
		giveUp(unlessStarved(verdict, &referee.Foul{Kind: referee.Absent, Reason: reason, Unsure: verdict == clock.Unsure}))
	})()
	go func() {
		// One that has ended may have connected first, so there is just time for that to be heard.
		const lastChance = 100 * time.Millisecond
		if reason, ended := bot.awaitEnd(waiting, program.Confinement != nil); ended {
			absent := &referee.Foul{Kind: referee.Absent, Reason: reason + " before it connected"}
			defer clock.AfterRunning(lastChance, nil, func(clock.Verdict) { giveUp(absent) })()
			<-waiting.Done()
		}
	}()
	conn, err := lobby.Accept(waiting)
	return bot, conn, err
}

// Remote is the bot as a player, on a clock that stands still while it waits for a processor.
func (p *Process) Remote(conn net.Conn, timeout time.Duration) *referee.Remote {
	return &referee.Remote{Conn: conn, Timeout: timeout, Census: p.family.census()}
}

func unlessStarved(verdict clock.Verdict, timeOut error) error {
	if verdict == clock.Starved {
		return referee.ErrBusy
	}
	return timeOut
}

// Failure is a program's own fault, and not that of the machine.
type Failure struct {
	Reason string
	// unsure marks a time-out for which a busy machine may be to blame.
	unsure bool
}

func (f *Failure) Error() string { return f.Reason }

// Run runs a program, such as a compiler, to its end, and returns what it printed. A confined one has no network.
// If it ends badly or takes too long, the error is a *Failure. It is run Fairly.
func Run(ctx context.Context, program Program, limit time.Duration) (output string, err error) {
	err = Fairly(ctx, func() error {
		output, err = runOnce(ctx, program, limit)
		return err
	})
	return output, err
}

func runOnce(ctx context.Context, program Program, limit time.Duration) (output string, err error) {
	process, err := start(program, 0)
	if err != nil {
		return "", err
	}
	running, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	defer clock.AfterRunning(limit, process.family.census(), func(verdict clock.Verdict) {
		giveUp(unlessStarved(verdict, &Failure{Reason: fmt.Sprintf("did not end within %v", limit), unsure: verdict == clock.Unsure}))
	})()
	select {
	case <-process.exited:
		if process.failure != nil {
			err = &Failure{Reason: fmt.Sprintf("ended (%v)", process.failure)}
		}
	case <-running.Done():
		err = context.Cause(running)
	}
	return process.Stop(0), err
}
