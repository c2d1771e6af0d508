package classroom

import (
	"fmt"
	"math"
	"time"
)

// TimeLeft supposes that the steps to come go at the pace of those done. It is empty where there is no telling.
func TimeLeft(spent time.Duration, done, toCome int64) string {
	if done <= 0 || toCome <= 0 {
		return ""
	}
	seconds := int(math.Ceil(spent.Seconds() * float64(toCome) / float64(done)))
	minutes := (seconds + 30) / 60
	switch {
	case seconds < 90:
		return fmt.Sprintf(", about %d s left", seconds)
	case minutes < 60:
		return fmt.Sprintf(", about %d min left", minutes)
	}
	return fmt.Sprintf(", about %d h %d min left", minutes/60, minutes%60)
}
