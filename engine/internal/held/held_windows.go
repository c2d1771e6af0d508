package held

import (
	"errors"

	"golang.org/x/sys/windows"
)

func isViolation(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

func mayPass(err error) bool { return isViolation(err) || errors.Is(err, windows.ERROR_ACCESS_DENIED) }

// Replacing an open file is "denied", as is replacing a protected one. Asking for it unshared tells them apart.
func isHeld(path string, err error) bool {
	if !errors.Is(err, windows.ERROR_ACCESS_DENIED) {
		return isViolation(err)
	}
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	file, err := windows.CreateFile(name, windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(file)
	}
	return isViolation(err)
}
