// Command release builds the two programs and the web folder into dist. Run it from the module's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write to")
	flag.Parse()
	if err := errors.Join(buildDesktop(*out), buildWeb(filepath.Join(*out, "web"))); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
	fmt.Println("Built into", *out)
}

func buildDesktop(folder string) error {
	ending, gameFlags := "", ""
	if runtime.GOOS == "windows" {
		ending, gameFlags = ".exe", "-H=windowsgui"
	}
	return errors.Join(
		compile("quartet", runtime.GOOS, runtime.GOARCH, gameFlags, filepath.Join(folder, "quartet"+ending)),
		compile("quartet-cli", runtime.GOOS, runtime.GOARCH, "", filepath.Join(folder, "quartet-cli"+ending)),
	)
}

func buildWeb(folder string) error {
	if err := compile("quartet", "js", "wasm", "", filepath.Join(folder, "quartet.wasm")); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	for _, source := range []string{"assets/web/index.html", filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js")} {
		data, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(source)), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func compile(command, system, architecture, linkerFlags, output string) error {
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w "+linkerFlags, "-o", output, "./cmd/"+command)
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("compiling %s for %s/%s: %w", command, system, architecture, err)
	}
	return nil
}
