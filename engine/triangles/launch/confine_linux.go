package launch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/elastic/go-seccomp-bpf/arch"
	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock that brought rules for TCP, in Linux 6.7, and for signals, in 6.12.
const versionWithTCP, versionWithSignals = 4, 6

// landlockVersion is replaced by the tests of older systems.
var landlockVersion = ll.LandlockGetABIVersion

// systemFiles are patterns for what any program may read. They leave out most of /etc, and /usr/src, where people keep work.
var systemFiles = []string{
	"/bin", "/sbin", "/lib*", "/nix/store", "/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm", "/dev/random", "/dev/urandom",
	"/usr/*bin", "/usr/lib*", "/usr/include", "/usr/share", "/usr/*-linux-*", "/usr/local/*bin", "/usr/local/lib*", "/usr/local/include", "/usr/local/share",
	"/etc/alternatives", "/etc/ld.so.*", "/etc/java*", "/etc/python*", "/etc/crypto-policies", "/etc/localtime", "/etc/timezone",
	"/etc/hosts", "/etc/host.conf", "/etc/nsswitch.conf", "/etc/gai.conf", "/etc/passwd", "/etc/group",
}

// CanConfine says why programs cannot be confined on this machine, if they cannot.
func CanConfine() error {
	switch version, err := landlockVersion(); {
	case err != nil:
		return errors.New("this Linux has no Landlock, or has it turned off")
	case version < versionWithTCP:
		return errors.New("this Linux is older than 6.7, so its Landlock cannot limit connections")
	}
	return canFilter()
}

// start confines one thread, and starts the command from that. The warden's other threads stay out of the program's reach.
func (c *Confinement) start(cmd *exec.Cmd, port int, shared string) error {
	b, err := c.newBroker(shared)
	if err != nil {
		return err
	}
	outcome := make(chan error)
	go func() {
		runtime.LockOSThread() // and never unlocked, so the thread ends with this goroutine
		if err := c.confineThread(port, b); err != nil {
			outcome <- fmt.Errorf("it could not be confined: %w", err)
			return
		}
		outcome <- cmd.Start()
	}()
	return <-outcome
}

func (c *Confinement) newBroker(shared string) (b broker, err error) {
	for _, folder := range c.Write {
		actual, err := filepath.EvalSymlinks(folder)
		if err != nil {
			return b, err
		}
		b.writable = append(b.writable, actual)
	}
	b.shared, err = os.OpenRoot(shared)
	return b, err
}

func (c *Confinement) confineThread(port int, b broker) error {
	version, err := landlockVersion()
	if err != nil {
		return err
	}
	machine, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	calls := filter{machine: machine, isBot: port != 0, checksSignals: version < versionWithSignals}
	features := landlock.V11
	if calls.checksSignals {
		features = landlock.V5
	}
	rules, flags, err := features.BestEffort().NewRulesetFD(c.rules(port)...)
	if err != nil {
		return err
	}
	defer unix.Close(rules)
	var noPowers [2]unix.CapUserData // which matters when the teacher is root
	return errors.Join(
		unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}),
		lowerLimit(unix.RLIMIT_FSIZE, MaxWrittenMB<<20),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noPowers[0]),
		ll.LandlockRestrictSelf(rules, flags),
		calls.apply(b),
	)
}

func lowerLimit(resource int, most uint64) error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(resource, &limit); err != nil {
		return err
	}
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: min(limit.Cur, most), Max: min(limit.Max, most)})
}

func (c *Confinement) rules(port int) []landlock.Rule {
	rules := []landlock.Rule{landlock.RWFiles("/dev/null", "/dev/zero").IgnoreIfMissing()}
	readable := slices.Clone(c.Read)
	for _, pattern := range systemFiles {
		found, _ := filepath.Glob(pattern)
		readable = append(readable, found...)
	}
	for _, path := range readable {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	for _, path := range c.Write {
		rules = append(rules, landlock.RWDirs(path).WithRefer())
	}
	if port != 0 {
		rules = append(rules, landlock.ConnectTCP(uint16(port)))
	}
	return rules
}
