package platform

import (
	"context"
	"errors"
	"syscall/js"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/scenes/app/rooms"
)

// pageNetwork is the browser's own fetch and WebSocket. Post, Dial and Receive wait for the browser,
// so no handler of an event may call them.
type pageNetwork struct{ script js.Value }

// NewNetwork returns what assets/web/network.js offers.
func NewNetwork() rooms.Network { return pageNetwork{js.Global().Get("quartetNetwork")} }

// SiteHost is empty only if the page is on no site, or its site names something that is no address.
func (n pageNetwork) SiteHost() string {
	host, _ := room.ParseHost(n.script.Call("siteHost").String())
	return host
}

func (pageNetwork) Serve() (rooms.Serving, error) {
	return rooms.Serving{}, errors.New("This page has no host's address, and a page cannot be a host itself. The desktop game can.")
}

func (pageNetwork) StopServing() {}

func (n pageNetwork) Post(ctx context.Context, address string, body []byte) ([]byte, error) {
	controller := js.Global().Get("AbortController").New()
	stop := context.AfterFunc(ctx, func() { controller.Call("abort") })
	defer stop()
	answer, err := waitFor(n.script.Call("post", address, string(body), controller.Get("signal")))
	if err != nil {
		return nil, err
	}
	return []byte(answer.String()), nil
}

func (n pageNetwork) Dial(ctx context.Context, address string) (guest.Socket, error) {
	const longestQuiet = room.Heartbeat + time.Second // a host answers each heartbeat
	socket := pageSocket{n.script.Get("Connection").New(longestQuiet.Milliseconds())}
	if _, err := socket.wait(ctx, "open", address); err != nil {
		return nil, err
	}
	return socket, nil
}

type pageSocket struct{ connection js.Value }

// wait returns what a method promises. If ctx ends first, the socket is closed, which breaks the promise.
func (s pageSocket) wait(ctx context.Context, method string, args ...any) (js.Value, error) {
	stop := context.AfterFunc(ctx, s.Close)
	defer stop()
	return waitFor(s.connection.Call(method, args...))
}

func (s pageSocket) Send(_ context.Context, text []byte) error {
	if sent := s.connection.Call("send", string(text)).Bool(); !sent {
		return errors.New("the connection is closed")
	}
	return nil
}

func (s pageSocket) Receive(ctx context.Context) ([]byte, error) {
	text, err := s.wait(ctx, "receive")
	if err != nil {
		return nil, err
	}
	return []byte(text.String()), nil
}

func (s pageSocket) Close() { s.connection.Call("close") }
