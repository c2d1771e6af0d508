package launch

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"time"
)

// watch tells of the first limit that this process's descendants pass. With no confinement it is silent.
func watch(c *Confinement, shared string) <-chan string {
	if c == nil {
		return nil
	}
	excess := make(chan string, 1)
	go watchProcesses(c.MemoryMB, excess)
	go watchFolder(shared, excess)
	if len(c.Write) > 0 {
		go watchFolder(c.Write[0], excess)
	}
	return excess
}

// watchProcesses counts memory, and has the system set no limit, since Java and Go reserve far more than they use.
func watchProcesses(memoryMB int, excess chan<- string) {
	const pause = 50 * time.Millisecond
	for range time.Tick(pause) {
		family := descendants()
		switch {
		case len(family) > MaxProcesses:
			excess <- fmt.Sprintf("started more than %d processes", MaxProcesses)
		case megabytes(family, func(s status) int { return s.resident }) <= memoryMB:
		case megabytes(family, status.ownShare) > memoryMB:
			excess <- fmt.Sprintf("used more than %d MB of memory", memoryMB)
		default:
			time.Sleep(4 * pause) // shares are slow to count
		}
	}
}

func megabytes(family []status, size func(status) int) int {
	total := 0
	for _, process := range family {
		total += size(process)
	}
	return total >> 20
}

func watchFolder(folder string, excess chan<- string) {
	const pause = 250 * time.Millisecond
	before := sizeOf(folder)
	for range time.Tick(pause) {
		if sizeOf(folder)-before > MaxWrittenMB<<20 {
			excess <- fmt.Sprintf("wrote more than %d MB of files", MaxWrittenMB)
		}
	}
}

func sizeOf(folder string) (bytes int64) {
	const block = 4096 // what even an empty file costs
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, _ error) error {
		if entry != nil {
			if info, err := entry.Info(); err == nil {
				bytes += block + info.Size()
			}
		}
		return nil // a file that has just gone counts for nothing
	})
	return bytes
}
