package save

import "errors"

// Memory is a Backend for one Store, which lasts only as long as the program.
type Memory struct{ Data []byte }

// Read implements Backend.
func (m *Memory) Read() ([]byte, error) { return m.Data, nil }

// Update implements Backend.
func (m *Memory) Update(change func([]byte) ([]byte, error)) error {
	data, err := change(m.Data)
	if err == nil {
		m.Data = data
	}
	return err
}

// KeepAside implements Backend. It has nowhere to keep a copy, so a damaged document is never replaced.
func (*Memory) KeepAside([]byte) (string, error) { return "", errors.ErrUnsupported }

// Volumes implements Archive.
func (*Memory) Volumes() (map[string][]byte, error) { return nil, nil }

// ChangeVolumes implements Archive. It has nowhere to keep one, so everything stays in the document.
func (*Memory) ChangeVolumes(map[string][]byte, []string) error { return errors.ErrUnsupported }
