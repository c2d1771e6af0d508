// Package clock keeps time for a referee. It stands still while the referee is suspended, and while the program
// that is being timed waits for a processor.
package clock

import "time"

const (
	// tick is how often the clock is looked at.
	tick = 10 * time.Millisecond
	// longestGap between two ticks is all that is counted of a longer one.
	longestGap = 10 * tick
)

// Verdict says whose fault it is that time ran out.
type Verdict int

// The verdicts.
const (
	// Spent means that the program had all its time.
	Spent Verdict = iota
	// Unsure means that it might have been in time with the machine to itself.
	Unsure
	// Starved means that the machine was too busy to give it its time at all.
	Starved
)

// AfterRunning calls expire once a program has had some time, unless it is stopped first. Time for which this process
// was suspended does not count, since no answer could have been read. Without a census, the verdict is Unsure.
func AfterRunning(limit time.Duration, census Census, expire func(Verdict)) (stop func()) {
	ticker, stopping, stopped := time.NewTicker(tick), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		turn := account{limit: limit, census: census}
		if turn.runsOut(time.Now(), ticker.C, stopping) {
			expire(turn.verdict())
		}
	}()
	return func() {
		close(stopping)
		<-stopped
		ticker.Stop()
	}
}

func (a *account) runsOut(last time.Time, ticks <-chan time.Time, stopping <-chan struct{}) bool {
	for a.charged() < a.limit && !a.starved() {
		select {
		case now := <-ticks:
			a.pass(min(now.Sub(last), longestGap))
			last = now
		case <-stopping:
			return false
		}
	}
	return true
}
