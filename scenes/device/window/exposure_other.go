//go:build !linux

package window

// watchExposure has nothing to watch: Windows, macOS and browsers keep the pixels of a covered window.
func watchExposure(func()) {}
