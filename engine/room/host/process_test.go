package host_test

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"quartet/engine/catalogue"
	"quartet/engine/room/host"
)

// serveVariable makes the test's program a server: a host with that folder, or for bareRelay, a relay.
const serveVariable, bareRelay = "QUARTET_TEST_SERVE", "relay"

func TestMain(m *testing.M) {
	what := os.Getenv(serveVariable)
	if what == "" {
		os.Exit(m.Run())
	}
	server := &http.Server{Handler: &relay{}, ReadHeaderTimeout: time.Minute}
	if what != bareRelay {
		h, err := host.Open(host.Options{Data: what, Kinds: catalogue.Kinds(), Activities: catalogue.Activities(), Log: log.Default()})
		if err != nil {
			log.Fatal(err)
		}
		server = h.Server()
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listener.Addr())
	go func() { log.Fatal(server.Serve(listener)) }()
	_, _ = io.Copy(io.Discard, os.Stdin) // it ends with the test, however that ends
}

// process is a server in a process of its own.
type process struct {
	*exec.Cmd
	address string
}

func startProcess(t testing.TB, what string) *process {
	t.Helper()
	program, err := os.Executable()
	must(t, err)
	p := &process{Cmd: exec.Command(program)}
	p.Env, p.Stderr = append(os.Environ(), serveVariable+"="+what), os.Stderr
	_, err = p.StdinPipe()
	must(t, err)
	output, err := p.StdoutPipe()
	must(t, err)
	must(t, p.Start())
	t.Cleanup(p.kill)
	_, err = fmt.Fscanln(output, &p.address)
	must(t, err)
	return p
}

// kill gives the process no chance to tidy up. It does nothing to one that has ended.
func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// relay is the least that a server could do: it passes each message from /NAME/0 to /NAME/1, and back.
// It greets each socket with an empty object.
type relay struct{ sockets sync.Map }

func (r *relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	socket, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	ctx, path := request.Context(), request.URL.Path
	partner := strings.NewReplacer("/0", "/1", "/1", "/0").Replace(path)
	r.sockets.Store(path, socket)
	_ = socket.Write(ctx, websocket.MessageText, []byte("{}"))
	for {
		kind, text, err := socket.Read(ctx)
		if err != nil {
			return
		}
		if other, found := r.sockets.Load(partner); found {
			_ = other.(*websocket.Conn).Write(ctx, kind, text)
		}
	}
}
