// Package clock keeps time for a referee, and stands still while that is suspended.
package clock

import "time"

// tick is how often the clock is looked at.
const tick = 10 * time.Millisecond

// AfterRunning calls expire once the referee has run for some time, unless it is stopped first.
// Time for which the process was suspended does not count, since no answer could have been read.
func AfterRunning(limit time.Duration, expire func()) (stop func()) {
	ticker, stopping, stopped := time.NewTicker(tick), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		if runsOut(limit, time.Now(), ticker.C, stopping) {
			expire()
		}
	}()
	return func() {
		close(stopping)
		<-stopped
		ticker.Stop()
	}
}

// runsOut counts a long gap between two ticks as a short one.
func runsOut(limit time.Duration, last time.Time, ticks <-chan time.Time, stopping <-chan struct{}) bool {
	const longestGap = 10 * tick
	for limit > 0 {
		select {
		case now := <-ticks:
			limit -= min(now.Sub(last), longestGap)
			last = now
		case <-stopping:
			return false
		}
	}
	return true
}
