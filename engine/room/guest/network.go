// Package guest keeps a connection to a room. It reconnects by itself, and sends again what was not answered.
package guest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
)

// Network reaches hosts. A browser has its own means, so the game's web build links no HTTP.
type Network interface {
	// Post sends JSON, and returns the body of the answer, whatever its status.
	Post(ctx context.Context, address string, body []byte) ([]byte, error)
	// Dial opens a WebSocket at an http or https address. ctx bounds only the opening.
	Dial(ctx context.Context, address string) (Socket, error)
}

// Socket is an open WebSocket. One goroutine may send while another receives.
type Socket interface {
	Send(ctx context.Context, text []byte) error
	Receive(ctx context.Context) ([]byte, error)
	// Close does not wait for the other end.
	Close()
}

// Why no room could be had, apart from a host's own refusal.
var (
	ErrUnreachable = errors.New("the host cannot be reached")
	ErrNotAHost    = errors.New("that address answers, but not as a Quartet host")
)

// longestRefusal is the most characters that are shown of what a host says.
const longestRefusal = 300

// Create asks a host for a room, and returns its code.
func Create(ctx context.Context, network Network, host string, order room.Order) (code string, err error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	body, _ := json.Marshal(order) // any order can be written
	answer, err := network.Post(ctx, host+"/rooms", body)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	var receipt room.Receipt
	if err := json.Unmarshal(answer, &receipt); err != nil {
		return "", ErrNotAHost
	}
	if receipt.Error != "" {
		return "", errors.New(timeline.Caption(receipt.Error, longestRefusal))
	}
	code, ok := room.ParseCode(receipt.Room)
	if !ok {
		return "", ErrNotAHost
	}
	return code, nil
}
