package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// pruningFlags let the linker drop unused methods from the web build, which saves a twelfth of the download.
//
// Ebitengine fills in its shaders with text/template, which looks methods up by a name that is known only
// when it runs, and so the linker keeps every exported method of the program. Those templates call none.
// So the build is given a copy of one file of text/template, in a folder, that looks up a constant name.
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
	original := filepath.Join(goRoot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	pruned := bytes.ReplaceAll(source, []byte("MethodByName(fieldName)"), []byte(`MethodByName("NoSuchMethod")`))
	replacement, overlay := filepath.Join(folder, "exec.go"), filepath.Join(folder, "overlay.json")
	description, _ := json.Marshal(map[string]any{"Replace": map[string]string{original: replacement}}) // strings always encode
	err = errors.Join(os.WriteFile(replacement, pruned, 0o600), os.WriteFile(overlay, description, 0o600))
	return []string{"-overlay", overlay}, err
}
