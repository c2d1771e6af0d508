package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"quartet/scenes/app/contract"
	"quartet/scenes/app/shell"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/device/platform"
	"quartet/scenes/kit/graph"
)

// doomed has progress that was never saved when it panics.
type doomed struct{ env contract.Env }

func (doomed) Build(*graph.Node) {}

func (d doomed) Tick(float64) {
	d.env.Library().Set("progress", "hard won")
	panic("a bug in a scene")
}

func TestAPanicSavesAndLeavesALog(t *testing.T) {
	if os.Getenv("DOOMED") != "" {
		game := contract.Game{ID: "x", Open: func(env contract.Env) contract.Scene { return contract.Tabs{{View: doomed{env}}} }}
		app := shell.New(scenetest.NewHost(), platform.Saves(), []contract.Game{game}, 1)
		app.Open("x")
		platform.OpenLog()
		_ = (&Game{app: app, lastTick: time.Now()}).Update()
	}
	config := t.TempDir()
	game := exec.Command(os.Args[0], "-test.run=APanic")
	game.Env = append(os.Environ(), "DOOMED=1", "XDG_CONFIG_HOME="+config)
	if game.Run() == nil {
		t.Fatal("it did not panic")
	}
	for name, want := range map[string]string{"save.json": "hard won", "crash.log": "doomed.Tick"} {
		if data, _ := os.ReadFile(filepath.Join(config, "quartet", name)); !strings.Contains(string(data), want) {
			t.Errorf("%s holds %q", name, data)
		}
	}
}
