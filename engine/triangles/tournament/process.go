package tournament

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"time"
)

// process is a running bot, and everything that it starts.
type process struct {
	family family
	// exited is closed when the command has ended; failure then says if it ended badly.
	exited  chan struct{}
	failure error

	pipe    *os.File
	output  cappedOutput
	drained chan struct{}
}

func start(command, dir string, variables ...string) (*process, error) {
	pipe, inlet, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer inlet.Close()
	// Children inherit the mark, so it finds those that have left the process group.
	mark := "QUARTET_BOT=" + rand.Text()
	cmd := shell(command)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, inlet, inlet
	cmd.Env = append(append(os.Environ(), variables...), mark, "PYTHONUNBUFFERED=1")
	p := &process{exited: make(chan struct{}), pipe: pipe, drained: make(chan struct{})}
	if p.family, err = startFamily(cmd, mark); err != nil {
		return nil, errors.Join(err, pipe.Close())
	}
	go func() {
		p.failure = cmd.Wait()
		close(p.exited)
	}()
	go func() {
		_, _ = io.Copy(&p.output, pipe) // it ends when the pipe does, either way
		close(p.drained)
	}()
	return p, nil
}

// stop gives the bot a moment to finish its output, and then kills it with all that it started.
func (p *process) stop() {
	await := func(event chan struct{}, patience time.Duration) {
		select {
		case <-event:
		case <-time.After(patience):
		}
	}
	await(p.exited, 100*time.Millisecond)
	p.family.kill(p.exited)
	await(p.drained, time.Second)
	_ = p.pipe.Close()
	<-p.drained
}
