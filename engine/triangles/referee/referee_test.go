package referee

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
)

func randomBot(seed uint64) Builtin {
	return Builtin{bots.Bot{Level: bots.Random, Chance: rand.New(rand.NewPCG(seed, 0))}}
}

// connect returns the two ends of a connection through a lobby, which it then closes.
func connect(t testing.TB, timeout time.Duration) (*Remote, net.Conn) {
	lobby, err := Listen("127.0.0.1", 0)
	if err != nil {
		t.Fatal(err)
	}
	defer lobby.Close()
	bot, err := Dial(t.Context(), fmt.Sprint("127.0.0.1:", lobby.Port()))
	if err != nil {
		t.Fatal(err)
	}
	conn, _ := lobby.Accept(t.Context())
	return &Remote{Conn: conn, Timeout: timeout}, bot
}

func TestFoulsGetTheirExactReason(t *testing.T) {
	say := func(text string) func(net.Conn) { return func(c net.Conn) { fmt.Fprint(c, text) } }
	for want, misbehave := range map[string]func(net.Conn){
		"illegal: sent 0011, which is drawn already":    say("0011"),
		"illegal: sent 1001, which crosses":             say("\r\n1001\r\n"),
		"illegal: sent 0100, which is written back":     say("0100"),
		"illegal: sent 3344, which is off the board":    say("3344"),
		`malformed: sent "00", which is not four`:       say("00\n"),
		`malformed: sent "00012", which is not four`:    say("00012"),
		`malformed: sent "x", which is not four`:        say("x"),
		`malformed: sent "777777777777777777777777…"`:   say(strings.Repeat("7", 1<<22)),
		"stalled: stayed connected but gave no line":    say(strings.Repeat("\n", 1<<16)),
		`within 300ms, having sent only "00"`:           say("00"),
		"disconnected: closed the connection before it": func(c net.Conn) { _ = c.(*net.TCPConn).CloseWrite() },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			timeout := time.Minute
			if strings.Contains(want, "stalled") || strings.Contains(want, "within") {
				timeout = 300 * time.Millisecond
			}
			remote, bot := connect(t, timeout)
			said, heard := make(chan struct{}), make(chan string)
			go func() {
				misbehave(bot)
				close(said)
				all, _ := io.ReadAll(bot)
				_ = bot.Close()
				heard <- string(all)
			}()
			if strings.Contains(want, "having sent") { // or else a busy machine could send it too late
				<-said
			}
			start, _ := triangles.ParseGame("0011")
			result, err := Match{Start: start, Players: [2]Player{randomBot(1), remote}}.Play(t.Context())
			if err != nil || !strings.Contains(fmt.Sprint(result.Foul.Kind, ": ", result.Foul), want) || result.Outcome(triangles.First) != Won {
				t.Errorf("got %+v, %v", result.Foul, err)
			}
			if got := <-heard; got != "30011\n40\n" {
				t.Errorf("the bot heard %q", got)
			}
		})
	}
}

// trickle writes a byte at a time, and each move's newline only with the next move.
type trickle struct{ net.Conn }

func (c trickle) Write(data []byte) (int, error) {
	for _, b := range append([]byte("\r\n"), data...) {
		if _, err := c.Conn.Write([]byte{b}); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

func TestAWatchedGameOfMovesInPieces(t *testing.T) {
	remote, bot := connect(t, time.Minute)
	watched, screen := connect(t, 0)
	outcome := make(chan Outcome, 1)
	go func() {
		defer bot.Close()
		got, _ := Answer(t.Context(), trickle{bot}, randomBot(2))
		outcome <- got
	}()
	viewer := Viewer{watched.Conn}
	result, err := Match{Players: [2]Player{remote, randomBot(1)}, OnMove: viewer.Show}.Play(t.Context())
	if err != nil || result.Foul != nil || <-outcome != result.Outcome(triangles.First) {
		t.Fatalf("got %+v, %v", result.Foul, err)
	}
	go viewer.Finish(result)
	all, _ := io.ReadAll(screen)
	board, messages := result.Game.Board(), strings.Fields(string(all))
	if len(messages) != 34 || messages[0] != "1,1,0,"+result.Game.Until(1).String() || messages[33] != fmt.Sprintf("4,%d,%d,", board.Score(0), board.Score(1)) {
		t.Errorf("the viewer heard %q", messages)
	}
}

func TestTheDelayIsNotOnTheBotsClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, bot := net.Pipe()
		defer bot.Close()
		go func() {
			_, _ = bufio.NewReader(bot).ReadString('\n')
			fmt.Fprint(bot, "9999")
		}()
		remote := &Remote{Conn: conn, Timeout: 500 * time.Millisecond}
		result, _ := Match{Players: [2]Player{randomBot(1), remote}, Delay: func() time.Duration { return 700 * time.Millisecond }}.Play(t.Context())
		if result.Foul.Kind != Illegal {
			t.Errorf("got %v", result.Foul)
		}
	})
}

func TestStoppingIsNoFoul(t *testing.T) {
	remote, bot := connect(t, time.Hour)
	defer bot.Close()
	ctx, cancel := context.WithCancel(t.Context())
	match := Match{Players: [2]Player{remote, randomBot(1)}, OnPrompt: func(triangles.Game) { cancel() }}
	if result, err := match.Play(ctx); !errors.Is(err, context.Canceled) || result.Foul != nil {
		t.Errorf("got %v, %v", result.Foul, err)
	}
}

func TestAPortInUse(t *testing.T) {
	lobby, err := Listen("localhost", 0)
	if err != nil {
		t.Fatal(err)
	}
	defer lobby.Close()
	if _, err := Listen("localhost", lobby.Port()); err == nil || !strings.Contains(err.Error(), "is already in use") {
		t.Errorf("got %v", err)
	}
}

func FuzzWhatABotSends(f *testing.F) {
	f.Add("0001\r\n00")
	f.Fuzz(func(t *testing.T, sent string) {
		ours, theirs := net.Pipe()
		defer ours.Close()
		go func() {
			_, _ = bufio.NewReader(theirs).ReadString('\n')
			fmt.Fprint(theirs, sent)
			_ = theirs.Close()
		}()
		remote := &Remote{Conn: ours, Timeout: time.Minute}
		line, err := remote.Move(t.Context(), triangles.Game{})
		if _, fouled := errors.AsType[*Foul](err); !fouled && !strings.HasPrefix(strings.TrimLeft(sent, "\r\n"), line.String()) || len(remote.unread) > 70 {
			t.Fatalf("read %v, %v, and kept %d bytes", line, err, len(remote.unread))
		}
	})
}

// Each game listens, connects two bots, plays and hangs up.
func BenchmarkGamesOnLoopback(b *testing.B) {
	for b.Loop() {
		var match Match
		for side := range match.Players {
			remote, bot := connect(b, DefaultTimeout)
			match.Players[side] = remote
			go func() {
				defer bot.Close()
				_, _ = Answer(b.Context(), bot, randomBot(uint64(side)))
			}()
		}
		if result, err := match.Play(b.Context()); err != nil || result.Foul != nil {
			b.Fatal(result.Foul, err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}
