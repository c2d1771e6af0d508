package host

import (
	"time"

	"golang.org/x/time/rate"
)

// Limits bound what guests can take of a host. docs/hosting.md states the usual ones.
type Limits struct {
	// Messages is the rate of one connection's.
	Messages Rate
	// JoinTime is how long a connection may take to join.
	JoinTime time.Duration
	// The most connections: in all, from one address, of one seat, and of one room's watchers.
	Connections, ConnectionsByAddress, ConnectionsBySeat, Watchers int
	// NewRooms and WrongCodes are the rates of one address.
	NewRooms, WrongCodes Rate
	// Rooms is the most that are kept.
	Rooms int
	// IdleLife is how long a room is kept with nobody in it, and GameLife the same while its game is in progress.
	IdleLife, GameLife time.Duration
	// Addresses is the most that are told apart. Any more share the limits of one.
	Addresses int
}

// Rate allows Burst at once, and then one for each Every.
type Rate struct {
	Burst int
	Every time.Duration
}

// UsualLimits let a lecture hall play from behind one address.
func UsualLimits() Limits {
	const day = 24 * time.Hour
	return Limits{
		Messages: Rate{200, 20 * time.Millisecond}, JoinTime: 10 * time.Second,
		Connections: 10_000, ConnectionsByAddress: 5000, ConnectionsBySeat: 20, Watchers: 1000,
		NewRooms: Rate{2000, 10 * time.Second}, WrongCodes: Rate{1000, 2 * time.Second},
		Rooms: 100_000, IdleLife: 7 * day, GameLife: 30 * day,
		Addresses: 50_000,
	}
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(r.Every), r.Burst) }
