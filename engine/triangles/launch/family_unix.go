//go:build unix

package launch

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// family is a warden, and the processes in its care.
type family struct {
	warden *exec.Cmd
	// The warden kills them all when leash is closed, which happens even if this process is killed.
	leash   io.Closer
	reports *gob.Decoder
	// gone is closed when the warden has ended.
	gone chan struct{}
}

func startFamily(program Program, port int, output *os.File) (*family, error) {
	if program.Command != "" {
		program.Args = []string{"/bin/sh", "-c", program.Command}
	}
	self, err := ownProgram()
	if err != nil {
		return nil, err
	}
	// In a group of its own, it is spared the terminal's Ctrl-C and Ctrl-Z.
	warden := &exec.Cmd{Path: self, Args: []string{wardenName}, Stderr: output, SysProcAttr: &syscall.SysProcAttr{Setpgid: true}}
	leash, err := warden.StdinPipe()
	if err != nil {
		return nil, err
	}
	reports, err := warden.StdoutPipe()
	if err == nil {
		err = warden.Start()
	}
	if err != nil {
		return nil, err
	}
	f := &family{warden, leash, gob.NewDecoder(reports), make(chan struct{})}
	if err = gob.NewEncoder(leash).Encode(orders{Program: program, Port: port}); err == nil {
		err = f.nextReport()
	}
	if err != nil {
		_ = leash.Close()
		_ = warden.Wait()
		return nil, err
	}
	return f, nil
}

// nextReport returns the trouble in the warden's next report, if there is any.
func (f *family) nextReport() error {
	var trouble string
	if err := f.reports.Decode(&trouble); err != nil {
		return fmt.Errorf("its warden was killed: %w", err)
	}
	if trouble != "" {
		return errors.New(trouble)
	}
	return nil
}

// awaitCommand returns when the command has ended, and says if it ended badly.
func (f *family) awaitCommand() error {
	failure := f.nextReport()
	go func() {
		_ = f.warden.Wait() // its reports say all that matters
		close(f.gone)
	}()
	return failure
}

func (f *family) kill() {
	_ = f.leash.Close()
	if !await(f.gone, 5*time.Second) { // a bot with its user's rights may have stopped the warden
		_ = f.warden.Process.Signal(syscall.SIGCONT)
		if !await(f.gone, 5*time.Second) {
			_ = f.warden.Process.Kill()
		}
	}
	<-f.gone
}
