package launch

import (
	"errors"
	"syscall"

	"golang.org/x/sys/unix"
)

// ownProgram holds good even if the file is replaced meanwhile.
func ownProgram() (string, error) { return "/proc/self/exe", nil }

// AdoptOrphans makes this process the parent of any that its children abandon, however well hidden.
// The function returned kills every child of this process, so it is for a program that has no others.
func AdoptOrphans() (killAll func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the process group still holds nearly all
	return killChildren
}

// awaitOrphans returns once this process has no children left, and reports whether it could tell.
func awaitOrphans() bool {
	for {
		if _, err := syscall.Wait4(-1, nil, 0, nil); errors.Is(err, syscall.ECHILD) {
			return true
		}
	}
}

// killChildren looks again after each round, since a process may have forked meanwhile.
func killChildren() {
	const mostRounds = 1000
	for range mostRounds {
		if _, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); errors.Is(err, syscall.ECHILD) {
			return
		}
		var killed []int
		for _, p := range descendants() {
			if syscall.Kill(p.id, syscall.SIGKILL) == nil {
				killed = append(killed, p.id)
			}
		}
		for _, id := range killed {
			_, _ = syscall.Wait4(id, nil, 0, nil) // it fails at once for a process that is not ours to wait for
		}
	}
}
