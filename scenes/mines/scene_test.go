package mines

import (
	"fmt"
	"strings"
	"testing"

	"quartet/engine/text/textfile"
	"quartet/scenes/dev/scenetest"
	"quartet/sounds"
)

func drop(p *scenetest.Player, texts ...string) {
	var files []textfile.File
	for i, text := range texts {
		files = append(files, textfile.New(fmt.Sprint("file", i), text))
	}
	p.App.Drop(files)
}

func TestTheSampleMissionPlaysItself(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Wait(2.5)
		p.Expect("Step 3 of 8", "If cleared now")
		p.ExpectSound(sounds.Explosion)
		p.Wait(6)
		p.Expect("pass (8)", "4 mines × 10", "−20", "7 moves, capped", "−12")
		p.ExpectTidy()
	})
}

func TestTheTransportAndTheSliceFollowTheTranscript(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Pause")
	for _, size := range []string{"5×7", "5×5", "7×5", "5×5"} {
		p.Tap("Step")
		p.Wait(1.1)
		p.Expect("Slice, " + size)
	}
	p.Press("Left", "Left", "Left")
	p.Wait(1)
	p.Expect("Step 1 of 8")
	slider := p.Find("Time")
	p.Drag(slider.At(0.1, 0.5), slider.At(0.73, 0.5))
	p.Wait(1)
	p.Expect("Step 6 of 8", "Slice, 1×5")
	p.Press("s", " ")
	p.Wait(1.05)
	p.Expect("pass (8)")
}

func TestAMineAboutToBePassedIsAnnounced(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "west\nwest\nwest\nwest\n", "..c\n")
	p.Wait(1.1)
	p.Expect("Warning: 2 steps left")
	p.ExpectSound(sounds.Alarm)
	p.Wait(2)
	p.Expect("fail (0)", "step 3 sank to the mine marked * (4 east)", "*")
}

func TestABadDropLosesNothing(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, "..e", "north\ngama\n")
	p.Expect(`Line 2: unknown word "gama"`, "3×1")
	drop(p, ".7.")
	p.Expect("file0:1: cell 2 is '7'")
	drop(p, "c", "d")
	p.Expect("both look like a field")
	p.Tap("OK")
	p.Expect("3×1", "gama")
}

func TestTheLargestFieldDrawsOnlyWhatIsNear(t *testing.T) {
	p := scenetest.Open(t, Game())
	drop(p, strings.Repeat(strings.Repeat("Z", 1001)+"\n", 1001), strings.Repeat("alpha east\n", 100_000))
	p.Await("of 1001×1001")
	p.Wait(0.5)
	p.Expect("Step 1 of 52")
	if shapes, _ := p.App.Stage().Frame(); len(shapes) > 5000 {
		t.Errorf("%d shapes", len(shapes))
	}
}
