package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

var browser = platform{"js", "wasm"}

// commonWebFiles are those that every copy of the web build starts from. They are made once, for all packages.
var commonWebFiles = sync.OnceValue(func() (b bundle) {
	program := b.must(joinData(b.must(browser.compile("quartet"))))
	packed := b.must(gzipped(program))
	fmt.Printf("The web build's game is %.2f MB gzipped.\n", float64(len(packed))/1e6)
	b.add("quartet.wasm", program)
	b.add("quartet.wasm.gz", packed)
	b.add("icon.png", b.must(iconPNG(192)))
	b.add("icon-512.png", b.must(iconPNG(512)))
	goRoot := string(b.must(browser.goTool("env", "GOROOT")))
	b.add("wasm_exec.js", b.must(os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))))
	for _, name := range []string{"manifest.json", "mirror.js", "input.js", "page.js", "storage.js", "network.js", "speaker.js", "music.js", "loader.js"} {
		b.add(name, b.must(os.ReadFile(filepath.Join("assets/web", name))))
	}
	return b
})

// webBuild returns a web build whose page keeps its rooms at a host, or if that is empty, at the page's own site.
func webBuild(host string) bundle {
	b := commonWebFiles()
	b.files = slices.Clone(b.files)
	const hostTag = `<meta name="quartet-host" content="%s">`
	page := b.must(os.ReadFile("assets/web/index.html"))
	b.add("index.html", bytes.Replace(page, fmt.Appendf(nil, hostTag, ""), fmt.Appendf(nil, hostTag, html.EscapeString(host)), 1))
	b.addWorker(integrity(b.data("quartet.wasm")))
	b.addLicences(browser, "quartet")
	return b
}

func buildWeb(out, host string) error {
	b := webBuild(host)
	b.add("quartet.wasm.js", fmt.Appendf(nil, "var quartetPacked = %q;\n", base64.StdEncoding.EncodeToString(b.data("quartet.wasm.gz"))))
	return b.writeFolder(filepath.Join(out, "web"))
}

// addWeb puts in a folder the web build that a desktop package gives to guests. A host needs only the gzipped game.
func (b *bundle) addWeb(folder string) {
	web := webBuild("")
	b.err = cmp.Or(b.err, web.err)
	for _, f := range web.files {
		if f.name != "quartet.wasm" {
			b.add(folder+"/"+f.name, f.data)
		}
	}
}

func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// addWorker names the release after the files so far, writes that into the page, and adds the worker that
// keeps those files for use with no network. unpacked is the program's hash.
func (b *bundle) addWorker(unpacked string) {
	worker := b.must(os.ReadFile("assets/web/worker.js"))
	sum := sha256.New()
	for _, f := range append(slices.Clone(b.files), file{data: worker}) {
		sum.Write(f.data)
	}
	release, hashes := hex.EncodeToString(sum.Sum(nil)[:6]), map[string]string{}
	for i, f := range b.files {
		switch f.name {
		case "index.html":
			b.files[i].data = bytes.ReplaceAll(f.data, []byte("RELEASE"), []byte(release))
			hashes["./"] = integrity(b.files[i].data)
		case "quartet.wasm.gz": // some hosts have the browser unpack it
			hashes[f.name] = integrity(f.data) + " " + unpacked
		default:
			hashes[f.name] = integrity(f.data)
		}
	}
	b.add("worker.js", fmt.Appendf(nil, "const release = %q;\nconst files = %s;\n\n%s", release, b.must(json.Marshal(hashes)), worker))
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, err := packer.Write(data)
	err = cmp.Or(err, packer.Close())
	return packed.Bytes(), err
}
