package save

import (
	"strings"
	"testing"

	"quartet/engine/internal/held"
)

// heldDisk is a folder whose save another program has open, for the next so many attempts.
type heldDisk struct {
	Folder
	refusals int
}

func (d *heldDisk) Read() ([]byte, error) {
	d.refusals--
	if d.refusals >= 0 {
		return nil, held.ErrOpen
	}
	return d.Folder.Read()
}

func (d *heldDisk) Update(change func([]byte) ([]byte, error)) error {
	d.refusals--
	if d.refusals >= 0 {
		return held.ErrOpen
	}
	return d.Folder.Update(change)
}

func TestASaveThatIsHeldAtTheStartIsReadLater(t *testing.T) {
	folder := t.TempDir()
	earlier := open(t, folder)
	earlier.Raise("stars", 3)
	earlier.Flush()
	store := Open(&heldDisk{Folder(folder), 2}, Options{Notify: func(message string) { t.Error(message) }})
	store.Sync()
	store.Sync()
	store.TakeNews()
	if stars, _ := store.Record("stars"); stars != 3 {
		t.Errorf("%d stars", stars)
	}
}

func TestOnlyALastingHoldIsReported(t *testing.T) {
	for refusals, want := range map[int]int{1: 0, patience - 1: 0, 2 * patience: 1} {
		disk := &heldDisk{Folder: Folder(t.TempDir())}
		var messages []string
		store := Open(disk, Options{Notify: func(message string) { messages = append(messages, message) }})
		store.Raise("stars", 3)
		store.Set("large", strings.Repeat("x", 200_000))
		disk.refusals = refusals
		for range refusals + 1 {
			store.Flush()
		}
		if len(messages) != want || want > 0 && !strings.Contains(messages[0], "close it") {
			t.Errorf("after %d refusals: %q", refusals, messages)
		}
		if open(t, string(disk.Folder)).Size("large") == 0 {
			t.Errorf("after %d refusals nothing was saved", refusals)
		}
	}
}
