package scenes

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/library/save"
	"quartet/scenes/app/games"
	"quartet/scenes/app/shell"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/dev/tour"
)

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// timeMoves returns how long each line of a game takes, with its frame and its write to the disk, in a copy of a folder.
func timeMoves(b *testing.B, source string) (times []time.Duration) {
	folder := b.TempDir()
	if err := os.CopyFS(folder, os.DirFS(source)); err != nil {
		b.Fatal(err)
	}
	p := &scenetest.Player{T: b, App: shell.New(scenetest.NewHost(), save.Folder(folder), games.Games(), 1)}
	p.App.Resize(scenetest.Sizes[0], 1)
	p.App.Follow("game=triangles&tab=Play&moves=0001")
	for _, line := range strings.Split(tour.WonGame, ",")[1:] {
		start := time.Now()
		p.Type(line)
		p.App.Stage().Frame()
		p.App.SaveNow()
		times = append(times, time.Since(start))
	}
	p.Await("wins 12–6")
	return times
}

// BenchmarkManyGames compares a move in a library of 10,000 games with one in an empty library. It leaves out the painting.
func BenchmarkManyGames(b *testing.B) {
	emptyFolder, fullFolder := b.TempDir(), b.TempDir()
	scenetest.FillFolder(b, save.Folder(fullFolder))
	var empty, full []time.Duration
	for b.Loop() { // in turn, so that a noisy spell falls on both
		empty = append(empty, timeMoves(b, emptyFolder)...)
		full = append(full, timeMoves(b, fullFolder)...)
	}
	b.ReportMetric(1000*median(empty).Seconds(), "move-ms")
	b.ReportMetric(median(full).Seconds()/median(empty).Seconds(), "move-ratio")
}
