package referee

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
)

// Lobby is where bots connect. Close it once the seats are taken, and later callers are refused.
type Lobby struct {
	listeners []net.Listener
	arrivals  chan net.Conn
	closed    context.Context
	close     context.CancelFunc
}

// Listen opens a lobby. Port 0 picks a free one.
func Listen(host string, port int) (*Lobby, error) {
	hosts := []string{host}
	if host == "localhost" { // bots differ in which of the two they take it to mean
		hosts = []string{"127.0.0.1", "::1"}
	}
	lobby := &Lobby{arrivals: make(chan net.Conn)}
	lobby.closed, lobby.close = context.WithCancel(context.Background())
	for i, host := range hosts {
		listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
		const windowsAddressInUse = syscall.Errno(10048)
		switch {
		case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
			lobby.Close()
			return nil, fmt.Errorf("port %d is already in use; stop the program that has it, perhaps another referee, or choose another port", port)
		case err == nil:
			lobby.listeners = append(lobby.listeners, listener)
			port = lobby.Port()
			go lobby.admit(listener)
		case i == 0: // a machine without IPv6 is no fault
			lobby.Close()
			return nil, fmt.Errorf("cannot listen on %s: %w", host, err)
		}
	}
	return lobby, nil
}

// Port returns the port that the lobby listens on.
func (l *Lobby) Port() int { return l.listeners[0].Addr().(*net.TCPAddr).Port }

func (l *Lobby) admit(listener net.Listener) {
	for l.closed.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			pause(l.closed, retryPause)
			continue
		}
		select {
		case l.arrivals <- conn:
		case <-l.closed.Done():
			_ = conn.Close()
		}
	}
}

// Accept waits for the next bot. It fails only when ctx ends.
func (l *Lobby) Accept(ctx context.Context) (net.Conn, error) {
	select {
	case conn := <-l.arrivals:
		return conn, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Close stops listening. Connections that were accepted stay open.
func (l *Lobby) Close() {
	l.close()
	for _, listener := range l.listeners {
		_ = listener.Close()
	}
}
