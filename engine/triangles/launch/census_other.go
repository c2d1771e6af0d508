//go:build !linux

package launch

import "quartet/engine/triangles/internal/clock"

// census is nil, since this system does not say how long a thread has waited for a processor.
func (*family) census() clock.Census { return nil }
