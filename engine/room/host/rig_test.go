package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"quartet/engine/catalogue"
	"quartet/engine/room"
	"quartet/engine/room/host/store"
)

const triangles, friend = "game=triangles", "game=friend&rounds=3"

// rig is a host on pipes in memory, in simulated time: time.Sleep takes none, and synctest.Wait lets all settle.
type rig struct {
	*Host
	t       *testing.T
	options Options
	server  *http.Server
	pipes   *pipes
	// from is the address of the next guests.
	from string
	// slept is how far the wall clock has jumped.
	slept atomic.Int64
	// full makes writes fail, and gate, if set, holds them up until it is closed.
	full   atomic.Bool
	gate   atomic.Pointer[chan struct{}]
	writes atomic.Int64
}

// simulate runs a test with a rig. adjust may be nil.
func simulate(t *testing.T, adjust func(*Options), test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, from: "192.0.2.1:1"}
		r.options = Options{Data: t.TempDir(), Kinds: catalogue.Kinds(), Activities: catalogue.Activities(), Limits: new(UsualLimits())}
		r.options.Now = func() time.Time { return time.Now().Add(time.Duration(r.slept.Load())) }
		if adjust != nil {
			adjust(&r.options)
		}
		r.start()
		defer r.shutDown()
		test(r)
	})
}

func (r *rig) start() {
	var err error
	r.Host, err = open(r.options, func(folder string) (disk, error) {
		file, err := store.Open(folder)
		return faultyDisk{file, r}, err
	})
	r.must(err)
	r.server, r.pipes = r.Server(), &pipes{make(chan net.Conn), make(chan struct{})}
	go func(server *http.Server, pipes *pipes) { _ = server.Serve(pipes) }(r.server, r.pipes)
	synctest.Wait()
}

func (r *rig) shutDown() {
	r.must(r.server.Close())
	r.must(r.Close())
	time.Sleep(time.Minute)
}

func (r *rig) restart() {
	r.shutDown()
	r.start()
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

type faultyDisk struct {
	disk
	rig *rig
}

func (d faultyDisk) Put(code string, stored store.Room) error {
	if gate := d.rig.gate.Load(); gate != nil {
		<-*gate
	}
	d.rig.writes.Add(1)
	if d.rig.full.Load() {
		return errors.New("no space left on device")
	}
	return d.disk.Put(code, stored)
}

// pipes is a net.Listener.
type pipes struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p *pipes) Close() error {
	close(p.closed)
	return nil
}

type pipeFrom struct {
	net.Conn
	address net.Addr
}

func (p pipeFrom) RemoteAddr() net.Addr { return p.address }

// client reaches the rig's present host, whatever the address.
func (r *rig) client() *http.Client {
	address, err := net.ResolveTCPAddr("tcp", r.from)
	r.must(err)
	pipes := r.pipes
	dial := func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		select {
		case pipes.conns <- pipeFrom{far, address}:
			return near, nil
		case <-pipes.closed:
			return nil, net.ErrClosed
		}
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
}

// ask makes a request with headers in pairs of a name and a value.
func (r *rig) ask(method, path, body string, headers ...string) (*httptest.ResponseRecorder, room.Receipt) {
	request, answer := httptest.NewRequest(method, "http://host.test"+path, strings.NewReader(body)), httptest.NewRecorder()
	request.RemoteAddr = r.from
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	r.ServeHTTP(answer, request)
	var receipt room.Receipt
	_ = json.Unmarshal(answer.Body.Bytes(), &receipt) // not every answer is one
	return answer, receipt
}

func (r *rig) orderStatus() int {
	answer, _ := r.ask(http.MethodPost, "/rooms", `{"link": "game=triangles"}`)
	return answer.Code
}

func (r *rig) order(order room.Order) string {
	r.t.Helper()
	body, _ := json.Marshal(order)
	_, receipt := r.ask(http.MethodPost, "/rooms", string(body))
	if receipt.Room == "" {
		r.t.Fatalf("%s got no room: %s", body, receipt.Error)
	}
	return receipt.Room
}

func (r *rig) room(link string) string { return r.order(room.Order{Link: link}) }

