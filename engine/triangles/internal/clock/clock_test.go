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
	return runsOut(limit, start, ticks, stopping)
}
