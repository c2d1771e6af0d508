package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// cuts are changes to Go's library that let the linker drop what the web build never runs.
// If a newer Go words a line differently, that cut is not made, and the build is only larger.
var cuts = []struct{ file, from, to string }{
	// Ebitengine fills in its shaders with text/template, which looks methods up by a name that is known only
	// when it runs, and so the linker keeps every exported method of the program. Those templates call none.
	{"text/template/exec.go", "MethodByName(fieldName)", `MethodByName("NoSuchMethod")`},
	// For a debugging message, Ebitengine has go/build look for its source, which links os/exec and more.
	// A browser has no source to find.
	{"go/build/build.go", importHeader, importHeader + ` return &Package{}, errors.ErrUnsupported;`},
}

const importHeader = "func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error) {"

// pruningFlags give the build copies of the files that have cuts, which it writes in a folder.
func (p platform) pruningFlags(folder string) ([]string, error) {
	places, err := p.goTool("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goRoot, moduleCache, _ := strings.Cut(string(places), "\n")
	if strings.HasPrefix(goRoot, moduleCache) { // Go refuses to replace a file of a toolchain that it downloaded
		fmt.Println("This Go was downloaded by an older one, so the web build is larger than it need be.")
		return nil, nil
	}
	copies := map[string]string{}
	for _, cut := range cuts {
		original := filepath.Join(goRoot, "src", cut.file)
		source, err := os.ReadFile(original)
		if err != nil {
			return nil, err
		}
		copies[original] = filepath.Join(folder, filepath.Base(cut.file))
		pruned := bytes.ReplaceAll(source, []byte(cut.from), []byte(cut.to))
		if err := os.WriteFile(copies[original], pruned, 0o600); err != nil {
			return nil, err
		}
	}
	overlay := filepath.Join(folder, "overlay.json")
	description, _ := json.Marshal(map[string]any{"Replace": copies}) // strings always encode
	return []string{"-overlay", overlay}, os.WriteFile(overlay, description, 0o600)
}
