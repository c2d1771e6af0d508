package launch

import (
	"fmt"
	"os"

	"quartet/engine/triangles/internal/clock"
)

// census lists the threads of every process below the warden.
func (f *family) census() clock.Census {
	warden := f.warden.Process.Pid
	known := map[int]bool{} // whether a process is below the warden, which never changes
	var isOurs func(id int) bool
	isOurs = func(id int) bool {
		if _, seen := known[id]; !seen {
			s, found := statusOf(id)
			known[id] = found && (s.parent == warden || isOurs(s.parent))
		}
		return known[id]
	}
	return func() map[int]clock.Thread {
		if !countsWaits() {
			return nil
		}
		threads, present := map[int]clock.Thread{}, map[int]bool{}
		for _, id := range idsIn("/proc") {
			present[id] = isOurs(id)
			if present[id] {
				addThreads(threads, id)
			}
		}
		known = present // an id that has gone may be used again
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
