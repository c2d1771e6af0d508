package platform

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"syscall/js"

	"quartet/engine/library/save"
)

const saveKey = "quartet/save"

// localStorage is a save.Backend. Its calls are atomic, and an Update never gives up the thread.
type localStorage struct{ indexedDB }

// Saves returns the browser's storage.
func Saves() save.Backend {
	listen(js.Global(), "storage", func(js.Value) { writesElsewhere++ })
	return localStorage{}
}

// writesElsewhere counts the changes that other tabs have made to the storage.
var writesElsewhere int

// Stamp implements save.Stamped.
func (localStorage) Stamp() string { return strconv.Itoa(writesElsewhere) }

// call turns the exception of a full or forbidden storage into an error.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = storageError(cause)
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}

func storageError(cause any) error {
	thrown, _ := cause.(js.Error)
	switch {
	case !thrown.Truthy() || thrown.Get("name").String() != "SecurityError":
		return fmt.Errorf("%v", cause)
	case framed():
		return errors.New("the site around this game allows it no storage, so games, stars and settings last only until the page is closed")
	}
	return errors.New("this browser allows the page no storage, so games, stars and settings last only until it is closed")
}

func (s localStorage) Read() ([]byte, error) {
	text, err := s.call("getItem", saveKey)
	if err != nil || text.IsNull() {
		return nil, err
	}
	return append([]byte{}, text.String()...), nil
}

func (s localStorage) Update(change func([]byte) ([]byte, error)) error {
	data, err := s.Read()
	if err == nil {
		data, err = change(data)
	}
	if err == nil {
		_, err = s.call("setItem", saveKey, string(data))
	}
	return err
}

func (s localStorage) KeepAside(data []byte) (string, error) {
	key := fmt.Sprintf("%s-kept-%08x", saveKey, crc32.ChecksumIEEE(data))
	_, err := s.call("setItem", key, string(data))
	return key + " in this browser's storage", err
}

// StorageLasts answers whether the browser has promised not to erase the save. With ask set, it first asks it to.
func StorageLasts(ask bool, answer func(lasts bool)) {
	await(pageStorage().Call("lasts", ask), func(lasts js.Value, ok bool) { answer(ok && lasts.Truthy()) })
}

// OpenLog returns a way to put an error beside the save. The page does the same for a panic.
func OpenLog() func(error) {
	return func(err error) { _, _ = localStorage{}.call("setItem", "quartet/crash", err.Error()) }
}

// OnLeave says when the page is hidden, after which it may be ended unannounced, and when it is closed.
func OnLeave(hidden, closed func()) {
	listen(js.Global(), "visibilitychange", func(js.Value) { hidden() })
	listen(js.Global(), "pagehide", func(js.Value) { closed() })
}

// OnLink takes the address's fragment and passes it on, now and when it changes.
func OnLink(follow func(string)) {
	take := func(js.Value) {
		if link := js.Global().Get("quartetPage").Call("takeLink").String(); link != "" {
			follow(link)
		}
	}
	take(js.Undefined())
	listen(js.Global(), "hashchange", take)
}
