// Package cmdexe runs commands in the shell of Windows, which has its own rules for quotes.
package cmdexe

import (
	"os/exec"
	"strings"
	"syscall"
)

// Command is in a process group of its own, which spares it the console's Ctrl-C.
func Command(command string, switches ...string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	line := `cmd.exe ` + strings.Join(append(switches, `/S /C "`+command+`"`), " ")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: line, CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	return cmd
}
