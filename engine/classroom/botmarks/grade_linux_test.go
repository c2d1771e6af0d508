package botmarks

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/referee"
)

// The test binary stands in for Python, so that no language need be installed. A bot's source says what it does.
func TestMain(m *testing.M) {
	self, _ := os.Executable()
	switch {
	case filepath.Base(os.Args[0]) != "python3":
		tools, _ := os.MkdirTemp("", "tools")
		defer os.RemoveAll(tools)
		_ = os.Symlink(self, filepath.Join(tools, "python3"))
		_ = os.Setenv("PATH", tools)
		m.Run()
	case os.Args[1] == "-I":
		fmt.Println("program =", filepath.Join(os.Getenv("PATH"), "python3"))
	default:
		runBot(os.Args[1])
	}
}

func runBot(path string) {
	conn, _ := net.Dial("tcp", "127.0.0.1:"+os.Getenv("TRIANGLE_PORT"))
	source, _ := os.ReadFile(path)
	if pidFile, hangs := strings.CutPrefix(string(source), "hang "); hangs {
		_ = os.WriteFile(pidFile, []byte(strconv.Itoa(os.Getpid())), 0o644)
		time.Sleep(time.Hour)
	}
	_, _ = referee.Answer(context.Background(), conn, referee.Builtin{Bot: bots.Bot{Level: bots.Greedy, Chance: rand.New(rand.NewPCG(1, 1))}})
}

// awaitProcess returns the id that a hanging bot writes, or 0 if ctx ends first.
func awaitProcess(ctx context.Context, pidFile string) (id int) {
	for id == 0 && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
		text, _ := os.ReadFile(pidFile)
		id, _ = strconv.Atoi(string(text))
	}
	return id
}

func TestACancelledRunEndsItsBotAndTheNextResumes(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	files := fstest.MapFS{
		"class.csv":   {Data: []byte("Name,ID\nOne,a\nTwo,b\nThree,c\n")},
		"in/a/bot.py": {Data: []byte("play")},
		"in/b/bot.py": {Data: []byte("hang " + pidFile)},
	}
	o := Options{HandIns: "in", ClassList: "class.csv", Out: t.TempDir(), Jobs: 1}
	o.Unconfined, o.Terms.Timeout = true, time.Hour
	var heard []string
	listener := func(p classroom.Progress) {
		if p.Stage == classroom.Grading {
			heard = append(heard, fmt.Sprintf("%d/%d saved %d", p.Done, p.Total, p.Saved))
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	hanging := make(chan int, 1)
	go func() {
		hanging <- awaitProcess(ctx, pidFile)
		cancel()
	}()
	if _, err := Grade(ctx, files, o, listener); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if _, err := os.Stat(fmt.Sprint("/proc/", <-hanging)); err == nil {
		t.Error("the bot is still running")
	}

	files["in/b/bot.py"].Data = []byte("play too")
	result, err := Grade(t.Context(), files, o, listener)
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"1/3 saved 0", "2/3 saved 0", "2/3 saved 1", "3/3 saved 0"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q", heard)
	}
	one, two, three := result.Marks[0], result.Marks[1], result.Marks[2]
	if one.Status != OK || one.Result.Mark == 0 || two.Result.Mark != one.Result.Mark || three.Status != Missing {
		t.Errorf("got %v", Brief(result.Marks))
	}
	if _, err := os.Stat(filepath.Join(o.Out, two.Page())); err != nil {
		t.Error(err)
	}
}
