//go:build !windows

package launch

import "os/exec"

// HideConsole does nothing on this system, where no command opens a console of its own.
func HideConsole(*exec.Cmd) {}
