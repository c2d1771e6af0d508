package mines

import (
	"testing"

	"quartet/scenes/dev/scenetest"
)

func TestTheEditorCountsNoRemarkAsAStep(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "....k", "# Student One\n# week 3\neast # first\n\n")
	p.Wait(3)
	p.Expect("fail (0)")
	p.Tap("Script")
	p.Press("Ctrl+End", "Up", "Up")
	p.Expect("Step 1 of 2")
	p.Tap("gamma")
	p.Wait(3)
	p.Expect("east gamma", "# first", "pass (3)")
	p.Tap("Script")
	p.Press("Ctrl+Home")
	p.Tap("north")
	p.Wait(3)
	p.Expect("# Student One", "Step 1 of 3")
}
