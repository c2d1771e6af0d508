package host_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"quartet/engine/catalogue"
	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
	"quartet/engine/timeline"
)

var (
	stormGames = flag.Int("games", 12, "how many games are played through the storm")
	stormSeed  = flag.Uint64("seed", 1, "what decides the storm's moves, delays and cuts")
)

// patience is how long a game may stand still.
const patience = 3 * time.Minute

// sample is a short game of one kind, and the moves to choose among, legal or not.
type sample struct {
	link  string
	moves []string
}

var samples = map[string]sample{
	"triangles": {"game=triangles&size=3x3", linesOf(3)},
	"draft":     {"game=draft&deal=3,1,4,5,9,2", strings.Fields("1 2 3 4 5 6")},
	"friend":    {"game=friend&rounds=5", strings.Fields("r p s")},
	"race":      {"game=race&level=easy", []string{"north", "alpha;south", "gamma;east;beta", "delta"}},
}

// linesOf returns the lines between neighbouring points of a square Triangles board.
func linesOf(side int) (lines []string) {
	for point := range side * side {
		row, column := point/side, point%side
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			if toRow, toColumn := row+step[0], column+step[1]; toRow < side && toColumn >= 0 && toColumn < side {
				lines = append(lines, fmt.Sprintf("%d%d%d%d", row, column, toRow, toColumn))
			}
		}
	}
	return lines
}

// contestOf returns the game that a view's link sets up, after some moves.
func contestOf(k kind.Kind, link string, moves []string) (kind.Contest, error) {
	record, err := k.ReadLink(context.Background(), timeline.ParseLink(link))
	if err != nil {
		return nil, err
	}
	record.Moves = strings.Join(moves, ",")
	content, err := k.Load(context.Background(), record, nil)
	if err != nil {
		return nil, err
	}
	return content.(kind.Contest), nil
}

// playAny makes a legal move, and returns it.
func playAny(contest kind.Contest, seat int, moves []string, chance *rand.Rand) (string, error) {
	for _, i := range chance.Perm(len(moves)) {
		if contest.PlayAs(seat, moves[i]) == nil {
			return moves[i], nil
		}
	}
	return "", errors.New("none of the sample's moves is legal")
}

// TestStorm plays games through a proxy that delays and cuts connections, while the host is killed and restarted.
func TestStorm(t *testing.T) {
	kinds := slices.DeleteFunc(catalogue.Kinds(), func(k kind.Kind) bool { return k.Apart == nil })
	folder := t.TempDir()
	start := func() *process { return startProcess(t, folder) }
	proxy := startProxy(t, *stormSeed, start())

	// Kills follow the count of moves, so that they fall amid the play on a machine of any speed.
	killEvery, moved := max(50, *stormGames/3), make(chan struct{}, 100**stormGames)
	var playing sync.WaitGroup
	games, places := make([]*stormGame, *stormGames), make(chan struct{}, 250)
	ctx, giveUp := context.WithCancel(t.Context())
	defer playing.Wait()
	defer giveUp()
	for i := range games {
		games[i] = &stormGame{kind: kinds[i%len(kinds)], host: "http://" + proxy.address, seed: *stormSeed<<32 + uint64(i), moved: moved}
		playing.Go(func() {
			places <- struct{}{}
			defer func() { <-places }()
			if err := games[i].play(ctx); err != nil && ctx.Err() == nil {
				t.Errorf("game %d, of %s: %v", i, games[i].kind.ID, err)
				giveUp()
			}
		})
	}
	go func() {
		playing.Wait()
		close(moved)
	}()
	moves, kills := 0, 0
	for range moved {
		moves++
		if moves%killEvery == 0 {
			proxy.replace(start)
			kills++
		}
	}
	if t.Failed() {
		return
	}

	proxy.replace(start)
	for i, game := range games {
		if err := game.checkKept(ctx, "http://"+proxy.target.address); err != nil {
			t.Errorf("game %d, of %s: %v", i, game.kind.ID, err)
		}
	}
	t.Logf("%d games, %d moves, %d cuts, %d kills", len(games), moves, proxy.cuts.Load(), kills)
}

type stormGame struct {
	kind       kind.Kind
	host, code string
	seed       uint64
	moved      chan<- struct{}
	players    [2]*player
}

