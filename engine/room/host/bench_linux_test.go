package host_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"quartet/engine/catalogue"
	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
)

var benchMoves = flag.Int("moves", 56, "how many moves each game of the benchmark has, at one a second; a whole game has 56")

// BenchmarkRooms times each move from its sending until the opponent hears of it. The server is in a
// process of its own, so that its memory and its processor time are apart from the guests'.
func BenchmarkRooms(b *testing.B) {
	for _, games := range []int{100, 1000} {
		b.Run(fmt.Sprintf("games=%d/relay", games), func(b *testing.B) { measure(b, games, bareRelay) })
		b.Run(fmt.Sprintf("games=%d/host", games), func(b *testing.B) { measure(b, games, b.TempDir()) })
	}
}

func measure(b *testing.B, count int, what string) {
	server := startProcess(b, what)
	games := make([]*benchGame, count)
	for i := range games {
		games[i] = &benchGame{isRelayed: what == bareRelay, heard: make(chan time.Time, 1)}
		must(b, games[i].plan(uint64(i)))
		must(b, games[i].connect(b.Context(), "http://"+server.address, i))
	}
	var playing sync.WaitGroup
	for i, game := range games {
		playing.Go(func() {
			time.Sleep(time.Second * time.Duration(i) / time.Duration(count))
			if err := game.play(b.Context()); err != nil {
				b.Error(err)
			}
		})
	}
	playing.Wait()
	if b.Failed() {
		return
	}
	var delays []time.Duration
	for _, game := range games {
		delays = append(delays, game.delays...)
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(peakMegabytes(b, server), "peak-MB")
	server.kill()
	used := server.ProcessState.UserTime() + server.ProcessState.SystemTime()
	b.ReportMetric(float64(used.Microseconds())/float64(len(delays)), "cpu-µs/move")
}

// peakMegabytes is the most that a process has had resident, with the pages of files that it has mapped.
func peakMegabytes(b *testing.B, p *process) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	must(b, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	must(b, err)
	return kibibytes * 1024 / 1e6
}

// benchGame is Triangles on its usual board.
type benchGame struct {
	isRelayed bool
	plies     []plannedMove
	sockets   [2]guest.Socket
	// turn is the index of the move that is on its way, and heard gets the time at which it arrived.
	turn   atomic.Int64
	heard  chan time.Time
	delays []time.Duration
}

type plannedMove struct {
	seat int
	text string
}

const benchLink = "game=triangles&size=5x5"

// plan chooses the moves beforehand, so that the guests take little of the processor from the server.
func (g *benchGame) plan(seed uint64) error {
	kinds := catalogue.Kinds()
	contest, err := contestOf(kinds[slices.IndexFunc(kinds, func(k kind.Kind) bool { return k.ID == "triangles" })], benchLink, nil)
	chance, lines := rand.New(rand.NewPCG(seed, 0)), linesOf(5)
	for err == nil && len(g.plies) < *benchMoves {
		var next plannedMove
		if contest.Awaits(1) {
			next.seat = 1
		}
		next.text, err = playAny(contest, next.seat, lines, chance)
		g.plies = append(g.plies, next)
	}
	return err
}

func (g *benchGame) connect(ctx context.Context, host string, number int) error {
	addresses := [2]string{fmt.Sprintf("%s/game%d/0", host, number), fmt.Sprintf("%s/game%d/1", host, number)}
	if !g.isRelayed {
		code, err := guest.Create(ctx, wire.Network{}, host, room.Order{Link: benchLink, Clock: room.Clock{Seconds: 600, Increment: 5}})
		if err != nil {
			return err
		}
		addresses = [2]string{host + "/rooms/" + code, host + "/rooms/" + code}
	}
	for seat, address := range addresses {
		socket, err := wire.Network{}.Dial(ctx, address)
		if err != nil {
			return err
		}
		g.sockets[seat] = socket
		if err := g.send(ctx, seat, room.Request{Join: &room.Join{Key: room.NewKey()}}); err != nil {
			return err
		}
		if _, err := socket.Receive(ctx); err != nil {
			return err
		}
		go g.listen(ctx, seat)
		go g.beat(ctx, seat)
	}
	return nil
}

func (g *benchGame) send(ctx context.Context, seat int, request room.Request) error {
	text, _ := json.Marshal(request)
	return g.sockets[seat].Send(ctx, text)
}

// beat sends heartbeats as the game's own guest does.
func (g *benchGame) beat(ctx context.Context, seat int) {
	time.Sleep(rand.N(room.Heartbeat))
	for g.send(ctx, seat, room.Request{ID: 1}) == nil {
		time.Sleep(room.Heartbeat)
	}
}

// listen knows a move by its text, which ends the list in a view and is in no earlier message.
func (g *benchGame) listen(ctx context.Context, seat int) {
	defer g.sockets[seat].Close()
	for reported := int64(-1); ; {
		text, err := g.sockets[seat].Receive(ctx)
		if err != nil {
			return
		}
		turn := g.turn.Load()
		if move := g.plies[turn]; turn > reported && move.seat != seat && strings.Contains(string(text), `"`+move.text+`"`) {
			reported = turn
			g.heard <- time.Now()
		}
	}
}

func (g *benchGame) play(ctx context.Context) error {
	pace := time.NewTicker(time.Second)
	defer pace.Stop()
	for turn, move := range g.plies {
		<-pace.C
		g.turn.Store(int64(turn))
		sent := time.Now()
		if err := g.send(ctx, move.seat, room.Request{ID: 1, Move: move.text, After: &turn}); err != nil {
			return err
		}
		select {
		case heard := <-g.heard:
			g.delays = append(g.delays, heard.Sub(sent))
		case <-time.After(patience):
			return errors.New("a move was never heard of")
		}
	}
	return nil
}
