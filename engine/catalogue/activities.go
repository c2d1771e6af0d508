//go:build !js

package catalogue

import (
	"quartet/engine/mines/classrace"
	"quartet/engine/room/lecture"
	"quartet/engine/rps/pairplay"
	"quartet/engine/triangles/swiss"
)

// Activities returns what a host's live classes can do. A browser is never a host, so the web build has none of it.
func Activities() []lecture.Activity {
	return []lecture.Activity{
		pairplay.Activity,
		classrace.Activity(),
		swiss.Activity,
	}
}
