package roundrobin

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// Tournament is a round robin.
type Tournament struct {
	Roster []Entrant
	Terms
	// Listener is told how many games are done: first those that were saved, and then after each.
	Listener classroom.Listener
}

// Terms say where and how a tournament is played. Zero numbers take their defaults.
type Terms struct {
	// Dir is where commands are run, and Out where games and the bots' output are saved.
	Dir, Out string
	// Games is how many each pair plays, with sides swapped each time: 2 by default.
	Games int
	// Jobs is how many games run at once: one for each processor by default.
	Jobs int
	// Timeout is for a move, and ConnectTimeout for connecting: 10 s each by default.
	Timeout, ConnectTimeout time.Duration
	// FixedPort is where marked bots connect: 8000 by default.
	FixedPort int
	// Replay names the bots whose saved games are played again.
	Replay []string
	// Seed decides the built-in levels' chance.
	Seed uint64
}

// Run plays the games that are not yet saved in Out, and returns all of them. When ctx ends it stops
// every bot, and keeps the games that were finished. The caller must keep other runs out of Out.
func (t Tournament) Run(ctx context.Context) ([]Record, error) {
	if err := os.MkdirAll(t.Out, 0o755); err != nil {
		return nil, err
	}
	games := newSchedule(t.Roster, cmp.Or(t.Games, 2))
	book, err := openJournal(filepath.Join(t.Out, GamesFile), games.restore)
	if err != nil {
		return nil, err
	}
	defer book.file.Close()
	games.settle(t.Replay)

	var release func()
	if t.Dir, release, err = launch.ShellFolder(t.Dir); err != nil {
		return nil, err
	}
	defer release()
	if err := t.playRest(ctx, games, book); err != nil {
		return nil, err
	}
	return games.records(), nil
}

// playRest plays and saves the games that have no record yet.
func (t Tournament) playRest(ctx context.Context, games *schedule, book journal) error {
	saved := len(games.played)
	t.Listener.Tell(classroom.Progress{Stage: classroom.Playing, Done: saved, Total: games.total(), Saved: saved})

	var guard sync.Mutex // for games, book and the queues
	save := func(game gameKey, record Record) error {
		guard.Lock()
		defer guard.Unlock()
		if err := book.add(record); err != nil {
			return err
		}
		games.played[game] = &record
		t.Listener.Count(classroom.Playing, len(games.played), games.total())
		return nil
	}
	take := func(from *queue) (gameKey, bool) {
		guard.Lock()
		defer guard.Unlock()
		return from.take()
	}

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	work := func(from *queue, search *solver.Solver) {
		for game, more := take(from); more && ctx.Err() == nil; game, more = take(from) {
			record, err := t.play(ctx, games.pairing(game), search)
			if err == nil {
				err = save(game, record)
			}
			if err != nil {
				stop(err)
			}
		}
	}
	fixed, free := &queue{games: games, fixedPort: true}, &queue{games: games}
	var workers sync.WaitGroup
	for job := range cmp.Or(t.Jobs, runtime.NumCPU()) {
		workers.Go(func() {
			var search solver.Solver
			if job == 0 { // one worker alone has the fixed port
				work(fixed, &search)
			}
			work(free, &search)
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

func (t Tournament) timeout() time.Duration { return cmp.Or(t.Timeout, referee.DefaultTimeout) }
