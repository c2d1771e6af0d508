package launch

import (
	"errors"
	"math"
	"slices"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// These are the system calls that reach outside a program's folder in ways that Landlock does not see.
var (
	// escapes get round the rules for sockets, or hold memory that no process is charged for.
	escapes = []string{"listen", "io_uring_setup", "memfd_create", "shmget", "shmat", "msgget", "semget", "mq_open", "keyctl", "add_key", "unshare"}
	// attributes change a file without opening it for writing.
	attributes = []string{
		"chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat", "utimensat",
		"setxattr", "lsetxattr", "fsetxattr", "setxattrat", "removexattr", "lremovexattr", "fremovexattr", "removexattrat",
	}
	signals = []string{"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"}
)

func canFilter() error {
	if _, err := arch.GetInfo(""); err != nil || !seccomp.Supported() {
		return errors.New("this Linux cannot filter system calls")
	}
	return nil
}

// filterCalls refuses those calls for the present thread. A compiler keeps the attributes, to mark what it makes as a
// program. Signals are refused only where Landlock is too old to keep them within the program's own processes.
func filterCalls(isBot, noSignals bool) error {
	machine, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	refused := slices.Clone(escapes)
	if isBot {
		refused = append(refused, attributes...)
	}
	if noSignals {
		refused = append(refused, signals...)
	}
	refused = slices.DeleteFunc(refused, func(name string) bool { _, known := machine.SyscallNames[name]; return !known })

	where := func(name string, conditions ...seccomp.Condition) seccomp.NameWithConditions {
		return seccomp.NameWithConditions{Name: name, Conditions: conditions}
	}
	argument := func(index uint32, test seccomp.Operation, value uint64) seccomp.Condition {
		return seccomp.Condition{Argument: index, Operation: test, Value: value}
	}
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
	group := seccomp.SyscallGroup{Action: seccomp.ActionErrno, Names: refused, NamesWithCondtions: conditional}
	policy := seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: []seccomp.SyscallGroup{group}}
	return errors.Join(seccomp.LoadFilter(seccomp.Filter{Policy: policy}), refuseOtherProcessors(uint32(machine.ID)))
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
	filter := unix.SockFprog{Len: uint16(len(steps)), Filter: &steps[0]}
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&filter))); errno != 0 {
		return errno
	}
	return nil
}
