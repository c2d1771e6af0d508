package folderlock

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// With FOLDER_TO_HOLD set, the test binary stands in for another run.
func TestMain(m *testing.M) {
	folder := os.Getenv("FOLDER_TO_HOLD")
	if folder == "" {
		m.Run()
		return
	}
	release, err := Take(folder)
	fmt.Println(err)
	_, _ = io.Copy(io.Discard, os.Stdin)
	release()
}

func TestAFolderIsHeldUntilItIsReleased(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "results")
	for range 2 {
		release, err := Take(folder)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Take(folder + "/../results"); !errors.Is(err, ErrBusy) {
			t.Errorf("a second run got %v", err)
		}
		release()
	}
}

func TestAKilledRunLetsGo(t *testing.T) {
	folder := t.TempDir()
	self, _ := os.Executable()
	other := exec.CommandContext(t.Context(), self)
	other.Env = append(os.Environ(), "FOLDER_TO_HOLD="+folder)
	_, _ = other.StdinPipe() // it holds the folder while this is open
	said, _ := other.StdoutPipe()
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = bufio.NewReader(said).ReadString('\n')
	if _, err := Take(folder); !errors.Is(err, ErrBusy) {
		t.Errorf("beside the other run: %v", err)
	}
	_ = other.Process.Kill()
	_ = other.Wait()
	release, err := Take(folder)
	if err != nil {
		t.Fatalf("after it was killed: %v", err)
	}
	release()
}
