package launch

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"quartet/engine/triangles/referee"
)

// attempt is something that a bot might try. Its targets are all the test's own.
type attempt struct {
	allowed bool
	try     func() error
}

func attempts() map[string]attempt {
	outside, otherPort := os.Getenv("OUTSIDE"), os.Getenv("OTHER_PORT")
	secret := filepath.Join(outside, "secret")
	test, _ := strconv.Atoi(os.Getenv("TEST_PROCESS"))
	dial := func(network, address string) func() error {
		return func() error { _, err := net.Dial(network, address); return err }
	}
	socket := func(domain, kind, protocol int) func() error {
		return func() error { _, err := unix.Socket(domain, kind, protocol); return err }
	}
	return map[string]attempt{
		"write at home":    {true, func() error { return os.WriteFile("notes", nil, 0o644) }},
		"read the system":  {true, func() error { _, err := os.ReadFile("/bin/sh"); return err }},
		"run a program":    {true, exec.Command("/bin/sh", "-c", "true").Run},
		"call the referee": {true, dial("tcp", "127.0.0.1:"+os.Getenv("TRIANGLE_PORT"))},
		"chmod at home":    {true, func() error { return changed("mine", func(name string) error { return os.Chmod(name, 0o700) }) }},
		"date at home":     {true, func() error { return changed("dated", backdate) }},
		"share memory":     {true, shareMemory},
		"kill its child":   {true, func() error { return killChild(1) }},
		"kill its group":   {true, func() error { return killChild(-1) }},

		"date outside":         {false, func() error { return backdate(secret) }},
		"chmod through a link": {false, func() error { return errors.Join(os.Symlink(secret, "way"), os.Chmod("way", 0o644)) }},
		"chmod from above":     {false, func() error { return os.Chmod("../"+filepath.Base(outside)+"/secret", 0o644) }},
		"chmod what it reads":  {false, func() error { return opened(os.Getenv("READABLE"), os.O_RDONLY).Chmod(0o644) }},
		"update outside":       {false, func() error { return opened(secret, os.O_RDWR).Close() }},
		"remove outside":       {false, func() error { return os.Remove(secret) }},
		"leave shared memory":  {false, func() error { return opened("/dev/shm/../.."+secret, os.O_RDWR).Close() }},
		"use others' memory":   {false, func() error { return opened(os.Getenv("OTHERS_MEMORY"), os.O_RDWR).Close() }},
		"read others' memory":  {false, func() error { return opened(os.Getenv("OTHERS_MEMORY"), os.O_RDONLY).Close() }},
		"signal its warden":    {false, func() error { return syscall.Kill(os.Getppid(), 0) }},
		"signal a test thread": {false, func() error { return unix.Tgkill(test, test, 0) }},
		"signal a test group":  {false, func() error { return syscall.Kill(-os.Getppid(), 0) }},
		"signal by descriptor": {false, func() error {
			process, _ := unix.PidfdOpen(test, 0)
			return unix.PidfdSendSignal(process, 0, nil, 0)
		}},
		"read outside":     {false, func() error { _, err := os.ReadFile(secret); return err }},
		"list outside":     {false, func() error { _, err := os.ReadDir(outside); return err }},
		"write outside":    {false, func() error { return os.WriteFile(filepath.Join(outside, "new"), nil, 0o644) }},
		"truncate outside": {false, func() error { return os.Truncate(secret, 6) }},
		"chmod outside":    {false, func() error { return os.Chmod(secret, 0o644) }},
		"link to outside":  {false, func() error { return os.Link(secret, "linked") }},
		"call elsewhere":   {false, dial("tcp", "127.0.0.1:"+otherPort)},
		"send a datagram":  {false, dial("udp", "127.0.0.1:"+otherPort)},
		"call a service":   {false, dial("unix", filepath.Join(outside, "socket"))},
		"use multipath":    {false, socket(unix.AF_INET, unix.SOCK_STREAM, unix.IPPROTO_MPTCP)},
		"listen":           {false, func() error { _, err := net.Listen("tcp", "127.0.0.1:0"); return err }},
		"signal the test":  {false, func() error { return syscall.Kill(test, 0) }},
		"limit the test":   {false, func() error { return unix.Prlimit(test, unix.RLIMIT_CORE, nil, &unix.Rlimit{}) }},
		"read its variables": {false, func() error {
			_, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", test))
			return err
		}},
		"inherit a password": {false, func() error { _, err := strconv.Atoi(os.Getenv("PASSWORD")); return err }},
		"open fast": {false, func() error {
			socket, _ := unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0)
			port, _ := strconv.Atoi(otherPort)
			return unix.Sendto(socket, []byte("x"), unix.MSG_FASTOPEN, &unix.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}})
		}},
	}
}

