//go:build unix

package launch

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// wardenName stands in place of a program's name, to have it run as a warden.
const wardenName = "quartet-warden"

// orders are what a warden reads on its input.
type orders struct {
	Program Program
	Port    int
	// shared is the folder that a confined program has in place of /dev/shm.
	shared string
}

func init() {
	if len(os.Args) == 1 && os.Args[0] == wardenName {
		runWarden()
		syscall.Exit(0) // os.Exit would run the hooks of the race detector and of coverage, which are the real program's
	}
}

// runWarden starts a program, and kills all its processes once the warden's own input ends. It writes two reports,
// which are empty if all is well: on starting the program, and on its end.
func runWarden() {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGPIPE)
	report := func(reports *gob.Encoder, trouble error) {
		words := ""
		if trouble != nil {
			words = trouble.Error()
		}
		_ = reports.Encode(words) // if nobody listens, the input has ended too
	}
	reports := gob.NewEncoder(os.Stdout)
	var given orders
	if err := gob.NewDecoder(os.Stdin).Decode(&given); err != nil {
		report(reports, err)
		return
	}
	killOrphans := AdoptOrphans()
	cmd, err := given.start()
	defer os.RemoveAll(given.shared)
	report(reports, err)
	if err != nil {
		return
	}

	released, ended, empty := make(chan struct{}), make(chan struct{}), make(chan struct{})
	overLimit := make(chan error, 1)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		close(released)
	}()
	go func() {
		failure := cmd.Wait()
		select {
		case failure = <-overLimit: // which says more than the signal that killed it
		default:
		}
		report(reports, failure)
		close(ended)
		if awaitOrphans() {
			close(empty)
		}
	}()
	select {
	case <-empty:
		return
	case <-released:
	case <-stop:
	case excess := <-watch(given.Program.Confinement, given.shared):
		fmt.Fprintf(os.Stderr, "\nQuartet stopped this program: it %s.\n", excess)
		overLimit <- errors.New("it " + excess)
	}
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // the group may be empty by now
	_ = cmd.Process.Kill()                              // and its leader may have left it
	<-ended
	killOrphans()
}

func (o *orders) start() (cmd *exec.Cmd, err error) {
	cmd = exec.Command(o.Program.Args[0], o.Program.Args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = o.Program.Dir, o.Program.Env, os.Stderr, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if o.Program.Confinement == nil {
		return cmd, cmd.Start()
	}
	o.shared, err = os.MkdirTemp("", "quartet-shared-")
	if err != nil {
		return nil, err
	}
	return cmd, o.Program.Confinement.start(cmd, o.Port, o.shared)
}
