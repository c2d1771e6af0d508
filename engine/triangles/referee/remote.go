package referee

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"time"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles"
	"quartet/engine/triangles/internal/clock"
)

// The protocol's defaults.
const (
	DefaultPort    = 8000
	DefaultTimeout = 10 * time.Second
)

var endMessages = map[Outcome]string{Won: "41\n", Lost: "40\n", Tied: "45\n"}

// Remote is a bot on a socket. It is read only on its turn, and a few bytes at a time, so whatever
// else it sends waits in the system's buffer and costs nothing.
type Remote struct {
	Conn    net.Conn
	Timeout time.Duration
	// Census, if set, tells how long the bot has waited for a processor, which is not taken from its Timeout.
	Census clock.Census
	// Trace, if set, is told of the bytes that go out and come in.
	Trace func(outgoing bool, data string)

	unread []byte
}

func (r *Remote) trace(outgoing bool, data string) {
	if r.Trace != nil && data != "" {
		r.Trace(outgoing, data)
	}
}

// send uses one write, since existing bots take each message with one recv.
func (r *Remote) send(message string) error {
	r.trace(true, message)
	_, err := io.WriteString(r.Conn, message)
	return err
}

// Move implements Player.
func (r *Remote) Move(ctx context.Context, game triangles.Game) (triangles.Line, error) {
	const mostTraced = 8 // reads in a turn: a flood of newlines must not fill a log
	err := r.Conn.SetDeadline(time.Time{})
	interrupt := func() { _ = r.Conn.SetDeadline(time.Now()) }
	expired := make(chan clock.Verdict, 1)
	defer clock.AfterRunning(r.Timeout, r.Census, func(verdict clock.Verdict) {
		expired <- verdict
		interrupt()
	})()
	defer context.AfterFunc(ctx, interrupt)()
	if err == nil {
		err = r.send("3" + strings.TrimSuffix(game.String(), "-") + "\n")
	}
	var buffer [64]byte
	for reads := 0; ; reads++ {
		r.unread = bytes.TrimLeft(r.unread, "\r\n") // the last move's newline may come late
		answer, ended := r.unread, false
		if end := bytes.IndexAny(answer, "\r\n"); end >= 0 {
			answer, ended = answer[:end], true
		}
		if ended || len(answer) >= 4 || len(bytes.Trim(answer, "0123456789")) > 0 {
			r.unread = r.unread[len(answer):]
			return judge(string(answer))
		}
		if err != nil {
			return triangles.Line{}, r.silence(err, expired)
		}
		var count int
		count, err = r.Conn.Read(buffer[:])
		if errors.Is(err, os.ErrDeadlineExceeded) && count == 0 {
			count = r.lastLook(buffer[:])
		}
		r.unread = append(r.unread, buffer[:count]...)
		if reads < mostTraced {
			r.trace(false, string(buffer[:count]))
		}
	}
}

// lastLook reads what has come already, since the referee may itself have been waiting for a processor.
func (r *Remote) lastLook(buffer []byte) (count int) {
	const moment = 10 * time.Millisecond
	_ = r.Conn.SetDeadline(time.Now().Add(moment))
	count, _ = r.Conn.Read(buffer) // the time-out stands, unless this completes the answer
	return count
}

func judge(answer string) (triangles.Line, error) {
	line, err := triangles.ParseLine(answer)
	if err != nil {
		return line, &Foul{Kind: Malformed, Sent: answer, Reason: fmt.Sprintf("sent %s, which %v", textfile.Quote(answer), triangles.ErrMalformed)}
	}
	return line, nil
}

// silence tells a stall from a disconnect.
func (r *Remote) silence(err error, expired <-chan clock.Verdict) error {
	foul := &Foul{Kind: Disconnected, Sent: string(r.unread), Reason: "closed the connection before it answered"}
	if errors.Is(err, os.ErrDeadlineExceeded) && len(expired) > 0 {
		verdict := <-expired
		if verdict == clock.Starved {
			return ErrBusy
		}
		foul.Unsure = verdict == clock.Unsure
		foul.Kind, foul.Reason = Stalled, fmt.Sprintf("stayed connected but gave no line within %v", r.Timeout)
	}
	if foul.Sent != "" {
		foul.Reason += ", having sent only " + textfile.Quote(foul.Sent)
	}
	return foul
}

// Finish implements Player.
func (r *Remote) Finish(outcome Outcome) {
	if outcome == Stopped {
		_ = r.Conn.Close()
		return
	}
	r.trace(true, endMessages[outcome])
	hangUp(r.Conn, endMessages[outcome])
}

// hangUp sends a last message and closes. Closing with bytes unread would reset the connection and
// could destroy that message, so they are drained first, for a short while. The match is decided by
// now, so a peer that has gone is of no concern.
func hangUp(conn net.Conn, last string) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = io.WriteString(conn, last)
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
	_, _ = io.Copy(io.Discard, conn)
}
