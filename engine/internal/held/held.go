// Package held deals with files that another program has open, which Windows lets no one else replace.
package held

import (
	"errors"
	"io/fs"
	"time"
)

// ErrOpen is the cause of a failure that will pass once the other program lets go.
var ErrOpen = errors.New("it is open in another program, such as a spreadsheet; close it there and try again")

// Retry repeats an action on a file for up to two seconds while it may be held, as a virus scanner
// holds whatever has just been written. The last error is explained.
func Retry(path string, action func() error) error {
	err := action()
	for deadline := time.Now().Add(2 * time.Second); mayPass(err) && time.Now().Before(deadline); err = action() {
		time.Sleep(20 * time.Millisecond)
	}
	return Explain(path, err)
}

// Explain makes ErrOpen the cause of an error that is due to another program's hold on path.
func Explain(path string, err error) error {
	if isHeld(path, err) {
		return &fs.PathError{Op: "open", Path: path, Err: ErrOpen}
	}
	return err
}
