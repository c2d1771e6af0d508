package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// platform is a GOOS and a GOARCH.
type platform struct{ system, processor string }

func (p platform) goTool(args ...string) ([]byte, error) {
	tool := exec.Command("go", args...)
	tool.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.processor)
	tool.Stderr = os.Stderr
	out, err := tool.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return bytes.TrimSpace(out), nil
}

func (p platform) compile(command string, linkerFlags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "quartet-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, "program")
	args := slices.Concat([]string{"build", "-trimpath", "-ldflags=-s -w " + strings.Join(linkerFlags, " ")}, p.compilerFlags())
	if p.system == "js" {
		pruning, err := p.pruningFlags(folder)
		if err != nil {
			return nil, err
		}
		args = append(args, pruning...)
	}
	if _, err := p.goTool(append(args, "-o", program, "./cmd/"+command)...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// compilerFlags make the web build's download smaller, by inlining only in the packages where time is spent.
func (p platform) compilerFlags() []string {
	if p.system != "js" {
		return nil
	}
	const ebiten = "github.com/hajimehoshi/ebiten/v2"
	flags := []string{"-gcflags=all=-l"}
	for _, busy := range []string{
		"runtime", "internal/...", "syscall/js", "sync/...", "math/...", "strings", "bytes", "unicode/...", "image", "golang.org/x/image/vector",
		ebiten, ebiten + "/internal/atlas", ebiten + "/internal/buffered", ebiten + "/internal/graphics...", ebiten + "/internal/mipmap",
		ebiten + "/internal/ui", ebiten + "/internal/affine", "quartet/scenes/kit/...", "quartet/scenes/mines/sea",
		"quartet/engine/triangles", "quartet/engine/triangles/solver", "quartet/engine/mines/...", "quartet/engine/boxes/draft",
		"quartet/engine/rps/champion", "quartet/scenes/device/render", "quartet/sounds",
	} {
		flags = append(flags, "-gcflags="+busy+"=") // the last match wins
	}
	return flags
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice)|-OFL`)

// addLicences adds ours, and those of the fonts, of Go and of every module that the commands are built from.
func (b *bundle) addLicences(p platform, commands ...string) {
	b.add("LICENSE.txt", b.must(os.ReadFile("LICENSE")))
	args := []string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}={{.Dir}}{{end}}{{end}}"}
	for _, command := range commands {
		args = append(args, "./cmd/"+command)
	}
	sources := strings.FieldsFunc(string(b.must(p.goTool(args...))), func(r rune) bool { return r == '\n' })
	slices.Sort(sources)
	goRoot := string(b.must(p.goTool("env", "GOROOT")))
	var text bytes.Buffer
	for _, source := range append(slices.Compact(sources), "Fonts=assets/fonts", "Go="+goRoot) {
		name, folder, _ := strings.Cut(source, "=")
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if licenceFile.MatchString(entry.Name()) && !entry.IsDir() {
				fmt.Fprintf(&text, "======== %s: %s\n\n%s\n", name, entry.Name(), b.must(os.ReadFile(filepath.Join(folder, entry.Name()))))
			}
		}
	}
	b.add("THIRD-PARTY-LICENSES.txt", text.Bytes())
}
