//go:build unix && !linux

package launch

import (
	"os"
	"os/exec"
)

func ownProgram() (string, error) { return os.Executable() }

// awaitOrphans cannot tell here whether any are left.
func awaitOrphans() bool { return false }

func (*Confinement) start(*exec.Cmd, int, string) error { return CanConfine() }

func watch(*Confinement, string) <-chan string { return nil }
