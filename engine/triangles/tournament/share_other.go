//go:build !windows

package tournament

// reach returns a name for dir that the shell can work in, which here is any.
func reach(dir string) (name string, release func(), err error) { return dir, func() {}, nil }