func (g *stormGame) play(ctx context.Context) error {
	if samples[g.kind.ID].link == "" {
		return errors.New("its kind needs a sample")
	}
	for began := time.Now(); g.code == ""; time.Sleep(50 * time.Millisecond) {
		var err error
		g.code, err = guest.Create(ctx, wire.Network{}, g.host, room.Order{Link: samples[g.kind.ID].link})
		if ctx.Err() != nil || err != nil && time.Since(began) > patience {
			return err
		}
	}
	failures := make(chan error)
	for i := range g.players {
		g.players[i] = &player{game: g, key: room.NewKey(), chance: rand.New(rand.NewPCG(g.seed, uint64(i))), sent: map[int]string{}}
		go func() { failures <- g.players[i].play(ctx) }()
	}
	return errors.Join(<-failures, <-failures)
}

// checkKept compares what the host has with what each player sent, and with all that either was told.
func (g *stormGame) checkKept(ctx context.Context, host string) error {
	watcher := &player{game: g, key: room.NewKey()}
	g.host = host
	if err := watcher.play(ctx); err != nil {
		return err
	}
	kept := watcher.last
	contest, err := contestOf(g.kind, kept.Link, nil)
	if err != nil {
		return err
	}
	for after := range kept.Moves {
		for _, p := range g.players {
			if move, made := p.sent[after]; made {
				err = errors.Join(err, contest.PlayAs(*p.last.Seat, move))
			}
		}
	}
	if sent := contest.Public().Moves; err != nil || sent != strings.Join(kept.Moves, ",") {
		return errors.Join(err, fmt.Errorf("the players sent %s, and the host has %v", sent, kept.Moves))
	}
	for _, p := range g.players {
		if p.last.Link != kept.Link || !slices.Equal(p.last.Moves, kept.Moves) {
			return fmt.Errorf("a player ended with %+v, and the host has %+v", p.last, kept)
		}
	}
	return nil
}

// player is a guest that moves by chance. It is its guest's Network too, so as to see every view that it is sent.
type player struct {
	wire.Network
	game   *stormGame
	key    string
	chance *rand.Rand
	// sent holds its moves by their After, and last is the view of the end.
	sent map[int]string
	last *room.View

	mutex sync.Mutex
	told  room.View
	fault error
}

func (p *player) play(ctx context.Context) error {
	changed := make(chan struct{}, 1)
	g := guest.Enter(p, p.game.host, p.game.code, room.Join{Key: p.key}, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	defer g.Close()
	for {
		select {
		case <-changed:
		case <-time.After(patience):
			return fmt.Errorf("it stands still at %+v", g.State())
		case <-ctx.Done():
			return ctx.Err()
		}
		state := g.State()
		p.mutex.Lock()
		err := p.fault
		p.mutex.Unlock()
		switch view := state.View; {
		case err != nil:
		case state.Refusals > 0:
			err = errors.New(state.Refusal)
		case view == nil || len(state.Pending) > 0:
		case view.Over:
			p.last = view
			return nil
		case view.Seat == nil:
			err = errors.New("a game that had ended is not over")
		case view.Players[*view.Seat].Awaited:
			err = p.move(g, view)
		}
		if err != nil {
			return err
		}
	}
}

func (p *player) move(g *guest.Guest, view *room.View) error {
	after := len(view.Moves)
	if lost, made := p.sent[after]; made {
		return fmt.Errorf("%s was acknowledged, and then lost", lost)
	}
	contest, err := contestOf(p.game.kind, view.Link, view.Moves)
	if err != nil {
		return err
	}
	p.sent[after], err = playAny(contest, *view.Seat, samples[p.game.kind.ID].moves, p.chance)
	g.Send(room.Request{Move: p.sent[after], After: &after, Epoch: &view.Epoch})
	p.game.moved <- struct{}{}
	return err
}

func (p *player) Dial(ctx context.Context, address string) (guest.Socket, error) {
	socket, err := p.Network.Dial(ctx, address)
	return tappedSocket{socket, p}, err
}

// hear notes a fault if a view lacks anything that the one before it had.
func (p *player) hear(view room.View) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	old := p.told
	keepsMoves := len(view.Moves) >= len(old.Moves) && slices.Equal(view.Moves[:len(old.Moves)], old.Moves)
	keepsPart := len(view.Moves) > len(old.Moves) || old.Mine == "" || old.Mine == view.Mine
	keepsSeat := old.Seat == nil || view.Seat != nil && *view.Seat == *old.Seat
	if !keepsMoves || !keepsPart || !keepsSeat {
		p.fault = fmt.Errorf("it was told %+v, and then %+v", old, view)
	}
	p.told = view
}

type tappedSocket struct {
	guest.Socket
	player *player
}

func (s tappedSocket) Receive(ctx context.Context) ([]byte, error) {
	text, err := s.Socket.Receive(ctx)
	var message room.Message
	if err == nil && json.Unmarshal(text, &message) == nil && message.View != nil {
		s.player.hear(*message.View)
	}
	return text, err
}
