package scenetest

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"quartet/engine/pace"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
)

// Dates read the same on every machine.
func init() { time.Local = time.UTC }

// simulation is a machine on which a seed decides all that a real one leaves to luck: the date, the games' IDs,
// when work begins, how far a timed search gets, and when an answer arrives.
//
// Its time is synctest's, which moves only while every goroutine waits. Each wakes at a nanosecond of its own,
// so they run one at a time, and in the same order on any machine.
type simulation struct {
	chance  *rand.Rand
	ended   context.Context
	working sync.WaitGroup
}

// simulate runs a test, which must not be a parallel one, and then stops whatever work it has left.
func simulate(t *testing.T, seed uint64, test func(*testing.T, *simulation)) {
	cryptotest.SetGlobalRandom(t, seed)
	synctest.Test(t, func(t *testing.T) {
		s := &simulation{chance: timeline.Chance(^seed), ended: t.Context()}
		t.Cleanup(s.working.Wait)
		const year = 365 * 24 * time.Hour
		time.Sleep(27*year + time.Duration(s.chance.Int64N(int64(year)))) // synctest begins in 2000
		test(t, s)
	})
}

// run takes charge of the work that a stage starts, until stop is called.
func (s *simulation) run(stage *graph.Stage) (stop func()) {
	stopped, stop := context.WithCancel(s.ended)
	stage.Delay = func(work graph.Work) graph.Work {
		beforeWork, beforeAnswer, breath := s.lag(), s.lag(), s.between(0.02, 0.5)
		clock := func() time.Time {
			time.Sleep(breath)
			return time.Now()
		}
		s.working.Add(1)
		return func(ctx context.Context) func() {
			defer s.working.Done()
			time.Sleep(beforeWork)
			if stopped.Err() != nil {
				return nil
			}
			ctx, cancel := context.WithCancel(context.WithValue(ctx, pace.Clock{}, clock))
			defer context.AfterFunc(stopped, cancel)()
			finish := work(ctx)
			time.Sleep(beforeAnswer)
			return finish
		}
	}
	return stop
}

// lag is mostly less than an input or two, and now and then hundreds of them.
func (s *simulation) lag() time.Duration {
	if s.chance.IntN(12) == 0 {
		return s.between(0.2, 60)
	}
	return s.between(0.001, 0.2)
}

// between returns some seconds, as often short as long.
func (s *simulation) between(least, most float64) time.Duration {
	return duration(least * math.Pow(most/least, s.chance.Float64()))
}

// pass lets the work that is due in some seconds run. All of it then rests, or else time would not have moved.
func (*simulation) pass(seconds float64) { time.Sleep(max(time.Nanosecond, duration(seconds))) }

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
