package scenes

import (
	"os"
	"runtime"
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

func startOn(folder save.Folder) *shell.App {
	app := shell.New(scenetest.NewHost(), folder, games.Games(), 1)
	app.Resize(scenetest.Sizes[0], 1)
	app.Stage().Frame()
	return app
}

// fullFolder has 10,000 games, of which the save holds as many as it ever does.
func fullFolder(b *testing.B) save.Folder {
	folder := save.Folder(b.TempDir())
	if err := folder.Update(func([]byte) ([]byte, error) { return scenetest.SaveOfManyGames(10_000), nil }); err != nil {
		b.Fatal(err)
	}
	app := startOn(folder)
	app.Library().Chore()(b.Context())()
	for range 9 {
		app.Follow("position=" + tour.WonGame)
	}
	app.SaveNow()
	return folder
}

// timeMoves returns how long the first frame takes, and each line of a game with its frame and its write to the disk.
func timeMoves(b *testing.B, source save.Folder) (firstFrame, move time.Duration) {
	folder := b.TempDir()
	if err := os.CopyFS(folder, os.DirFS(string(source))); err != nil {
		b.Fatal(err)
	}
	runtime.GC()
	start := time.Now()
	p := &scenetest.Player{T: b, App: startOn(save.Folder(folder))}
	firstFrame = time.Since(start)
	p.App.Follow("game=triangles&tab=Play&moves=0001")
	p.App.Stage().Frame()
	var times []time.Duration
	for _, line := range strings.Split(tour.WonGame, ",")[1:] {
		start = time.Now()
		p.Type(line)
		p.App.Stage().Frame()
		p.App.SaveNow()
		times = append(times, time.Since(start))
	}
	p.Await("wins 12–6")
	return firstFrame, median(times)
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// BenchmarkManyGames compares a library of 10,000 games with an empty one. It has no window, which would add the same to both.
func BenchmarkManyGames(b *testing.B) {
	folders := [2]save.Folder{save.Folder(b.TempDir()), fullFolder(b)}
	var firstFrames, moves [2][]time.Duration
	for b.Loop() {
		for i, folder := range folders { // in turn, so that a noisy spell falls on both
			firstFrame, move := timeMoves(b, folder)
			firstFrames[i], moves[i] = append(firstFrames[i], firstFrame), append(moves[i], move)
		}
	}
	for name, times := range map[string][2][]time.Duration{"first-frame": firstFrames, "move": moves} {
		empty, full := median(times[0]).Seconds(), median(times[1]).Seconds()
		b.ReportMetric(1000*empty, name+"-ms")
		b.ReportMetric(full/empty, name+"-ratio")
	}
}
