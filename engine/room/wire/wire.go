// Package wire reaches hosts from anywhere but a browser, which has its own means.
package wire

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"

	"github.com/coder/websocket"

	"quartet/engine/room/guest"
)

// The most bytes that are taken from a host: in the answer to a POST, and in a message.
const longestAnswer, longestMessage = 64 << 10, 4 << 20

// Network implements guest.Network. Its zero value is ready to use.
type Network struct {
	// Client, if set, takes the place of http.DefaultClient.
	Client *http.Client
}

// Post implements guest.Network.
func (n Network) Post(ctx context.Context, address string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true // a kept connection would fail the next request, if the host had been restarted since
	answer, err := cmp.Or(n.Client, http.DefaultClient).Do(request)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	return io.ReadAll(io.LimitReader(answer.Body, longestAnswer))
}

// Dial implements guest.Network.
func (n Network) Dial(ctx context.Context, address string) (guest.Socket, error) {
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: n.Client}) //nolint:bodyclose // the body is the socket
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(longestMessage)
	return socket{conn}, nil
}

type socket struct{ conn *websocket.Conn }

func (s socket) Send(ctx context.Context, text []byte) error {
	return s.conn.Write(ctx, websocket.MessageText, text)
}

func (s socket) Receive(ctx context.Context) ([]byte, error) {
	_, text, err := s.conn.Read(ctx)
	return text, err
}

func (s socket) Close() { _ = s.conn.CloseNow() }
