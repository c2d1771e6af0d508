package tournament

import (
	"errors"
	"os/exec"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a job object, which holds a bot and all that it starts, and kills them when it is closed.
type family struct{ job windows.Handle }

func shell(command string, switches ...string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	line := `cmd.exe ` + strings.Join(append(switches, `/S /C "`+command+`"`), " ")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: line, CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	return cmd
}

func startFamily(cmd *exec.Cmd, _ string) (family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return family{}, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return family{}, errors.Join(err, windows.CloseHandle(job))
	}
	// These fail only for a command that has ended already.
	if handle, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(cmd.Process.Pid)); err == nil {
		_ = windows.AssignProcessToJobObject(job, handle)
		_ = windows.CloseHandle(handle)
	}
	return family{job}, nil
}

// kill returns once the command has been waited for, which closes exited.
func (f family) kill(exited chan struct{}) {
	_ = windows.CloseHandle(f.job)
	<-exited
	f.killStrays()
}
