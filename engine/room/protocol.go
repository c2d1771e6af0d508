// Package room is what the guests and the host of a game between devices say to each other, and the
// links that lead to one. docs/hosting.md describes the same for people who write a guest of their own.
package room

import "time"

// Order is the body of POST /rooms, which asks for a room.
type Order struct {
	// Link sets the game up, as in "game=triangles&size=5x5".
	Link  string `json:"link"`
	Clock Clock  `json:"clock,omitzero"`
	// Class, if set, asks for a live class in place of a game.
	Class *ClassOrder `json:"class,omitempty"`
}

// Clock is the time that each seat has for a game, and gains with each move. The zero Clock is none.
type Clock struct {
	Seconds   int `json:"seconds"`
	Increment int `json:"increment"`
}

// Receipt answers an Order with a room's code, or with why there is none.
type Receipt struct {
	Room  string `json:"room,omitempty"`
	Error string `json:"error,omitempty"`
}

// Request is a guest's message. It has a Join, a Move, a Do, a Teach or a Recall; with none of them it is a heartbeat.
type Request struct {
	// ID, if it is not 0, comes back as the Ack of the answer.
	ID   int   `json:"id,omitempty"`
	Join *Join `json:"join,omitempty"`
	// Move is a move as in links, or where both seats choose at once, this seat's part of one.
	Move string `json:"move,omitempty"`
	Do   Action `json:"do,omitempty"`
	// After is how many moves the guest had seen, and Epoch that of its view. They keep a request that
	// is late, or sent again, from acting on another position. A Move must have an After.
	// Resign and Leave heed only the Epoch, since they are meant even if a move was on its way.
	After *int `json:"after,omitempty"`
	Epoch *int `json:"epoch,omitempty"`
	// Left is what the guest's own clock showed when it moved, in milliseconds.
	Left *int64 `json:"left,omitempty"`

	// Round goes with a Move or a TimeOut in a class, in place of an Epoch. After counts its group's Moves.
	Round int      `json:"round,omitempty"`
	Teach *Command `json:"teach,omitempty"`
	// Recall asks for the revealed round of that number. It is for the teacher.
	Recall int `json:"recall,omitempty"`
}

// Join is a guest's first message. Sent again with the same key, it changes the name.
type Join struct {
	// Name may be empty, which keeps the name that the seat has.
	Name string `json:"name"`
	Key  string `json:"key"`
}

// Action is something other than a move that a seat does.
type Action string

// The actions.
const (
	Resign Action = "resign"
	// TakeBack asks to undo the seat's last move, with all that followed it. Allow grants that.
	TakeBack Action = "takeback"
	Allow    Action = "allow"
	// Rematch asks for another game, which begins once both seats have asked.
	Rematch Action = "rematch"
	// Decline refuses the other seat's offer, or withdraws this seat's own.
	Decline Action = "decline"
	// TimeOut says that the seat's own clock has run out, so the host need not wait for a move on its way.
	TimeOut Action = "timeout"
	// Leave gives up a room whose game is over, or has no second player yet.
	Leave Action = "leave"
)

// Message is the host's message: a View, a Class, a refusal, or only an Ack.
type Message struct {
	*View
	Class *Class `json:"class,omitempty"`
	// Recalled answers a Recall.
	Recalled *Round `json:"recalled,omitempty"`
	// Ack says that the request of that ID, and all before it, have been dealt with.
	Ack   int    `json:"ack,omitempty"`
	Error string `json:"error,omitempty"`
	// Final is set with an Error if the room does not exist, or is a class that has finished, so there is no point in coming back.
	Final bool `json:"final,omitempty"`
}

// View is all that one guest may see of a room.
type View struct {
	// Seat is nil for a watcher.
	Seat  *int     `json:"seat"`
	Moves []string `json:"moves"`
	Over  bool     `json:"over"`
	// Winner is nil until the game is over, and after a tie.
	Winner *int `json:"winner,omitempty"`
	// Link is the game's set-up, with no moves. It also tells of a game that was resigned or lost on time.
	Link string `json:"link"`
	// Mine is this seat's part of the next move, while the other's is awaited.
	Mine    string    `json:"mine,omitempty"`
	Players [2]Player `json:"players"`
	// Game counts the rematches so far, and Ties those games of the series that nobody won.
	Game int `json:"game"`
	Ties int `json:"ties,omitempty"`
	// Epoch grows at each take-back and rematch, after which a count of moves means another position.
	Epoch    int    `json:"epoch"`
	Offer    *Offer `json:"offer,omitempty"`
	Watchers int    `json:"watchers,omitempty"`
	Clock    Clock  `json:"clock,omitzero"`
	// Ticking is set while the time of the awaited seats is running.
	Ticking bool `json:"ticking,omitempty"`
}

// Player is whoever has a seat. In a rematch the two players swap seats.
type Player struct {
	// Name is empty only while the seat is free.
	Name string `json:"name"`
	// Here is set while they are connected, and Gone once they have left for good.
	Here bool `json:"here,omitempty"`
	Gone bool `json:"gone,omitempty"`
	// Awaited is set while the game waits for their move.
	Awaited bool `json:"awaited,omitempty"`
	// Wins counts their games of the series, with this one once it is over.
	Wins int `json:"wins,omitempty"`
	// Left is their time when the view was sent, in milliseconds.
	Left int64 `json:"left,omitempty"`
}

// Offer is a take-back or a rematch that a seat has asked for. A move ends it.
type Offer struct {
	Of       Action `json:"of"`
	From     int    `json:"from"`
	Declined bool   `json:"declined,omitempty"`
}

// What both ends must agree on.
const (
	// LongestMessage is the most bytes in a Request or an Order.
	LongestMessage = 16 << 10
	// ShortestKey and LongestKey bound the length of a guest's key.
	ShortestKey = 32
	LongestKey  = 256
	// A guest sends a heartbeat at each Heartbeat. After Silence, either end takes the other to be away.
	Heartbeat = 2500 * time.Millisecond
	Silence   = 9 * time.Second
	// Allowance is how long a move may be on its way and cost its player nothing.
	Allowance = 15 * time.Second
)
