//go:build !linux

package launch

import "errors"

// CanConfine says why programs cannot be confined on this machine, if they cannot.
func CanConfine() error { return errors.New("programs can be confined only on Linux") }
