package classroom

import (
	"testing"
	"time"
)

func TestTheTimeLeftFollowsThePace(t *testing.T) {
	for toCome, want := range map[int64]string{
		-1:   "",
		0:    "",
		4:    ", about 20 s left",
		120:  ", about 10 min left",
		5990: ", about 8 h 19 min left",
	} {
		if got := TimeLeft(50*time.Second, 10, toCome); got != want {
			t.Errorf("with %d to come, got %q", toCome, got)
		}
	}
}
