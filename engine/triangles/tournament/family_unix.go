//go:build unix

package tournament

import (
	"os/exec"
	"syscall"
)

// family is a bot's process group.
type family struct {
	leader int
	mark   string
}

func shell(command string) *exec.Cmd { return exec.Command("/bin/sh", "-c", command) }

func startFamily(cmd *exec.Cmd, mark string) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{cmd.Process.Pid, mark}, nil
}

// kill returns once the leader has been waited for, which closes exited.
func (f family) kill(exited chan struct{}) {
	_ = syscall.Kill(-f.leader, syscall.SIGKILL) // the group may be empty by now
	<-exited
	f.killStrays()
}
