package launch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"
)

// Process is a running program, and everything that it starts.
type Process struct {
	family *family
	// exited is closed when the command has ended; failure then says if it ended badly.
	exited  chan struct{}
	failure error

	pipe    *os.File
	output  Output
	drained chan struct{}
}

// start is given the referee's port, or 0 for a program that has none.
func start(program Program, port int) (*Process, error) {
	if program.Confinement != nil {
		if err := CanConfine(); err != nil {
			return nil, err
		}
	}
	pipe, inlet, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer inlet.Close()
	program.Env = program.environment(port)
	p := &Process{exited: make(chan struct{}), pipe: pipe, drained: make(chan struct{})}
	if p.family, err = startFamily(program, port, inlet); err != nil {
		return nil, errors.Join(err, pipe.Close())
	}
	go func() {
		p.failure = p.family.awaitCommand()
		close(p.exited)
	}()
	go func() {
		_, _ = io.Copy(&p.output, pipe) // it ends when the pipe does, either way
		close(p.drained)
	}()
	return p, nil
}

func (p Program) environment(port int) []string {
	inherited := os.Environ()
	if p.Confinement != nil { // a teacher's variables may hold passwords
		inherited = slices.DeleteFunc(inherited, func(variable string) bool {
			return !strings.HasPrefix(variable, "LANG=") && !strings.HasPrefix(variable, "LC_")
		})
	}
	all := slices.Concat(inherited, p.Env, []string{"PYTHONUNBUFFERED=1"})
	if port != 0 {
		all = append(all, "TRIANGLE_HOST=127.0.0.1", fmt.Sprint("TRIANGLE_PORT=", port))
	}
	return all
}

// awaitEnd waits until no bot can still be starting, and says how it ended. A command that ends well may have handed
// the bot on to some service, unless it is confined.
func (p *Process) awaitEnd(ctx context.Context, confined bool) (reason string, ended bool) {
	await := func(event chan struct{}) bool {
		select {
		case <-event:
			return true
		case <-ctx.Done():
			return false
		}
	}
	if !await(p.exited) {
		return "", false
	}
	if p.failure != nil {
		return fmt.Sprintf("ended (%v)", p.failure), true
	}
	return "ended", confined && await(p.family.gone)
}

// Stop gives the program some time to finish, kills it with all that it started, and returns what it printed.
func (p *Process) Stop(grace time.Duration) (output string) {
	await(p.exited, grace)
	p.family.kill()
	<-p.exited
	await(p.drained, time.Second)
	_ = p.pipe.Close()
	<-p.drained
	return p.output.String()
}

func await(event chan struct{}, patience time.Duration) (happened bool) {
	select {
	case <-event:
		return true
	case <-time.After(patience):
		return false
	}
}
