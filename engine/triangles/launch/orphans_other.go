//go:build !linux

package launch

// AdoptOrphans does nothing on this system. On Linux it catches the processes that a bot abandons.
func AdoptOrphans() (killAll func()) { return func() {} }
