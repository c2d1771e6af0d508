package triangles

import (
	"context"
	"net"
	"sync/atomic"
	"testing"

	"quartet/scenes/dev/scenetest"
)

// simulated is set during the monkey's run, whose time would stand still while a real socket waited.
var simulated atomic.Bool

func init() {
	listenForReal := listen
	listen = func(bool, int) (lobby, string, error) {
		if simulated.Load() {
			return emptyLobby{}, "localhost:8000", nil
		}
		return listenForReal(false, 0) // on loopback, at any free port
	}
}

// emptyLobby is one to which no bot comes.
type emptyLobby struct{}

func (emptyLobby) Accept(ctx context.Context) (net.Conn, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func (emptyLobby) Close() {}

func TestMonkey(t *testing.T) {
	simulated.Store(true)
	defer simulated.Store(false)
	scenetest.Monkey(t, Game())
}
