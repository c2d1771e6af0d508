package launch

import (
	"os/exec"
	"strings"
	"syscall"
)

// shellCommand is for cmd.exe, which has its own rules for quotes. A process group of its own spares it the console's Ctrl-C.
func shellCommand(command string, switches ...string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	line := `cmd.exe ` + strings.Join(append(switches, `/S /C "`+command+`"`), " ")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: line, CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	return cmd
}
