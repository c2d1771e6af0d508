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
	"os"
	"path/filepath"
	"slices"
)

func buildWeb(out string) error {
	var b bundle
	p := platform{"js", "wasm"}
	program := b.must(p.compile("quartet"))
	packed := b.must(gzipped(program))
	fmt.Printf("The game is %.2f MB gzipped.\n", float64(len(packed))/1e6)
	b.add("quartet.wasm", program)
	b.add("quartet.wasm.gz", packed)
	b.add("icon.png", b.must(iconPNG(192)))
	b.add("icon-512.png", b.must(iconPNG(512)))
	goRoot := string(b.must(p.goTool("env", "GOROOT")))
	b.add("wasm_exec.js", b.must(os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))))
	for _, name := range []string{"index.html", "manifest.json", "mirror.js", "input.js", "page.js", "storage.js", "speaker.js", "music.js", "loader.js"} {
		b.add(name, b.must(os.ReadFile(filepath.Join("assets/web", name))))
	}
	b.addWorker(integrity(program))
	b.add("quartet.wasm.js", fmt.Appendf(nil, "var quartetPacked = %q;\n", base64.StdEncoding.EncodeToString(packed)))
	b.addLicences(p, "quartet")
	return b.writeFolder(filepath.Join(out, "web"))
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
