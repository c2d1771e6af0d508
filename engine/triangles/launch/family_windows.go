package launch

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a job object, which holds a bot and all that it starts, and kills them when it is closed.
type family struct {
	job windows.Handle
	cmd *exec.Cmd
	// gone is never closed: only a confined program is waited for so.
	gone chan struct{}
}

func startFamily(program Program, _ int, output *os.File) (*family, error) {
	cmd := shellCommand(program.Command)
	if program.Command == "" {
		cmd = exec.Command(program.Args[0], program.Args[1:]...)
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	}
	HideConsole(cmd)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = program.Dir, program.Env, output, output
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// These fail only for a command that has ended already.
	if handle, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(cmd.Process.Pid)); err == nil {
		_ = windows.AssignProcessToJobObject(job, handle)
		_ = windows.CloseHandle(handle)
	}
	return &family{job: job, cmd: cmd}, nil
}

// awaitCommand returns when the command has ended, and says if it ended badly.
func (f *family) awaitCommand() error { return f.cmd.Wait() }

func (f *family) kill() { _ = windows.CloseHandle(f.job) }
