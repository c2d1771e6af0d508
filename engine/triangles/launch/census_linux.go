package launch

import (
	"fmt"
	"os"

	"quartet/engine/triangles/internal/clock"
)

// census lists the threads of every process below the warden.
func (f *family) census() clock.Census {
	warden := f.warden.Process.Pid
	var known map[int]bool // whether a process is below the warden, which never changes
	return func() map[int]clock.Thread {
		if !countsWaits() {
			return nil
		}
		threads, present := map[int]clock.Thread{}, map[int]bool{}
		for _, id := range idsIn("/proc") {
			below, seen := known[id]
			if !seen {
				below = isBelow(id, warden)
			}
			present[id] = below
			if below {
				addThreads(threads, id)
			}
		}
		known = present
		return threads
	}
}

// countsWaits is false on a kernel that was built without the scheduler's statistics.
func countsWaits() bool {
	counts, _ := os.ReadFile("/proc/self/schedstat")
	return len(counts) > 0 && string(counts) != "0 0 0\n"
}

func addThreads(threads map[int]clock.Thread, process int) {
	for _, id := range idsIn(fmt.Sprintf("/proc/%d/task", process)) {
		folder := fmt.Sprintf("/proc/%d/task/%d", process, id)
		status, found := readStatus(folder)
		counts, _ := os.ReadFile(folder + "/schedstat")
		thread := clock.Thread{Ready: status.ready}
		if _, err := fmt.Sscan(string(counts), &thread.Ran, &thread.Waited); found && err == nil {
			threads[id] = thread
		}
	}
}
