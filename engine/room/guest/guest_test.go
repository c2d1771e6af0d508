package guest

import (
	"context"
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"quartet/engine/room"
)

// line is a socket whose other end is the test.
type line struct {
	sent  chan room.Request
	heard chan string
}

func (l line) Send(_ context.Context, text []byte) error {
	var request room.Request
	err := json.Unmarshal(text, &request)
	l.sent <- request
	return err
}

func (l line) Receive(ctx context.Context) ([]byte, error) {
	select {
	case text := <-l.heard:
		return []byte(text), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (line) Close() {}

// exchange gives the test each line that is opened.
type exchange chan line

func (exchange) Post(context.Context, string, []byte) ([]byte, error) { return nil, ErrUnreachable }

func (e exchange) Dial(context.Context, string) (Socket, error) {
	opened := line{make(chan room.Request, 100), make(chan string)}
	e <- opened
	return opened, nil
}

func (l line) say(text string) {
	l.heard <- text
	synctest.Wait()
}

func TestASocketThatLooksOpenButIsDeadIsReplacedAndTheMoveSentAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines := make(exchange, 10)
		g := Enter(lines, "http://host", "KQ7M2X", room.Join{Key: "key"}, func() {})
		defer g.Close()
		first, start := <-lines, time.Now()
		first.say(`{"seat": 0, "moves": []}`)
		g.Send(room.Request{Move: "0011"})

		second := <-lines
		if waited := time.Since(start); waited < room.Silence || waited > room.Silence+time.Second || g.State().Status != Reconnecting {
			t.Errorf("after %v it is %+v", waited, g.State())
		}
		join, move := <-second.sent, <-second.sent
		if join.Join == nil || move.Move != "0011" {
			t.Errorf("it sent %+v and %+v", join, move)
		}
		second.say(`{"seat": 0, "moves": ["0011"], "ack": 1}`)
		if state := g.State(); state.Status != Connected || len(state.Pending) != 0 {
			t.Errorf("it is %+v", state)
		}
	})
}

func TestAnsweredHeartbeatsKeepALineAndWakeNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines, changes := make(exchange, 10), make(chan bool, 100)
		g := Enter(lines, "http://host", "KQ7M2X", room.Join{Key: "key"}, func() { changes <- true })
		defer g.Close()
		only := <-lines
		<-only.sent
		for range 20 {
			text, _ := json.Marshal(room.Message{Ack: (<-only.sent).ID})
			only.say(string(text))
		}
		if len(lines) > 0 || len(changes) > 0 {
			t.Errorf("there were %d more lines and %d changes", len(lines), len(changes))
		}
	})
}

func TestAGuestDoesNotComeBackToARoomThatIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines := make(exchange, 10)
		g := Enter(lines, "http://host", "KQ7M2X", room.Join{Key: "key"}, func() {})
		(<-lines).say(`{"error": "no\u001b room", "final": true}`)
		time.Sleep(time.Hour)
		if state := g.State(); state.Status != Ended || state.Refusal != "no room" || len(lines) > 0 {
			t.Errorf("it is %+v", state)
		}
	})
}

func TestATeacherAsksAgainForARoundThatWasLostWithTheLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines := make(exchange, 10)
		g := Enter(lines, "http://host", "KQ7M2X", room.Join{Key: "key"}, func() {})
		defer g.Close()
		first := <-lines
		first.say(`{"class": {"told": 2}}`)
		first.say(`{"recalled": {"number": 1}}`)
		first.say(`{"recalled": {"number": 1}}`)
		if state := g.State(); len(state.Rounds) != 1 || len(state.Pending) != 0 || state.HeardAt.IsZero() {
			t.Errorf("it is %+v", state)
		}

		second := <-lines
		if join, recall := <-second.sent, <-second.sent; join.Join == nil || recall.Recall != 2 {
			t.Errorf("it sent %+v and %+v", join, recall)
		}
		second.say(`{"recalled": {"number": 2}}`)
		if rounds := g.State().Rounds; len(rounds) != 2 || len(second.sent) > 0 {
			t.Errorf("it has %+v, and sent %d more", rounds, len(second.sent))
		}
	})
}
