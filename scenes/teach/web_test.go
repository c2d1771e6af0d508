package teach

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
)

func TestTheWebBuildLinksNothingOfTheClassroom(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "quartet/cmd/quartet")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages, err := list.Output()
	if err != nil || !strings.Contains(string(packages), "quartet/scenes/teach\n") {
		t.Fatalf("go list says %v, and %s", err, packages)
	}
	for name := range strings.FieldsSeq(string(packages)) {
		if strings.HasPrefix(name, "quartet/engine/classroom") || name == "quartet/engine/triangles/launch" {
			t.Errorf("it links %s", name)
		}
	}
}

func TestABrowserIsToldWhereGradingIs(t *testing.T) {
	p := scenetest.Open(t, Desk(nil))
	p.Tap("Grading")
	p.Expect("Grading is in the desktop game")
}
