package host

import (
	"errors"
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

var (
	errHostIsFull    = errors.New("this host has all the guests that it can take")
	errAddressIsFull = errors.New("this host has all the guests that it takes from one network")
)

// caller is what one address has used of its limits.
type caller struct {
	newRooms, wrongCodes *rate.Limiter
	connections          int
}

// callers holds those addresses that have lately used any.
type callers struct {
	limits Limits

	mutex       sync.Mutex
	byAddress   map[netip.Addr]*caller
	connections int
}

func newCallers(limits Limits) *callers {
	return &callers{limits: limits, byAddress: map[netip.Addr]*caller{}}
}

// addressOf returns where a request came from. A whole IPv6 /64 counts as one, since one home has as much.
func (h *Host) addressOf(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if h.options.Proxy {
		// Only the last entry is the proxy's own word. The guest may have written the others.
		forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if last := parseAddress(forwarded[strings.LastIndexByte(forwarded, ',')+1:]); last.IsValid() {
			address = last
		}
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// parseAddress reads one with or without a port, and returns the zero address for anything else.
func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap()
}

// at needs the mutex. Once the table is full, new addresses share the entry of the zero address.
func (c *callers) at(address netip.Addr) *caller {
	if c.byAddress[address] == nil && len(c.byAddress) >= c.limits.Addresses {
		address = netip.Addr{}
	}
	if c.byAddress[address] == nil {
		c.byAddress[address] = &caller{newRooms: c.limits.NewRooms.limiter(), wrongCodes: c.limits.WrongCodes.limiter()}
	}
	return c.byAddress[address]
}

func (c *callers) allowRoom(address netip.Addr, now time.Time) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.at(address).newRooms.AllowN(now, 1)
}

// connect counts a connection until disconnect.
func (c *callers) connect(address netip.Addr) (*caller, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	from := c.at(address)
	if c.connections >= c.limits.Connections {
		return nil, errHostIsFull
	}
	if from.connections >= c.limits.ConnectionsByAddress {
		return nil, errAddressIsFull
	}
	c.connections++
	from.connections++
	return from, nil
}

func (c *callers) disconnect(from *caller) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.connections--
	from.connections--
}

// forgetQuiet drops the entries that are as good as new.
func (c *callers) forgetQuiet(now time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	isWhole := func(limiter *rate.Limiter) bool { return limiter.TokensAt(now) >= float64(limiter.Burst()) }
	maps.DeleteFunc(c.byAddress, func(_ netip.Addr, from *caller) bool {
		return from.connections == 0 && isWhole(from.newRooms) && isWhole(from.wrongCodes)
	})
}
