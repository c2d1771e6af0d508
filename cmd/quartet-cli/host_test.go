//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
)

func TestAHostSaysWhereItIsAndStopsCleanly(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	data := t.TempDir()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		running := exec.CommandContext(ctx, "quartet-cli", "host", "--listen", "127.0.0.1:0", "--data", data, "--initials", "k")
		pipe, _ := running.StderrPipe()
		if err := running.Start(); err != nil {
			t.Fatal(err)
		}
		printed := bufio.NewReader(pipe)
		first, _ := printed.ReadString('\n')
		address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(first)
		if code, err := guest.Create(ctx, wire.Network{}, "http://"+address, room.Order{Link: "game=triangles"}); err != nil || code[0] != 'K' {
			t.Fatalf("after %q came the room %q, %v", first, code, err)
		}
		if signal == os.Interrupt {
			expectHostRefused(ctx, t, "choose another port with --listen", "--listen", address, "--data", t.TempDir())
			expectHostRefused(ctx, t, "another host is using "+data, "--listen", "127.0.0.1:0", "--data", data)
		}
		if err := running.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		rest, _ := io.ReadAll(printed)
		if err := running.Wait(); err != nil || !strings.Contains(string(rest), "build.sh web") {
			t.Errorf("%v: it ended with %v, after %q", signal, err, rest)
		}
	}
}

func expectHostRefused(ctx context.Context, t *testing.T, want string, args ...string) {
	t.Helper()
	second := exec.CommandContext(ctx, "quartet-cli", append([]string{"host"}, args...)...)
	if out, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(out), want) {
		t.Errorf("%v: %v, %q", args, second.ProcessState, out)
	}
}
