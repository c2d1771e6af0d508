//go:build unix

// Command bench measures each scene beside a bare Ebitengine window. Run it from the module's root, with a display.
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

func main() {
	runs := flag.Int("runs", 3, "runs of each measurement, of which the median is shown")
	memory := flag.Bool("memory", true, "also play for 30 simulated minutes")
	only := flag.String("scenes", "menu triangles mines crowd boxes rps", "the scenes to measure")
	flag.Parse()
	folder, err := os.MkdirTemp("", "quartet-bench")
	check(err)
	defer os.RemoveAll(folder)
	build := exec.Command("go", "build", "-o", folder, "./scenes/dev/bench/bare", "./scenes/dev/bench/played")
	build.Stderr = os.Stderr
	check(build.Run())

	scenes := strings.Fields(*only)
	for _, mode := range [][2]string{{meter.Busy, "frames a second"}, {meter.Rest, "share of a core at rest"}, {meter.FirstFrame, "seconds to the first frame"}} {
		samples := map[string][]float64{}
		for range *runs { // in turn, so that a noisy spell falls on all alike
			samples["bare"] = append(samples["bare"], measure(filepath.Join(folder, "bare"), mode[0], ""))
			for _, scene := range scenes {
				samples[scene] = append(samples[scene], measure(filepath.Join(folder, "played"), mode[0], scene))
			}
		}
		median := func(name string) float64 { return slices.Sorted(slices.Values(samples[name]))[*runs/2] }
		fmt.Printf("%s: bare %.3g\n", mode[1], median("bare"))
		for _, scene := range scenes {
			fmt.Printf("  %-10s %.3g, %.2f times that\n", scene, median(scene), median(scene)/median("bare"))
		}
	}
	if *memory {
		heaps, err := exec.Command(filepath.Join(folder, "played"), "memory", "").Output()
		check(err)
		fmt.Printf("heap after each 5 minutes of random play: %sMB\n", heaps)
	}
}

func measure(program, mode, scene string) (value float64) {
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
