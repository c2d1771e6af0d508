//go:build !windows

package launch

// ShellFolder returns a name for dir that the shell can work in, which here is any.
func ShellFolder(dir string) (name string, release func(), err error) { return dir, func() {}, nil }
