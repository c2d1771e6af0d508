//go:build unix

// Command bench measures each scene beside a bare Ebitengine window or page. Run it from the module's root.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"quartet/scenes/dev/bench/meter"
)

// bare stands among the scenes for the window or the page that they are measured against.
const bare = "bare"

func main() {
	runs := flag.Int("runs", 3, "runs of each measurement, of which the median is shown")
	memory := flag.Bool("memory", true, "on the desktop, also play for 30 simulated minutes")
	only := flag.String("scenes", "menu triangles mines crowd boxes rps", "the scenes to measure")
	browser := flag.Bool("browser", false, "measure the web build in Chromium, and not the desktop's window")
	web := flag.String("web", "", "with -browser, the `folder` of a web build to measure in place of a new one")
	profiles := flag.String("profiles", "", "with -browser, a `folder` in which to leave a profile of each start and each animation")
	flag.Parse()
	folder, err := os.MkdirTemp("", "quartet-bench")
	check(err)
	defer os.RemoveAll(folder)
	if *browser {
		measureBrowser(folder, *web, *profiles, strings.Fields(*only), *runs)
	} else {
		measureDesktop(folder, strings.Fields(*only), *runs, *memory)
	}
}

// compare prints the median of each scene's measurements, as a multiple of the bare one's.
func compare(title string, scenes []string, runs int, measure func(scene string) float64) {
	samples := map[string][]float64{}
	for range runs { // in turn, so that a noisy spell falls on all alike
		for _, scene := range append([]string{bare}, scenes...) {
			samples[scene] = append(samples[scene], measure(scene))
		}
	}
	median := func(name string) float64 { return slices.Sorted(slices.Values(samples[name]))[runs/2] }
	fmt.Printf("%s: bare %.3g\n", title, median(bare))
	for _, scene := range scenes {
		fmt.Printf("  %-10s %.3g, %.2f times that\n", scene, median(scene), median(scene)/median(bare))
	}
}

func measureDesktop(folder string, scenes []string, runs int, memory bool) {
	run(exec.Command("go", "build", "-o", folder, "./scenes/dev/bench/bare", "./scenes/dev/bench/played"))
	played := filepath.Join(folder, "played")
	inMode := func(mode string) func(string) float64 {
		return func(scene string) float64 {
			if scene == bare {
				return measureWindow(filepath.Join(folder, bare), mode, "")
			}
			return measureWindow(played, mode, scene)
		}
	}
	compare("frames a second", scenes, runs, inMode(meter.Busy))
	compare("share of a core at rest", scenes, runs, inMode(meter.Rest))
	compare("seconds to the first frame", scenes, runs, inMode(meter.FirstFrame))
	if memory {
		heaps, err := exec.Command(played, "memory", "").Output()
		check(err)
		fmt.Printf("heap after each 5 minutes of random play: %sMB\n", heaps)
	}
}

func run(command *exec.Cmd) {
	command.Stderr = os.Stderr
	check(command.Run())
}

func measureWindow(program, mode, scene string) (value float64) {
	child := exec.Command(program, mode, scene)
	child.Stderr = os.Stderr
	out, err := child.StdoutPipe()
	check(err)
	start := time.Now()
	check(child.Start())
	_, err = fmt.Fscanln(bufio.NewReader(out), &value)
	check(err)
	if mode == meter.FirstFrame {
		value = time.Since(start).Seconds()
	}
	check(child.Wait())
	return value
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