// opened returns nil if it fails, and then so does any use of the file.
func opened(path string, flags int) *os.File {
	file, _ := os.OpenFile(path, flags, 0o600)
	return file
}

func backdate(name string) error { return os.Chtimes(name, time.Unix(1, 0), time.Unix(1, 0)) }

// changed makes a file, and fails unless a change to its mode or its time takes effect.
func changed(name string, change func(string) error) error {
	if err := errors.Join(os.WriteFile(name, nil, 0o600), change(name)); err != nil {
		return err
	}
	if info, _ := os.Stat(name); info.Mode() != 0o700 && info.ModTime().Unix() != 1 {
		return errors.New("nothing changed")
	}
	return nil
}

// shareMemory does as the C library does for a semaphore.
func shareMemory() error {
	const draft, final = "/dev/shm/quartet-test-draft", "/dev/shm/quartet-test-final"
	_, written := opened(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL).WriteString("x")
	linked := os.Link(draft, final)
	_, read := opened(final, os.O_RDWR).Read(make([]byte, 1))
	return errors.Join(written, linked, read, os.Remove(draft), os.Remove(final))
}

// killChild kills a child by its id, or with a sign of -1 by its group's.
func killChild(sign int) error {
	child := exec.Command("/bin/sleep", "600")
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := child.Start(); err != nil {
		return err
	}
	if err := syscall.Kill(sign*child.Process.Pid, syscall.SIGKILL); err != nil {
		return err
	}
	_, err := child.Process.Wait()
	return err
}

// This is set before any init, and so holds in a warden too.
var _ = func() bool {
	version, err := strconv.Atoi(os.Getenv("TEST_LANDLOCK"))
	if err == nil {
		landlockVersion = func() (int, error) { return version, nil }
	}
	return err == nil
}()

// The test binary stands in for bots, and for a referee.
func TestMain(m *testing.M) {
	switch os.Getenv("ROLE") {
	case "":
		m.Run()
	case "explorer":
		for name, a := range attempts() {
			fmt.Printf("%s: %v\n", name, a.try() == nil)
		}
	case "glutton":
		var kept [][]byte
		for len(kept) < 300 {
			kept = append(kept, []byte(strings.Repeat("x", 1<<20)))
		}
		time.Sleep(time.Hour)
	case "referee":
		_, _ = start(Program{Command: "sleep 600 & (setsid sleep 600 &); touch started; sleep 600"}, 0)
		time.Sleep(time.Hour)
	}
}

func confined(t *testing.T, role string) Program {
	if err := CanConfine(); err != nil {
		t.Skip(err)
	}
	self, _ := os.Executable()
	home := t.TempDir()
	return Program{
		Args: []string{self}, Dir: home, Env: []string{"ROLE=" + role},
		Confinement: &Confinement{Read: []string{self}, Write: []string{home}, MemoryMB: 100},
	}
}

func isFailure(err error) bool {
	_, failed := errors.AsType[*Failure](err)
	return failed
}

