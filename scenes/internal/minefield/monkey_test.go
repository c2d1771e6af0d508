package minefield

import (
	"testing"

	"quartet/scenes/internal/scenetest"
)

func TestMonkey(t *testing.T) { scenetest.Monkey(t, Game()) }
