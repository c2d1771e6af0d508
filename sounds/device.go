//go:build !js

package sounds

import (
	"context"
	"os"
	"os/exec"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Ebitengine ends the game when its audio context finds no device, and a process can try only once.
// So the program runs itself with this variable set, and that child tries first.
const probeVariable = "QUARTET_SOUND_PROBE"

// AnswerProbe exits, with 0 when a device opens, if this process is NewPlayer's probe. Otherwise it returns.
func AnswerProbe() {
	if os.Getenv(probeVariable) == "" {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func deviceWorks() bool {
	self, err := os.Executable()
	if err != nil || os.Getenv(probeVariable) != "" {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	probe := exec.CommandContext(ctx, self)
	probe.Env = append(os.Environ(), probeVariable+"=1")
	return probe.Run() == nil
}
