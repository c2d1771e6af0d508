package platform

import (
	"errors"
	"syscall/js"
)

// indexedDB is a save.Archive. Its calls wait for the browser, so no handler of an event may make them.
type indexedDB struct{}

// pageStorage returns what assets/web/storage.js offers.
func pageStorage() js.Value { return js.Global().Get("quartetStorage") }

func (indexedDB) Volumes() (map[string][]byte, error) {
	pairs, err := waitFor(pageStorage().Call("volumes"))
	if err != nil {
		return nil, err
	}
	volumes := map[string][]byte{}
	for i := range pairs.Length() {
		pair := pairs.Index(i)
		volumes[pair.Index(0).String()] = []byte(pair.Index(1).String())
	}
	return volumes, nil
}

func (indexedDB) ChangeVolumes(add map[string][]byte, remove []string) error {
	var pairs, names []any
	for name, data := range add {
		pairs = append(pairs, []any{name, string(data)})
	}
	for _, name := range remove {
		names = append(names, name)
	}
	_, err := waitFor(pageStorage().Call("changeVolumes", pairs, names))
	return err
}

// waitFor blocks until a promise is kept or broken.
func waitFor(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	await(promise, func(value js.Value, ok bool) {
		result = value
		if !ok {
			err = errors.New(js.Global().Call("String", value).String())
		}
		close(settled)
	})
	<-settled
	return result, err
}
