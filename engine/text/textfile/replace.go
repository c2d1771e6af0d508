package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"quartet/engine/internal/held"
)

// Replace leaves at path either all that write wrote, or what was there before. It waits a moment for
// another program that has the file open.
func Replace(path string, write func(io.Writer) error) error {
	// Opened by hand so that the result has a new file's usual permissions, not a temporary file's.
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".quartet-%d.tmp", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		defer os.Remove(draft)
		err = cmp.Or(write(file), file.Sync(), file.Close())
	}
	if err == nil {
		err = held.Retry(path, func() error { return atomic.ReplaceFile(draft, path) })
	}
	if err != nil {
		return fmt.Errorf("%s: cannot be written: %w", path, cause(err))
	}
	return nil
}

// cause drops the path from a system error, where the message has it already.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// RemoveDrafts clears a folder of what Replace leaves when its process is killed. Nothing may be writing there.
func RemoveDrafts(folder string) {
	drafts, _ := fs.Glob(os.DirFS(folder), ".quartet-*.tmp")
	for _, name := range drafts {
		_ = os.Remove(filepath.Join(folder, name)) // one that stays does no harm
	}
}
