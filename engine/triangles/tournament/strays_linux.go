package tournament

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// AdoptOrphans makes this process the parent of any process that a bot abandons, however well hidden.
// The function returned kills every child of this process, so it is for a program that has no others.
func AdoptOrphans() (killAll func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, marks still find nearly all
	return func() { killWhere(func(_, parent, _ int) bool { return parent == os.Getpid() }) }
}

func (f family) killStrays() {
	killWhere(func(pid, parent, group int) bool {
		if group == f.leader {
			return parent == os.Getpid() // killed with the group, and ours to wait for
		}
		environment, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
		return bytes.Contains(environment, []byte(f.mark))
	})
}

// killWhere looks again after each kill, since a process may have forked meanwhile.
func killWhere(ours func(pid, parent, group int) bool) {
	const mostPasses = 100
	for pass, found := 0, true; found && pass < mostPasses; pass++ {
		found = false
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			pid, err := strconv.Atoi(entry.Name())
			if err != nil {
				continue
			}
			stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
			var state string
			var parent, group int
			if _, err := fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent, &group); err != nil || !ours(pid, parent, group) {
				continue
			}
			if syscall.Kill(pid, syscall.SIGKILL) == nil {
				found = true
				_, _ = syscall.Wait4(pid, nil, 0, nil) // it fails at once for a process that we have not adopted
			}
		}
	}
}
