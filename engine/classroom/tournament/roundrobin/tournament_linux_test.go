package roundrobin

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
)

// The test binary stands in for students' bots.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		m.Run()
		return
	}
	conn, err := net.Dial("tcp", "127.0.0.1:"+os.Getenv("TRIANGLE_PORT"))
	if err != nil {
		panic(err)
	}
	switch os.Args[1] {
	case "crash":
		panic("a student's bug")
	case "sleep":
		_, _ = io.Copy(io.Discard, conn)
		_ = conn.Close()
		time.Sleep(time.Hour)
	case "flood":
		for noise := bytes.Repeat([]byte("x"), 1<<16); err == nil; _, err = conn.Write(noise) {
			fmt.Print(string(noise))
			time.Sleep(20 * time.Millisecond) // which is still megabytes a second
		}
	default:
		_, _ = referee.Answer(context.Background(), conn, referee.Builtin{Bot: bots.Bot{Level: bots.Greedy, Chance: rand.New(rand.NewPCG(1, 1))}})
	}
}

// survivors lists the processes that were started in a folder and still run.
func survivors(dir string) (found []string) {
	links, _ := filepath.Glob("/proc/[0-9]*/cwd")
	for _, link := range links {
		if target, _ := os.Readlink(link); target == dir {
			found = append(found, link)
		}
	}
	return found
}

// freePort looks below the ports that the system hands out, one of which another test could take meanwhile.
func freePort(t *testing.T) int {
	for port := 20_000 + os.Getpid()%10_000; port < 32_000; port++ {
		if lobby, err := referee.Listen("localhost", port); err == nil {
			lobby.Close()
			return port
		}
	}
	t.Fatal("no port is free")
	return 0
}

var entrants = flag.Int("entrants", 8, "bots in the tournament with troublemakers, from 8")

func TestATournamentWithTroublemakers(t *testing.T) {
	t.Parallel()
	self, _ := os.Executable()
	roster := []Entrant{
		{Name: "crasher", Command: self + " crash"}, {Name: "sleeper", Command: self + " sleep"}, {Name: "flooder", Command: self + " flood"},
		{Name: "typo", Command: "./no-such-bot"},
		{Name: "forker", Command: "sleep 600 & (setsid sleep 600 &); " + self + " play"},
		{Name: "slow starter", Command: "sleep 0.1; " + self + " play"},
		{Name: "perfect", Level: bots.Perfect},
	}
	for len(roster) < *entrants {
		roster = append(roster, Entrant{Name: fmt.Sprint("random ", len(roster))})
	}
	dir := t.TempDir()
	records, err := Tournament{Roster: roster, Terms: Terms{Dir: dir, Out: dir, Jobs: 12, Timeout: 2 * time.Second}}.Run(t.Context())
	rivals := len(roster) - 1
	if err != nil || len(records) != len(roster)*rivals {
		t.Fatalf("%d games, %v", len(records), err)
	}
	faults := map[string]referee.FoulKind{"crasher": referee.Disconnected, "sleeper": referee.Stalled, "flooder": referee.Malformed, "typo": referee.Absent}
	for _, record := range records {
		for side, name := range record.Names {
			if foul := record.Fouls[side]; foul != nil && foul.Kind != faults[name] {
				t.Errorf("%s %v", name, foul)
			}
		}
	}
	for i, s := range Standings(roster, records) {
		_, faulty := faults[s.Name]
		if s.Wins+s.Ties+s.Losses != 2*rivals || faulty != (i >= len(roster)-len(faults)) || faulty != (s.Accuracy == nil) || faulty && s.Losses != s.Disqualifications ||
			(i == 0) != (s.Name == "perfect") || i == 0 && *s.Accuracy != 0 {
			t.Errorf("place %d: %+v", i+1, s)
		}
	}
	flood, _ := os.ReadFile(filepath.Join(dir, "output/flooder/perfect-1.txt"))
	crash, _ := os.ReadFile(filepath.Join(dir, "output/crasher/perfect-1.txt"))
	if len(flood) > launch.MaxOutput+500 || !bytes.Contains(flood, []byte("bytes left out")) || !bytes.Contains(crash, []byte("a student's bug")) {
		t.Errorf("kept %d bytes of the flood, and of the crash %q", len(flood), crash)
	}
	if left := survivors(dir); left != nil {
		t.Errorf("still running: %v", left)
	}
}

// Their games are played one at a time, so these bots would hold up the tournament with troublemakers.
func TestBotsWithAFixedPortTakeTurnsOnIt(t *testing.T) {
	t.Parallel()
	self, _ := os.Executable()
	port, dir := freePort(t), t.TempDir()
	old := fmt.Sprintf("TRIANGLE_PORT=%d %s play", port, self)
	roster := []Entrant{
		{Name: "old 1", Command: old, FixedPort: true}, {Name: "old 2", Command: old, FixedPort: true},
		{Name: "crasher", Command: self + " crash"}, {Name: "typo", Command: "./no-such-bot"}, {Name: "new", Command: self + " play"}, {Name: "random"},
	}
	records, err := Tournament{Roster: roster, Terms: Terms{Dir: dir, Out: dir, Jobs: 2, FixedPort: port}}.Run(t.Context())
	if err != nil || len(records) != 30 || survivors(dir) != nil {
		t.Fatalf("%d games, %v, with %v running", len(records), err, survivors(dir))
	}
	for _, s := range Standings(roster, records) {
		if faulty := s.Name == "crasher" || s.Name == "typo"; faulty != (s.Disqualifications > 0) || faulty != (s.Accuracy == nil) {
			t.Errorf("got %+v", s)
		}
	}
}

func TestABotThatNeverConnects(t *testing.T) {
	dir := t.TempDir()
	roster := []Entrant{{Name: "a", Command: "sleep 600"}, {Name: "b", Command: "true"}}
	records, err := Tournament{Roster: roster, Terms: Terms{Dir: dir, Out: dir, ConnectTimeout: 50 * time.Millisecond}}.Run(t.Context())
	for _, s := range Standings(roster, records) {
		if err != nil || s.Losses != 2 || s.Rank != 1 || survivors(dir) != nil {
			t.Errorf("got %+v, %v", s, err)
		}
	}
}

func TestAnInterruptedRunResumes(t *testing.T) {
	self, _ := os.Executable()
	dir := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	resumedAt := -1
	cup := Tournament{
		Roster: []Entrant{{Name: "a", Command: "sleep 600 & " + self + " play"}, {Name: "b"}},
		Terms:  Terms{Dir: dir, Out: dir, Games: 8, Jobs: 1},
		Listener: func(p classroom.Progress) {
			if p.Done == 3 {
				interrupt()
			}
		},
	}
	if _, err := cup.Run(ctx); !errors.Is(err, context.Canceled) || survivors(dir) != nil {
		t.Fatalf("got %v, with %v running", err, survivors(dir))
	}
	path := filepath.Join(dir, "games.jsonl")
	saved, _ := os.ReadFile(path)
	if err := os.WriteFile(path, append(saved, `{"version":1,"na`...), 0o644); err != nil {
		t.Fatal(err)
	}
	cup.Listener = func(p classroom.Progress) {
		if resumedAt < 0 {
			resumedAt = p.Done
		}
	}
	records, err := cup.Run(t.Context())
	all, _ := os.ReadFile(path)
	if err != nil || resumedAt != 3 || len(records) != 8 || !bytes.HasPrefix(all, saved) || bytes.Count(all, []byte("\n")) != 8 {
		t.Errorf("resumed at %d, %v:\n%s", resumedAt, err, all)
	}
}
