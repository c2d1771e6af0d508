package launch

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// broker settles the system calls that are harmless within a program's own files and processes, but that Landlock
// cannot keep there. The filter holds each such call until the broker, in the warden, has answered.
//
// A program can change its memory while it waits. So a call that names a file is either made by the broker, on the file
// that it checked, or left to Landlock.
type broker struct {
	listener int
	// writable are the program's folders, with no links in their paths.
	writable []string
	// shared stands in for /dev/shm, which holds other programs' files.
	shared *os.Root
}

// call is the system's seccomp_notif.
type call struct {
	id        uint64
	thread, _ uint32
	number, _ uint32
	_         uint64
	args      [6]uint64
}

// integer returns an argument that is an int in C.
func (c *call) integer(index int) int { return int(int32(c.args[index])) }

var (
	// errProceed has the system make the call, under Landlock.
	errProceed = errors.New("the call goes ahead")
	// errAnswered says that the call has its result already.
	errAnswered = errors.New("the call is answered")
)

// serve answers calls until the program has no processes left.
func (b broker) serve(machine *arch.Info) {
	for {
		waiting := []unix.PollFd{{Fd: int32(b.listener), Events: unix.POLLIN}}
		_, err := unix.Poll(waiting, -1)
		if err == nil && waiting[0].Revents&unix.POLLIN == 0 {
			return
		}
		var next call
		if err == nil && b.control(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&next)) == nil { // or its caller was interrupted
			b.answer(&next, b.settle(machine.SyscallNumbers[int(next.number)], &next))
		}
	}
}

func (b broker) settle(name string, c *call) error {
	here := func(path int) place { return place{unix.AT_FDCWD, c.args[path], 0} }
	at := func(folder, flags int) place { return place{c.integer(folder), c.args[folder+1], flags} }
	switch name {
	case "chmod":
		return b.changeMode(c, here(0), c.args[1])
	case "fchmod":
		return b.changeMode(c, place{folder: c.integer(0)}, c.args[1])
	case "fchmodat":
		return b.changeMode(c, at(0, 0), c.args[2])
	case "fchmodat2":
		return b.changeMode(c, at(0, c.integer(3)), c.args[2])
	case "utimensat":
		return b.changeTimes(c, at(0, c.integer(3)), c.args[2])
	case "open":
		return b.openShared(c, c.args[0], c.integer(1))
	case "openat":
		return b.openShared(c, c.args[1], c.integer(2))
	case "link":
		return b.linkShared(c, c.args[0], c.args[1])
	case "linkat":
		return b.linkShared(c, c.args[1], c.args[3])
	case "unlink":
		return b.removeShared(c, c.args[0])
	case "unlinkat":
		return b.removeShared(c, c.args[1])
	case "kill":
		return signalProcesses(c)
	case "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo":
		return allowIfOwn(c.integer(0))
	}
	return unix.EPERM
}

func (b broker) answer(c *call, outcome error) {
	response := struct { // seccomp_notif_resp
		id      uint64
		_       int64
		failure int32
		flags   uint32
	}{id: c.id}
	errno, isErrno := errors.AsType[unix.Errno](outcome)
	switch {
	case errors.Is(outcome, errAnswered):
		return
	case errors.Is(outcome, errProceed):
		response.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	case isErrno:
		response.failure = -int32(errno)
	case outcome != nil:
		response.failure = -int32(unix.EPERM)
	}
	_ = b.control(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&response)) // the caller may have been killed
}

func (b broker) control(request uintptr, data unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(b.listener), request, uintptr(data)); errno != 0 {
		return errno
	}
	return nil
}

// read copies from the caller's memory, as far as that goes.
func (c *call) read(address uint64, size int) []byte {
	memory, err := os.Open(fmt.Sprintf("/proc/%d/mem", c.thread))
	if err != nil {
		return nil
	}
	defer memory.Close()
	data := make([]byte, size)
	count, _ := memory.ReadAt(data, int64(address))
	return data[:count]
}

// path is empty if it cannot be read.
func (c *call) path(address uint64) string {
	return unix.ByteSliceToString(c.read(address, unix.PathMax))
}

// allowIfOwn lets a signal go to one of the program's own processes or threads.
func allowIfOwn(target int) error {
	if _, exists := statusOf(target); !exists {
		return unix.ESRCH
	}
	if !isBelow(target, os.Getpid()) {
		return unix.EPERM
	}
	return errProceed
}

// signalProcesses signals a group's members one by one, since a program can join a group that has others in it.
func signalProcesses(c *call) error {
	target := c.integer(0)
	if target > 0 {
		return allowIfOwn(target)
	}
	group := -target
	if target == 0 {
		caller, _ := statusOf(int(c.thread))
		group = caller.group
	}
	var outcome error = unix.ESRCH
	for _, process := range descendants() {
		if process.group == group && unix.Kill(process.id, unix.Signal(c.integer(1))) == nil {
			outcome = nil
		}
	}
	return outcome
}
