// Package folderlock keeps two runs from writing their results into one folder.
package folderlock

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"

	"quartet/engine/text/textfile"
)

// The file is never removed: a run that had just opened it would then lock a file that no later run sees.
const lockFile = ".quartet.lock"

// ErrBusy means that another run has the folder.
var ErrBusy = errors.New("another run of Quartet is writing there; wait for it to end")

// Take makes the folder if need be, and holds it until release is called. The lock is the system's,
// so it also ends with the process, however that ends.
func Take(folder string) (release func(), err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, lockFile), flock.SetPermissions(0o666))
	taken, err := lock.TryLock()
	switch {
	case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK):
		// Some network drives have no locks, which is no reason to refuse the only run.
		slog.Debug("going on without a lock", "folder", folder, "cause", err)
		return func() {}, nil
	case err != nil:
		return nil, fmt.Errorf("%s: cannot be locked: %w", folder, err)
	case !taken:
		return nil, fmt.Errorf("%s: %w", folder, ErrBusy)
	}
	textfile.RemoveDrafts(folder) // a killed run's, since no other is writing
	return func() { _ = lock.Unlock() }, nil
}
