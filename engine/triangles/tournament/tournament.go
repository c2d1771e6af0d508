package tournament

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"quartet/engine/internal/held"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// Tournament is a round robin. Zero numbers take their defaults.
type Tournament struct {
	Roster []Entrant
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
	// OnProgress, if set, is told how many games are done: first those that were saved, and then after each.
	OnProgress func(done, total int)
}

// Run plays the games that are not yet saved in Out, and returns all of them. When ctx ends it stops
// every bot, and keeps the games that were finished.
func (t Tournament) Run(ctx context.Context) ([]Record, error) {
	if err := os.MkdirAll(t.Out, 0o755); err != nil {
		return nil, err
	}
	var book journal
	var saved map[Fixture]Record
	path := filepath.Join(t.Out, "games.jsonl")
	err := held.Retry(path, func() (err error) {
		book, saved, err = openJournal(path)
		return err
	})
	if err != nil {
		return nil, err
	}
	defer book.file.Close()
	var release func()
	if t.Dir, release, err = reach(t.Dir); err != nil {
		return nil, err
	}
	defer release()

	all := t.schedule(saved)
	records, done := make([]Record, len(all)), 0
	free, fixed := make(chan int, len(all)), make(chan int, len(all))
	for i, p := range all {
		var played bool
		switch records[i], played = saved[p.Fixture]; {
		case played && !slices.Contains(t.Replay, p.Names[0]) && !slices.Contains(t.Replay, p.Names[1]):
			done++
		case p.entrants[0].FixedPort || p.entrants[1].FixedPort:
			fixed <- i
		default:
			free <- i
		}
	}
	close(free)
	close(fixed)
	report := func() {
		if t.OnProgress != nil {
			t.OnProgress(done, len(all))
		}
	}
	report()

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var saving sync.Mutex
	work := func(queue chan int, search *solver.Solver) {
		for i := range queue {
			record, err := t.play(ctx, all[i], search)
			saving.Lock()
			if err == nil {
				records[i], err = record, book.add(record)
				done++
				report()
			}
			saving.Unlock()
			if err != nil {
				stop(err)
				return
			}
		}
	}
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
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return records, nil
}

func (t Tournament) timeout() time.Duration { return cmp.Or(t.Timeout, referee.DefaultTimeout) }
