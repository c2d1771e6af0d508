package launch

import (
	"errors"
	"math"
	"slices"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// These are the system calls that reach outside a program's folder in ways that Landlock does not see.
var (
	// escapes get round the rules for sockets, or hold memory that no process is charged for.
	escapes = []string{"listen", "io_uring_setup", "memfd_create", "shmget", "shmat", "msgget", "semget", "mq_open", "keyctl", "add_key", "unshare"}
	// attributes change a file without opening it for writing. The broker can allow ownAttributes on a program's own files.
	attributes = []string{
		"chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat",
		"setxattr", "lsetxattr", "fsetxattr", "setxattrat", "removexattr", "lremovexattr", "fremovexattr", "removexattrat",
	}
	ownAttributes = []string{"chmod", "fchmod", "fchmodat", "fchmodat2", "utimensat"}
	signals       = []string{"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"}
)

func canFilter() error {
	if _, err := arch.GetInfo(""); err != nil || !seccomp.Supported() {
		return errors.New("this Linux cannot filter system calls")
	}
	return nil
}

// filter decides on a program's system calls.
type filter struct {
	machine *arch.Info
	// A compiler keeps the attributes, to mark what it makes as a program.
	isBot bool
	// checksSignals is for a Landlock that is too old to keep them within the program's own processes.
	checksSignals bool
}

func where(name string, conditions ...seccomp.Condition) seccomp.NameWithConditions {
	return seccomp.NameWithConditions{Name: name, Conditions: conditions}
}

func argument(index uint32, test seccomp.Operation, value uint64) seccomp.Condition {
	return seccomp.Condition{Argument: index, Operation: test, Value: value}
}

// apply filters the present thread's calls, and has the broker answer some of them.
func (f filter) apply(b broker) (err error) {
	refused := slices.Clone(escapes)
	brokered := seccomp.SyscallGroup{Action: seccomp.ActionUserNotify}
	var guarded []string // what the broker must see for the program to stay confined
	if f.isBot {
		refused = append(refused, attributes...)
		guarded = append(guarded, ownAttributes...)
		brokered.Names = []string{"link", "linkat", "unlink", "unlinkat"}
		brokered.NamesWithCondtions = []seccomp.NameWithConditions{
			where("open", argument(1, seccomp.BitsSet, unix.O_RDWR)),
			where("openat", argument(2, seccomp.BitsSet, unix.O_RDWR)),
		}
	}
	if f.checksSignals {
		refused = append(refused, "pidfd_send_signal")
		guarded = append(guarded, signals...)
	}
	brokered.Names = append(brokered.Names, guarded...)
	b.listener, err = f.load(brokered, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER|unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV)
	switch {
	case errors.Is(err, unix.EBUSY): // a process can have only one broker, and some containers have their own
		refused = append(refused, guarded...)
	case err != nil:
		return err
	default:
		go b.serve(f.machine)
	}
	_, err = f.load(seccomp.SyscallGroup{Action: seccomp.ActionErrno, Names: refused, NamesWithCondtions: f.refusedUses()}, 0)
	return errors.Join(err, refuseOtherProcessors(uint32(f.machine.ID)))
}

// refusedUses are of calls that are otherwise allowed.
func (f filter) refusedUses() []seccomp.NameWithConditions {
	const notStream = math.MaxUint32 &^ (unix.SOCK_STREAM | unix.SOCK_CLOEXEC | unix.SOCK_NONBLOCK)
	conditional := []seccomp.NameWithConditions{
		// Landlock's ports hold only for plain TCP that is opened by connect.
		where("socket", argument(0, seccomp.NotEqual, unix.AF_INET), argument(0, seccomp.NotEqual, unix.AF_INET6)),
		where("socket", argument(1, seccomp.BitsSet, notStream)),
		where("socket", argument(2, seccomp.NotEqual, 0), argument(2, seccomp.NotEqual, unix.IPPROTO_TCP)),
		where("socketpair", argument(1, seccomp.BitsSet, notStream)),
		where("sendto", argument(3, seccomp.BitsSet, unix.MSG_FASTOPEN)),
		where("sendmsg", argument(2, seccomp.BitsSet, unix.MSG_FASTOPEN)),
		where("sendmmsg", argument(3, seccomp.BitsSet, unix.MSG_FASTOPEN)),
		// A limit that is set on another process can end it.
		where("prlimit64", argument(0, seccomp.NotEqual, 0)),
	}
	if f.checksSignals { // the owner of a file is sent its signals
		const fileSetOwner = 0x8901 // FIOSETOWN
		conditional = append(conditional,
			where("fcntl", argument(1, seccomp.Equal, unix.F_SETOWN)),
			where("fcntl", argument(1, seccomp.Equal, unix.F_SETOWN_EX)),
			where("fcntl", argument(1, seccomp.GreaterThan, math.MaxUint32)), // the system would drop the upper half
			where("ioctl", argument(1, seccomp.Equal, fileSetOwner)),
			where("ioctl", argument(1, seccomp.Equal, unix.SIOCSPGRP)),
			where("ioctl", argument(1, seccomp.GreaterThan, math.MaxUint32)),
		)
	}
	return conditional
}

// load leaves out the calls that this processor lacks.
func (f filter) load(group seccomp.SyscallGroup, flags uintptr) (listener int, err error) {
	lacks := func(name string) bool {
		_, known := f.machine.SyscallNames[name]
		return !known
	}
	group.Names = slices.DeleteFunc(group.Names, lacks)
	group.NamesWithCondtions = slices.DeleteFunc(group.NamesWithCondtions, func(use seccomp.NameWithConditions) bool { return lacks(use.Name) })
	policy := seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: []seccomp.SyscallGroup{group}}
	instructions, err := policy.Assemble()
	if err != nil {
		return 0, err
	}
	raw, err := bpf.Assemble(instructions)
	if err != nil {
		return 0, err
	}
	steps := make([]unix.SockFilter, len(raw))
	for i, step := range raw {
		steps[i] = unix.SockFilter{Code: step.Op, Jt: step.Jt, Jf: step.Jf, K: step.K}
	}
	return install(steps, flags)
}

// refuseOtherProcessors closes the 32-bit way into a 64-bit system, where calls have other numbers and so pass the filter.
func refuseOtherProcessors(own uint32) error {
	const processorOffset = 4 // in seccomp_data
	steps := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: processorOffset},
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: own, Jt: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_KILL_PROCESS},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	_, err := install(steps, 0)
	return err
}

func install(steps []unix.SockFilter, flags uintptr) (listener int, err error) {
	program := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	result, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, errno
	}
	return int(result), nil
}
