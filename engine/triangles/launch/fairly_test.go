package launch

import (
	"errors"
	"testing"

	"quartet/engine/triangles/referee"
)

func TestOnlyADoubtfulTimeOutIsTriedAgainAndThenAlone(t *testing.T) {
	for _, c := range []struct {
		outcome error
		tries   int
	}{
		{nil, 1},
		{&referee.Foul{Kind: referee.Stalled}, 1},
		{&Failure{}, 1},
		{&referee.Foul{Kind: referee.Stalled, Unsure: true}, 2},
		{&Failure{unsure: true}, 2},
		{referee.ErrBusy, 2},
	} {
		tries := 0
		err := Fairly(t.Context(), func() error {
			tries++
			shared := processors.TryRLock()
			if shared {
				processors.RUnlock()
			}
			if shared != (tries == 1) {
				t.Errorf("%#v: at try %d, other work could run: %v", c.outcome, tries, shared)
			}
			return c.outcome
		})
		if tries != c.tries || !errors.Is(err, c.outcome) {
			t.Errorf("%#v: got %v after %d tries", c.outcome, err, tries)
		}
	}
}
