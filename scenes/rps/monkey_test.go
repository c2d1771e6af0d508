package rps

import (
	"testing"

	"quartet/scenes/dev/scenetest"
)

func TestMonkey(t *testing.T) { scenetest.Monkey(t, Game()) }
