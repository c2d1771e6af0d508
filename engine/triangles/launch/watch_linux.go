package launch

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"time"
)

// watch tells of the first limit that this process's descendants pass. With no confinement it is silent.
//
// Memory is watched, and not limited by the system, since Java and Go reserve far more than they use.
func watch(c *Confinement) <-chan string {
	if c == nil {
		return nil
	}
	excess := make(chan string, 1)
	go func() {
		const pause = 50 * time.Millisecond
		for range time.Tick(pause) {
			family, resident := descendants(), 0
			for _, p := range family {
				resident += p.resident
			}
			switch {
			case len(family) > MaxProcesses:
				excess <- fmt.Sprintf("started more than %d processes", MaxProcesses)
			case resident>>20 > c.MemoryMB:
				excess <- fmt.Sprintf("used more than %d MB of memory", c.MemoryMB)
			}
		}
	}()
	if len(c.Write) > 0 {
		go watchFolder(c.Write[0], excess)
	}
	return excess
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