// visitor keeps to the core of the protocol: it answers pings, and sends no heartbeat.
type visitor struct {
	rig    *rig
	socket *websocket.Conn
	inbox  chan []byte
	closed atomic.Bool
	// deaf, if set, keeps it from reading after the next message, until it is closed.
	deaf atomic.Pointer[chan struct{}]
	// mute keeps it from answering pings.
	mute  atomic.Bool
	pings atomic.Int32

	// texts and messages are all that it has heard, up to its last look.
	texts    []byte
	messages []room.Message
}

func (r *rig) dial(code string) *visitor {
	r.t.Helper()
	v := &visitor{rig: r, inbox: make(chan []byte, 2000)}
	onPing := func(context.Context, []byte) bool {
		v.pings.Add(1)
		return !v.mute.Load()
	}
	var err error
	v.socket, _, err = websocket.Dial(r.t.Context(), "http://host.test/rooms/"+code, &websocket.DialOptions{HTTPClient: r.client(), OnPingReceived: onPing}) //nolint:bodyclose // the body is the socket
	r.must(err)
	v.socket.SetReadLimit(-1)
	go v.listen()
	synctest.Wait()
	return v
}

func (v *visitor) listen() {
	defer v.closed.Store(true)
	defer v.socket.CloseNow() //nolint:errcheck // it may be closed already
	for {
		_, text, err := v.socket.Read(context.Background())
		if err != nil {
			return
		}
		v.inbox <- text
		if deaf := v.deaf.Load(); deaf != nil {
			<-*deaf
		}
	}
}

func keyOf(name string) string { return strings.Repeat(name+"-", room.ShortestKey/2) }

func (r *rig) join(code, name string) *visitor {
	v := r.dial(code)
	v.send(room.Request{Join: &room.Join{Name: name, Key: keyOf(name)}})
	return v
}

// game returns a new room's code and its two players.
func (r *rig) game(order room.Order) (code string, ann, bob *visitor) {
	code = r.order(order)
	return code, r.join(code, "Ann"), r.join(code, "Bob")
}

func (v *visitor) sendText(text []byte) {
	go func() { _ = v.socket.Write(context.Background(), websocket.MessageText, text) }() // the host may hang up before it is through
	synctest.Wait()
}

func (v *visitor) send(request room.Request) {
	text, _ := json.Marshal(request)
	v.sendText(text)
}

func (v *visitor) move(text string, after int) { v.send(room.Request{Move: text, After: &after}) }

func (v *visitor) do(action room.Action) { v.send(room.Request{Do: action}) }

func (v *visitor) hangUp() {
	_ = v.socket.CloseNow()
	synctest.Wait()
}

// news returns the messages since the last look.
func (v *visitor) news() []room.Message {
	synctest.Wait()
	known := len(v.messages)
	for len(v.inbox) > 0 {
		text := <-v.inbox
		var message room.Message
		v.rig.must(json.Unmarshal(text, &message))
		v.texts, v.messages = append(v.texts, text...), append(v.messages, message)
	}
	return v.messages[known:]
}

func (v *visitor) hasHeard(text string) bool {
	v.news()
	return bytes.Contains(v.texts, []byte(text))
}

func (v *visitor) view() (latest room.View) {
	v.rig.t.Helper()
	v.news()
	for _, message := range v.messages {
		if message.View != nil {
			latest = *message.View
		}
	}
	if latest.Moves == nil {
		v.rig.t.Fatalf("there is no view with a list of moves in %s", v.texts)
	}
	return latest
}

func (v *visitor) moves() string { return strings.Join(v.view().Moves, ",") }

// wasRefused checks the last message.
func (v *visitor) wasRefused(want error) room.Message {
	v.rig.t.Helper()
	v.news()
	if len(v.messages) == 0 || v.messages[len(v.messages)-1].Error != want.Error() {
		v.rig.t.Fatalf("heard %s, want at its end %q", v.texts, want)
	}
	last := v.messages[len(v.messages)-1]
	same(v.rig.t, "final", last.Final, errors.Is(want, errNoRoom))
	return last
}

func (v *visitor) wasDismissed(want error) {
	v.rig.t.Helper()
	v.wasRefused(want)
	v.rig.wait(6 * time.Second) // a pipe has no buffer, so each end's closing can wait for the other's
	same(v.rig.t, "closed", v.closed.Load(), true)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
