package referee

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
)

const retryPause = 50 * time.Millisecond

// Dial connects to a referee, and keeps trying until ctx ends, in case that is still starting.
func Dial(ctx context.Context, address string) (net.Conn, error) {
	var dialer net.Dialer
	for {
		conn, err := dialer.DialContext(ctx, "tcp", address)
		if _, unknownHost := errors.AsType[*net.DNSError](err); err == nil || unknownHost {
			return conn, err
		}
		pause(ctx, retryPause)
		if ctx.Err() != nil {
			return nil, err
		}
	}
}

// Answer is the bot's side of the protocol: it lets a player answer each prompt until the match ends.
func Answer(ctx context.Context, conn io.ReadWriter, player Player) (Outcome, error) {
	messages, number := textfile.NewScanner(conn), 1
	for ; messages.Scan(); number++ {
		message := messages.Text()
		for outcome, end := range endMessages {
			if message+"\n" == end {
				return outcome, nil
			}
		}
		position, isPrompt := strings.CutPrefix(message, "3")
		game, err := triangles.ParseGame(position)
		if !isPrompt || err != nil {
			return Stopped, errors.Join(fmt.Errorf("the referee sent %s, which is not a prompt", textfile.Quote(message)), err)
		}
		line, err := player.Move(ctx, game)
		if err != nil {
			return Stopped, err
		}
		if _, err := io.WriteString(conn, line.String()); err != nil {
			break
		}
	}
	if err := messages.Err(); errors.Is(err, bufio.ErrTooLong) {
		return Stopped, fmt.Errorf("message %d from the referee: %w; check that the host and port are a referee's", number, err)
	}
	return Stopped, errors.New("the referee closed the connection before the match ended")
}
