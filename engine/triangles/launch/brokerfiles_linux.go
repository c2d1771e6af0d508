package launch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// place is how a call names a file: by a descriptor, and the address of a path from there, or 0 for no path.
type place struct {
	folder int
	path   uint64
	flags  int
}

func (p place) asSeenFromOutside(c *call) string {
	start := fmt.Sprintf("/proc/%d/fd/%d", c.thread, p.folder)
	if p.folder == unix.AT_FDCWD {
		start = fmt.Sprintf("/proc/%d/cwd", c.thread)
	}
	if p.path == 0 {
		return start
	}
	path := c.path(p.path)
	if rest, own := strings.CutPrefix(path, "/proc/self/"); own {
		return fmt.Sprintf("/proc/%d/%s", c.thread, rest)
	}
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return start + "/" + path
}

// changeOwn holds a file open while it is checked and changed, so that no other can be put in its place.
func (b broker) changeOwn(c *call, p place, change func(held string, isFolder bool) error) error {
	flags := unix.O_PATH | unix.O_CLOEXEC
	if p.flags&unix.AT_SYMLINK_NOFOLLOW != 0 {
		flags |= unix.O_NOFOLLOW
	}
	file, err := unix.Open(p.asSeenFromOutside(c), flags, 0)
	if err != nil {
		return err
	}
	defer unix.Close(file)
	held := fmt.Sprint("/proc/self/fd/", file)
	actual, _ := os.Readlink(held)
	holds := func(folder string) bool { return strings.HasPrefix(actual+"/", folder+"/") }
	var info unix.Stat_t
	if !slices.ContainsFunc(b.writable, holds) || unix.Fstat(file, &info) != nil {
		return unix.EPERM
	}
	if info.Mode&unix.S_IFMT == unix.S_IFLNK { // a link's own attributes mean nothing
		return nil
	}
	return change(held, info.Mode&unix.S_IFMT == unix.S_IFDIR)
}

// changeMode makes no file set-user-id, and leaves a folder open to its owner, who must measure it and remove it.
func (b broker) changeMode(c *call, p place, mode uint64) error {
	return b.changeOwn(c, p, func(held string, isFolder bool) error {
		if isFolder {
			mode |= 0o700
		}
		return unix.Chmod(held, uint32(mode&0o777))
	})
}

func (b broker) changeTimes(c *call, p place, address uint64) error {
	times := [2]unix.Timespec{{Nsec: unix.UTIME_NOW}, {Nsec: unix.UTIME_NOW}}
	raw := (*[unsafe.Sizeof(times)]byte)(unsafe.Pointer(&times))[:]
	if address != 0 && copy(raw, c.read(address, len(raw))) < len(raw) {
		return unix.EFAULT
	}
	return b.changeOwn(c, p, func(held string, _ bool) error { return unix.UtimesNano(held, times[:]) })
}

// sharedName is the name of a file in /dev/shm, where the C library keeps semaphores and shared memory.
func (c *call) sharedName(address uint64) (name string, isShared bool) {
	return strings.CutPrefix(c.path(address), "/dev/shm/")
}

func (b broker) openShared(c *call, path uint64, flags int) error {
	name, isShared := c.sharedName(path)
	if !isShared {
		return errProceed
	}
	file, err := b.shared.OpenFile(name, os.O_RDWR|flags&(os.O_CREATE|os.O_EXCL|os.O_TRUNC), 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	gift := struct { // seccomp_notif_addfd
		id                           uint64
		flags, source, _, giftsFlags uint32
	}{id: c.id, flags: unix.SECCOMP_ADDFD_FLAG_SEND, source: uint32(file.Fd()), giftsFlags: uint32(flags & unix.O_CLOEXEC)}
	if err := b.control(unix.SECCOMP_IOCTL_NOTIF_ADDFD, unsafe.Pointer(&gift)); err != nil {
		return err
	}
	return errAnswered
}

func (b broker) linkShared(c *call, oldPath, newPath uint64) error {
	oldName, fromShared := c.sharedName(oldPath)
	newName, toShared := c.sharedName(newPath)
	if !fromShared || !toShared {
		return errProceed
	}
	return b.shared.Link(oldName, newName)
}

func (b broker) removeShared(c *call, path uint64) error {
	name, isShared := c.sharedName(path)
	if !isShared {
		return errProceed
	}
	return b.shared.Remove(name)
}
