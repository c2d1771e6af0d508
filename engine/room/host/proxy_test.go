package host_test

import (
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// badProxy passes connections on to a process, and delays and cuts them by chance.
type badProxy struct {
	address string
	cuts    atomic.Int64

	// mutex keeps the proxy from dialling a port that the target has given up.
	mutex  sync.RWMutex
	target *process
}

func startProxy(t *testing.T, seed uint64, target *process) *badProxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	p := &badProxy{address: listener.Addr().String(), target: target}
	go func() {
		for count := uint64(0); ; count += 2 {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(near, rand.New(rand.NewPCG(seed, count)), rand.New(rand.NewPCG(seed, count+1)))
		}
	}()
	t.Cleanup(func() { p.replace(func() *process { return nil }) })
	return p
}

// replace kills the target, and starts another.
func (p *badProxy) replace(start func() *process) {
	p.mutex.Lock()
	old := p.target
	p.target = nil
	p.mutex.Unlock()
	if old != nil {
		old.kill()
	}
	next := start()
	p.mutex.Lock()
	p.target = next
	p.mutex.Unlock()
}

func (p *badProxy) dial() (net.Conn, error) {
	p.mutex.RLock()
	defer p.mutex.RUnlock()
	if p.target == nil {
		return nil, net.ErrClosed
	}
	return net.Dial("tcp", p.target.address)
}

func (p *badProxy) serve(near net.Conn, up, down *rand.Rand) {
	far, err := p.dial()
	if err != nil {
		_ = near.Close()
		return
	}
	go p.pass(near, far, up)
	p.pass(far, near, down)
}

// pass cuts a connection between any two bytes.
func (p *badProxy) pass(from, to net.Conn, chance *rand.Rand) {
	defer from.Close()
	defer to.Close()
	buffer := make([]byte, 4096)
	for {
		size, err := from.Read(buffer)
		if err != nil {
			return
		}
		if chance.IntN(4) == 0 {
			time.Sleep(time.Duration(chance.IntN(20)) * time.Millisecond)
		}
		if chance.IntN(40) == 0 {
			p.cuts.Add(1)
			_, _ = to.Write(buffer[:min(size, chance.IntN(2*size))])
			return
		}
		if _, err := to.Write(buffer[:size]); err != nil {
			return
		}
	}
}
