package launch

import (
	"maps"
	"slices"
	"testing"
	"time"

	"quartet/engine/triangles/internal/clock"
)

func TestACensusFindsABotsBusyChildAndNobodyElse(t *testing.T) {
	if !countsWaits() {
		t.Skip("this Linux keeps no count of waits")
	}
	var bots [2]*Process
	for i, command := range []string{"while :; do :; done & wait", "exec sleep 600"} {
		var err error
		if bots[i], err = start(Program{Command: command}, 0); err != nil {
			t.Fatal(err)
		}
		defer bots[i].Stop(0)
	}
	busy, idle := bots[0].family.census(), bots[1].family.census()
	isBusy := func(thread clock.Thread) bool { return thread.Ready && thread.Ran > 20*time.Millisecond }
	for deadline := time.Now().Add(time.Minute); !slices.ContainsFunc(slices.Collect(maps.Values(busy())), isBusy); {
		if time.Now().After(deadline) {
			t.Fatalf("no thread is busy in %v", busy())
		}
		time.Sleep(10 * time.Millisecond)
	}
	if len(busy()) != 2 || len(idle()) != 1 {
		t.Errorf("found the threads %v and %v", busy(), idle())
	}
}
