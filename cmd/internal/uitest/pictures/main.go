//go:build e2e

// Command pictures retakes the documentation's pictures by playing the real game. Run it from the module's root.
package main

import (
	"cmp"
	"fmt"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"quartet/cmd/internal/uitest"
)

type reporter struct{}

func (reporter) Helper()                           {}
func (reporter) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func run(program string, args ...string) {
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		log.Panicf("%s: %v\n%s", program, err, out)
	}
}

func shoot(u uitest.User, path string) {
	file, err := os.Create(path)
	check(err)
	check(cmp.Or((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, u.Screenshot()), file.Close()))
}

// film takes frames until stop is called, which returns them as ImageMagick's arguments, with their real timing.
func film(u uitest.User, folder string) (stop func() []string) {
	stopping, frames := make(chan struct{}), make(chan []string)
	go func() {
		var args []string
		for i := 0; ; i++ {
			select {
			case <-stopping:
				frames <- args
				return
			default:
				start, path := time.Now(), filepath.Join(folder, fmt.Sprint(i, ".png"))
				shoot(u, path)
				args = append(args, "(", "-delay", fmt.Sprint(time.Since(start).Milliseconds()/10), path, "-resize", "720x", ")")
			}
		}
	}()
	return func() []string { close(stopping); return <-frames }
}

func main() {
	home, err := os.MkdirTemp("", "quartet-pictures")
	check(err)
	defer os.RemoveAll(home)
	binary := filepath.Join(home, "game")
	run("go", "build", "-o", binary, "./cmd/quartet")
	display, err := uitest.NewDisplay(1280, 720)
	check(err)
	defer display.Close()
	window, err := display.Open(binary, home, "--seed", "8")
	check(err)
	defer window.Close()
	u := uitest.User{Device: window, T: reporter{}}
	pause := func(seconds float64) { time.Sleep(time.Duration(seconds * float64(time.Second))) }
	still := func(name string) {
		path := filepath.Join(home, "still.png")
		shoot(u, path)
		run("convert", path, "-strip", "-quality", "95", "docs/images/"+name+".png")
	}

	stop := film(u, home)
	pause(1.2)
	u.Press("1")
	pause(0.8)
	for _, line := range []string{"1122", "0112", "1112", "1222", "0111", "1021", "1121", "2122", "1011", "0011", "0001"} {
		u.Type(line)
		pause(0.15)
	}
	u.Press("Escape", "2")
	pause(1.45)
	still("mines")
	pause(2.5)
	u.Press("Escape", "3")
	for range 5 {
		u.Press("Right")
		pause(0.45)
	}
	pause(0.3)
	still("boxes")
	u.Press("Escape", "4", "d")
	for _, move := range []string{"p", "s"} {
		u.Press(move)
		pause(1.4)
	}
	run("convert", append(stop(), "+dither", "+remap", "-layers", "Optimize", "docs/images/play.gif")...) //nolint:misspell // ImageMagick's word

	u.Tap("Strategies", "Opponent", "Habit", "Table", "You: rock against scissors")
	u.Type("2\n")
	u.Tap("Rock", "Paper", "Paper", "Scissors", "Rock", "Paper")
	pause(1.5)
	still("rps")
	u.Tap("Menu", "Triangles", "Review")
	u.Tap("Next mistake")
	pause(1.5)
	still("triangles")
	u.Tap("Journey", "Next chapter")
	pause(1)
	u.Tap("Next chapter")
	pause(1)
	u.Tap("Lesson 5", "Start lesson 5")
	pause(1.5)
	still("lesson")

	u.Tap("Menu", "Teach", "A table", "Rock pays double", "Rehearse", "Let them join")
	for round := 1; round <= 6; round++ {
		u.Tap(fmt.Sprint("Start round ", round))
		u.Expect("28 of 28 have chosen")
		u.Tap("Reveal this round")
	}
	u.Find("Start round 7")
	still("class")
}
