package platform

import (
	"bytes"
	"context"
	"io"
	"syscall/js"

	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// Files lets the user upload and download files.
type Files struct {
	chooser js.Value
	take    func(js.Value)
}

func element(tag string) js.Value { return js.Global().Get("document").Call("createElement", tag) }

// OpenFile shows the browser's file chooser.
func (f *Files) OpenFile(window ui.Window, take func(textfile.File)) {
	if f.take == nil {
		f.chooser = element("input")
		f.chooser.Set("type", "file")
		listen(f.chooser, "change", func(js.Value) { f.take(f.chooser.Get("files")) })
	}
	f.take = func(chosen js.Value) {
		readAll(window, chosen, nil, func(files []textfile.File) { take(files[0]) })
	}
	f.chooser.Set("value", "")
	f.chooser.Call("click")
}

// OnDrop passes on the files that are dropped on the page.
func OnDrop(window ui.Window, take func([]textfile.File)) {
	listen(js.Global(), "dragover", func(event js.Value) { event.Call("preventDefault") })
	listen(js.Global(), "drop", func(event js.Value) {
		event.Call("preventDefault")
		if dropped := event.Get("dataTransfer").Get("files"); dropped.Length() > MostDropped {
			window.Stage().Post(func() { ui.Refuse(window, ErrTooManyDropped) })
		} else {
			readAll(window, js.Global().Get("Array").Call("from", dropped), nil, take)
		}
	})
}

// readAll reads those of a list of files that are not read yet, and then gives all to take, on the game loop.
func readAll(window ui.Window, list js.Value, read []textfile.File, take func([]textfile.File)) {
	if len(read) == list.Length() {
		if len(read) > 0 {
			window.Stage().Post(func() { take(read) })
		}
		return
	}
	next := list.Index(len(read))
	// One byte past the limit is enough to have it refused.
	await(next.Call("slice", 0, backup.MaxBytes+1).Call("arrayBuffer"), func(buffer js.Value, ok bool) {
		name := next.Get("name").String()
		file := textfile.File{Name: name}
		err := file.Errorf(0, "the browser could not read it; if it is a folder, choose the files in it")
		if ok {
			file, err = backup.ReadFile(name, &arrayReader{js.Global().Get("Uint8Array").New(buffer)})
		}
		if err != nil {
			window.Stage().Post(func() { ui.Refuse(window, err) })
			return
		}
		readAll(window, list, append(read, file), take)
	})
}

// arrayReader reads a Uint8Array a piece at a time, so that a file that is refused never fills the game's memory.
type arrayReader struct{ rest js.Value }

func (r *arrayReader) Read(into []byte) (int, error) {
	if r.rest.Length() == 0 {
		return 0, io.EOF
	}
	count := js.CopyBytesToGo(into, r.rest)
	r.rest = r.rest.Call("subarray", count)
	return count, nil
}

// SaveFile downloads the file. The browser sees to it that nothing is overwritten.
func (*Files) SaveFile(window ui.Window, name string, write func(io.Writer) error) {
	saveInBackground(window, name, func() (string, error) {
		var content yieldingBuffer
		err := write(&content)
		if err == nil {
			download(name, &content.buffer)
		}
		if framed() { // a page is not told when its frame forbids downloads
			return "The browser was asked to download " + name + ". If nothing arrives, open Quartet in a tab of its own.", err
		}
		return "The browser is downloading " + name, err
	})
}

// yieldingBuffer lets frames be drawn while a long file is written to it.
type yieldingBuffer struct{ buffer bytes.Buffer }

func (b *yieldingBuffer) Write(data []byte) (int, error) {
	const between = 64 << 10 // bytes
	if b.buffer.Len()/between != (b.buffer.Len()+len(data))/between {
		_ = task.Breathe(context.Background())
	}
	return b.buffer.Write(data)
}

func download(name string, content *bytes.Buffer) {
	data := js.Global().Get("Uint8Array").New(content.Len())
	js.CopyBytesToJS(data, content.Bytes())
	urls := js.Global().Get("URL")
	address := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{data}))
	link := element("a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), 60_000)
}

// Desktop is nil here: a page has no paths.
func (*Files) Desktop() contract.Desktop { return nil }
