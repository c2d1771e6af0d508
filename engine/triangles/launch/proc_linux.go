package launch

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// status is what /proc says of a process or a thread.
type status struct {
	id, parent, group int
	// ready is true while it is running, or waiting for a processor.
	ready    bool
	resident int // bytes
}

func readStatus(folder string) (s status, found bool) {
	stat, _ := os.ReadFile(folder + "/stat")
	const parentField, groupField, pagesField = 1, 2, 21 // counted from the state, which follows the name
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= pagesField {
		return s, false
	}
	id, _, _ := strings.Cut(string(stat), " ")
	pages, _ := strconv.Atoi(fields[pagesField])
	s.id, _ = strconv.Atoi(id)
	s.parent, _ = strconv.Atoi(fields[parentField])
	s.group, _ = strconv.Atoi(fields[groupField])
	s.ready = fields[0] == "R"
	s.resident = pages * os.Getpagesize()
	return s, true
}

func statusOf(id int) (s status, found bool) { return readStatus(fmt.Sprint("/proc/", id)) }

// idsIn lists the processes or the threads in a folder of /proc.
func idsIn(folder string) (ids []int) {
	entries, _ := os.ReadDir(folder) // a process may end at any time
	for _, entry := range entries {
		if id, err := strconv.Atoi(entry.Name()); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// isBelow reports whether a process or a thread descends from another process.
func isBelow(id, ancestor int) bool {
	for s, found := statusOf(id); found; s, found = statusOf(s.parent) {
		if s.parent == ancestor {
			return true
		}
	}
	return false
}

// descendants lists the processes below this one, parents before their children.
func descendants() (found []status) {
	children := map[int][]status{}
	for _, id := range idsIn("/proc") {
		if s, alive := statusOf(id); alive {
			children[s.parent] = append(children[s.parent], s)
		}
	}
	found = children[os.Getpid()]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].id]...)
	}
	return found
}

var proportionalSize = regexp.MustCompile(`(?m)^Pss:\s*(\d+) kB`)

// ownShare divides each page of memory among the processes that share it. A process that hides that is charged in full.
func (s status) ownShare() (bytes int) {
	totals, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", s.id))
	if size := proportionalSize.FindSubmatch(totals); size != nil {
		kilobytes, _ := strconv.Atoi(string(size[1]))
		return kilobytes << 10
	}
	now, _ := statusOf(s.id) // nothing, if it has ended meanwhile
	return now.resident
}
