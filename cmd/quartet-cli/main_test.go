package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"quartet/engine/triangles/referee"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/ianaindex"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"quartet-cli": main}) }

func TestScripts(t *testing.T) { runScripts(t, "testdata") }

func runScripts(t *testing.T, folder string) {
	testscript.Run(t, testscript.Params{Dir: folder, Setup: setUp, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// freeport sets $PORT to a port that nothing listens on.
		"freeport": func(ts *testscript.TestScript, _ bool, _ []string) {
			lobby, err := referee.Listen("localhost", 0)
			ts.Check(err)
			defer lobby.Close()
			ts.Setenv("PORT", strconv.Itoa(lobby.Port()))
		},
		// zip ZIP FOLDER packs what a folder holds.
		"zip": func(ts *testscript.TestScript, _ bool, args []string) {
			var packed bytes.Buffer
			archive := zip.NewWriter(&packed)
			ts.Check(archive.AddFS(os.DirFS(ts.MkAbs(args[1]))))
			ts.Check(archive.Close())
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o644))
		},
		// saveas ENCODING FILE... saves files again, in an encoding such as windows-1250.
		"saveas": func(ts *testscript.TestScript, _ bool, args []string) {
			encoding, err := ianaindex.IANA.Encoding(args[0])
			ts.Check(err)
			for _, name := range args[1:] {
				saved, err := encoding.NewEncoder().Bytes([]byte(ts.ReadFile(name)))
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(name), saved, 0o644))
			}
		},
		// exits CODE ARG... runs quartet-cli and checks its exit code.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			code := 0
			if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("quartet-cli", args[1:]...)); ok {
				code = exit.ExitCode()
			}
			if strconv.Itoa(code) != args[0] {
				ts.Fatalf("exit code %d, want %s", code, args[0])
			}
		},
	}})
}

// setUp sets $QUARTET_ONLY to a PATH that has quartet-cli, and no compiler.
func setUp(env *testscript.Env) error {
	program, err := exec.LookPath("quartet-cli")
	env.Setenv("QUARTET_ONLY", filepath.Dir(program))
	return err
}
