package referee

import "time"

// clockTick is how often a move's clock is looked at.
const clockTick = 10 * time.Millisecond

// afterRunning calls expire once the referee has run for some time, unless it is stopped first.
// Time for which the process was suspended does not count, since no answer could have been read.
func afterRunning(limit time.Duration, expire func()) (stop func()) {
	ticker, stopping, stopped := time.NewTicker(clockTick), make(chan struct{}), make(chan struct{})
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
	const longestGap = 10 * clockTick
	for limit > 0 {
		select {
		case now := <-ticks:
			limit, last = limit-min(now.Sub(last), longestGap), now
		case <-stopping:
			return false
		}
	}
	return true
}
