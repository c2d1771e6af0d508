package wording

import (
	"fmt"
	"time"
)

// UnknownClock stands for a clock that cannot be read, as when its keeper is out of reach.
const UnknownClock = "?:??"

// Clock writes the time that is left as minutes and seconds. It shows 0:00 only when there is none.
func Clock(left time.Duration) string {
	seconds := int((max(0, left) + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