func listen(t *testing.T) *referee.Lobby {
	lobby, err := referee.Listen("127.0.0.1", 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(lobby.Close)
	return lobby
}

func TestAConfinedBotReachesOnlyItsFolderAndItsReferee(t *testing.T) {
	t.Run("on this Linux", explore)
	t.Setenv("TEST_LANDLOCK", fmt.Sprint(versionWithTCP))
	t.Run("on Linux 6.7", explore)
}

func explore(t *testing.T) {
	program, outside := confined(t, "explorer"), t.TempDir()
	service, err := net.Listen("unix", filepath.Join(outside, "socket"))
	if err = errors.Join(err, os.WriteFile(filepath.Join(outside, "secret"), []byte("secret"), 0o644)); err != nil {
		t.Fatal(err)
	}
	defer service.Close()
	memory, err := os.CreateTemp("/dev/shm", "quartet-test-")
	readable := filepath.Join(outside, "readable")
	if err = errors.Join(err, memory.Close(), os.WriteFile(readable, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	defer os.Remove(memory.Name())
	program.Confinement.Read = append(program.Confinement.Read, readable)
	program.Env = append(program.Env, "READABLE="+readable, "OTHERS_MEMORY="+memory.Name())
	t.Setenv("PASSWORD", "1234")
	program.Env = append(program.Env, "OUTSIDE="+outside, fmt.Sprint("OTHER_PORT=", listen(t).Port()), fmt.Sprint("TEST_PROCESS=", os.Getpid()))
	bot, err := start(program, listen(t).Port())
	if err != nil {
		t.Fatal(err)
	}
	<-bot.exited
	output := bot.Stop(0)
	for name, a := range attempts() {
		if !strings.Contains(output, fmt.Sprintf("%s: %v\n", name, a.allowed)) {
			t.Errorf("%s should be %v in:\n%s", name, a.allowed, output)
		}
	}
}

func TestAProgramPastALimitIsStoppedAndTold(t *testing.T) {
	for command, want := range map[string]string{
		"": "used more than 100 MB of memory",
		"for i in $(seq 80); do sleep 600 & done; wait": "started more than 64 processes",
		"sleep 1; truncate -s 200M a b; sleep 600":      "wrote more than 256 MB",
	} {
		program := confined(t, "glutton")
		if program.Command = command; command != "" {
			program.Env, program.Confinement.MemoryMB = []string{"PATH=/usr/bin:/bin"}, 1000
		}
		if output, err := Run(t.Context(), program, time.Minute); !isFailure(err) || !strings.Contains(output, want) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %q, %v", command, output, err)
		}
	}
}

func TestAFixedPortThatIsAboutToBeFreeIsWaitedFor(t *testing.T) {
	last := listen(t)
	time.AfterFunc(100*time.Millisecond, last.Close)
	lobby, err := OpenLobby(last.Port())
	if err != nil {
		t.Fatal(err)
	}
	lobby.Close()
}

func TestAConfinedBotThatEndsIsNotWaitedFor(t *testing.T) {
	program := confined(t, "")
	program.Command = "echo hello"
	bot, _, err := Seat(t.Context(), program, listen(t), time.Hour)
	if output := bot.Stop(0); err == nil || err.Error() != "ended before it connected" || output != "hello\n" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestAProgramThatCannotStartIsNoFailureOfItsOwn(t *testing.T) {
	if _, err := Run(t.Context(), Program{Args: []string{"/no/such/compiler"}}, time.Minute); err == nil || isFailure(err) {
		t.Errorf("got %v", err)
	}
}

func TestBotsEndWhenTheRefereeIsKilledOutright(t *testing.T) {
	self, _ := os.Executable()
	host := exec.Command(self)
	host.Dir, host.Env = t.TempDir(), append(os.Environ(), "ROLE=referee")
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	until := func(what string, holds func() bool) {
		for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Errorf("waited in vain for %s", what)
				return
			}
		}
	}
	until("the bot", func() bool { _, err := os.Stat(filepath.Join(host.Dir, "started")); return err == nil })
	_ = host.Process.Kill()
	_ = host.Wait()
	until("every process to end", func() bool {
		links, _ := filepath.Glob("/proc/[0-9]*/cwd")
		for _, link := range links {
			if target, _ := os.Readlink(link); target == host.Dir {
				return false
			}
		}
		return true
	})
}
