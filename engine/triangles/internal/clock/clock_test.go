package clock

import (
	"testing"
	"time"
)

func TestTimeForWhichTheRefereeWasSuspendedIsNobodys(t *testing.T) {
	if expires(time.Second, time.Minute, 3) {
		t.Error("three long pauses use up a second")
	}
	if !expires(time.Second, tick, 100) {
		t.Error("a second of steady ticks does not use up a second")
	}
}

func expires(limit, gap time.Duration, count int) bool {
	var start time.Time
	ticks, stopping := make(chan time.Time), make(chan struct{})
	go func() {
		for i := range count {
			ticks <- start.Add(time.Duration(i+1) * gap)
		}
		close(stopping)
	}()
	turn := account{limit: limit}
	return turn.runsOut(start, ticks, stopping)
}

func TestOnlyAWaitForOtherProgramsIsNobodys(t *testing.T) {
	const limit = time.Second
	// share is a thread that always wants a processor, and has one for a part of the time.
	share := func(percent time.Duration) func(time.Duration) Thread {
		return func(age time.Duration) Thread {
			return Thread{Ran: age * percent / 100, Waited: age * (100 - percent) / 100, Ready: true}
		}
	}
	asleep := func(time.Duration) Thread { return Thread{} }
	neverRun := func(time.Duration) Thread { return Thread{Ready: true} }
	type threads = []func(time.Duration) Thread
	for name, c := range map[string]struct {
		threads threads
		lasts   time.Duration
		verdict Verdict
	}{
		"asleep":                           {threads{asleep}, limit, Spent},
		"thinking on an idle machine":      {threads{share(100)}, limit, Spent},
		"thinking on a busy machine":       {threads{share(20), asleep}, 5 * limit, Spent},
		"crowding itself on one processor": {threads{share(25), share(25), share(25), share(25)}, limit, Spent},
		"crowding itself on two":           {threads{share(50), share(50), share(50), share(50)}, limit, Spent},
		"two threads on a busy machine":    {threads{share(10), share(10)}, 5 * limit, Unsure},
		"never given a processor":          {threads{neverRun}, time.Minute + 20*limit, Starved},
		"on a system that cannot tell":     {nil, limit, Unsure},
	} {
		var age time.Duration
		turn := account{limit: limit, census: func() map[int]Thread {
			if c.threads == nil {
				return nil
			}
			found := map[int]Thread{}
			for id, thread := range c.threads {
				found[id] = thread(age)
			}
			return found
		}}
		for turn.charged() < limit && !turn.starved() {
			age += tick
			turn.pass(tick)
		}
		if (age-c.lasts).Abs() > limit/10 || turn.verdict() != c.verdict {
			t.Errorf("%s: time ran out after %v, with verdict %d", name, age, turn.verdict())
		}
	}
}

func TestAWaitThatHasNotEndedIsNobodys(t *testing.T) {
	thread := Thread{Ready: true}
	turn := account{limit: 5 * tick, census: func() map[int]Thread { return map[int]Thread{1: thread} }}
	turn.pass(tick)
	thread.Ran = tick // and then it is put back in the queue
	for range 3 {
		turn.pass(longestGap)
		if turn.charged() != 2*tick {
			t.Fatalf("charged %v", turn.charged())
		}
	}
}
