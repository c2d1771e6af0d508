package triangles

import (
	"testing"

	"quartet/engine/triangles/referee"
	"quartet/scenes/dev/scenetest"
)

func init() {
	listen = func(string, int) (*referee.Lobby, error) { return referee.Listen("localhost", 0) }
}

func TestMonkey(t *testing.T) { scenetest.Monkey(t, Game()) }
