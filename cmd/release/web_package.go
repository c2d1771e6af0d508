package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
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
	for _, source := range []string{"assets/web/index.html", "assets/web/loader.js", filepath.Join(string(b.must(p.goTool("env", "GOROOT"))), "lib/wasm/wasm_exec.js")} {
		b.add(filepath.Base(source), b.must(os.ReadFile(source)))
	}
	b.addLicences(p, "quartet")
	return b.writeFolder(filepath.Join(out, "web"))
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, err := packer.Write(data)
	err = cmp.Or(err, packer.Close())
	return packed.Bytes(), err
}
