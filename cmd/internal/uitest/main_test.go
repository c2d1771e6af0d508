//go:build e2e

package uitest

import (
	"flag"
	"image"
	"log"
	"os"
	"os/exec"
	"testing"
)

// dist holds what build.sh builds.
var dist string

var targets = flag.String("targets", "", "build only these, such as \"linux web\"")

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if dist, err = os.MkdirTemp("", "quartet-dist"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dist)
	build := exec.Command("sh", "-ec", `../../../build.sh --out "$0" $1; cd "$0"; mkdir unpacked; tar xzf *.tar.gz -C unpacked --strip-components=1`, dist, *targets)
	if out, err := build.CombinedOutput(); err != nil {
		log.Panicf("build.sh: %v\n%s", err, out)
	}
	m.Run()
}

// expectColour waits for the pixel at a point to be near a colour, which shows that it was really drawn.
func expectColour(u User, at Point, rgb [3]uint32) {
	u.T.Helper()
	u.Until("a pixel to be drawn", func(Outline) bool { return near(u.Screenshot(), at, rgb) })
}

func near(picture image.Image, at Point, rgb [3]uint32) bool {
	r, g, b, _ := picture.At(int(at.X), int(at.Y)).RGBA()
	for i, channel := range [3]uint32{r >> 8, g >> 8, b >> 8} {
		if max(channel, rgb[i])-min(channel, rgb[i]) > 24 {
			return false
		}
	}
	return true
}

var amber = [3]uint32{0xff, 0xb1, 0x3d}
