package lecture

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"time"

	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The limits of a class. docs/hosting.md states them.
const (
	// MostStudents counts computer students, and not those who have been removed. MostJoins counts them all.
	MostStudents  = 600
	MostJoins     = 1000
	MostComputers = 300
	MostRounds    = 100
	// LongestTerms and LongestMove are in bytes of JSON. They keep a full class's view within what a guest reads.
	LongestTerms = 8 << 10
	LongestMove  = 4 << 10
	// mostRevealed is the bytes of revealed rounds after which no other starts.
	mostRevealed = 32 << 20
)

var (
	errTeachersKey = fmt.Errorf("the teacher's key has %d to %d characters", room.ShortestKey, room.LongestKey)
	errComputers   = fmt.Errorf("a class can have 0 to %d computer students", MostComputers)
	errLongTerms   = fmt.Errorf("the terms may have at most %d bytes", LongestTerms)
)

// Class is a live class. A key here is whatever the caller knows a guest by, and is saved as it is.
type Class struct {
	head
	activity Activity
	// next is that of the rounds to come. rules and setup are those of the open round.
	next, setup Setup
	rules       Rules
	students    []*student
	// ids gives the student of each key.
	ids map[string]int

	// games are the groups of the latest round, and gameOf holds that of each of its students.
	games  []*game
	gameOf map[int]*game

	past []room.Round
	// pastSize is the bytes that the past takes on disk, and points what each student earned in it.
	pastSize int
	points   map[int]*big.Rat

	running
	unsaved map[string]any
	news    News
}

// head is what is saved of the class as a whole. Later releases must be able to read it.
type head struct {
	Activity  string         `json:"activity"`
	Terms     timeline.Terms `json:"terms,omitempty"`
	Teacher   string         `json:"teacher"`
	RealNames bool           `json:"realNames,omitempty"`
	// Seed decides all chance, and is in no view.
	Seed   uint64     `json:"seed"`
	Phase  room.Phase `json:"phase"`
	Paused bool       `json:"paused,omitempty"`
	Round  int        `json:"round,omitempty"`
	// Drawn holds the terms of the open round.
	Drawn timeline.Terms `json:"drawn,omitempty"`
	// Joins and Groups count the parts that are saved beside the head.
	Joins  int `json:"joins,omitempty"`
	Groups int `json:"groups,omitempty"`
	// Elapsed is for how long the open round's clocks have run. Every time in a round is on this scale,
	// so that all stand still together.
	Elapsed  time.Duration `json:"elapsed,omitempty"`
	ClosedAt time.Duration `json:"closedAt,omitempty"`
}

// New returns a class that has only its computer students. hash turns the teacher's key into what the class knows it by.
func New(activities []Activity, order room.ClassOrder, hash func(key string) string, seed uint64) (*Class, error) {
	if len(order.Key) < room.ShortestKey || len(order.Key) > room.LongestKey {
		return nil, errTeachersKey
	}
	if order.Computers < 0 || order.Computers > MostComputers {
		return nil, errComputers
	}
	c, err := empty(activities, head{Activity: order.Activity, Teacher: hash(order.Key), RealNames: order.RealNames, Seed: seed, Phase: room.Gathering})
	if err != nil {
		return nil, err
	}
	if err := c.change(order.Terms); err != nil {
		return nil, err
	}
	c.saveHead()
	for range order.Computers {
		c.enrol("").Computer = true
	}
	return c, nil
}

func empty(activities []Activity, saved head) (*Class, error) {
	found := slices.IndexFunc(activities, func(a Activity) bool { return a.ID == saved.Activity })
	if found < 0 {
		return nil, fmt.Errorf("this host has no activity %s", textfile.Quote(saved.Activity))
	}
	return &Class{head: saved, activity: activities[found], ids: map[string]int{}, points: map[int]*big.Rat{}, unsaved: map[string]any{}}, nil
}

// change sets the terms of the rounds to come.
func (c *Class) change(terms timeline.Terms) error {
	if len(encode(terms)) > LongestTerms {
		return errLongTerms
	}
	rules, err := c.activity.Read(c.withoutSecrets(terms))
	if err != nil {
		return err
	}
	c.next = rules.Setup()
	if !maps.Equal(c.Terms, c.next.Terms) {
		c.Terms = c.next.Terms
		c.headChanged()
	}
	return nil
}

func (c *Class) withoutSecrets(terms timeline.Terms) timeline.Terms {
	shown := timeline.Terms{}
	maps.Copy(shown, terms)
	for _, secret := range c.activity.Secret {
		delete(shown, secret)
	}
	return shown
}

// Teaches reports whether a key is the teacher's.
func (c *Class) Teaches(key string) bool { return key == c.Teacher }

// Knows reports whether a key is the teacher's or a student's.
func (c *Class) Knows(key string) bool { return c.Teaches(key) || c.ids[key] != 0 }

// Finished reports whether the teacher has ended the class.
func (c *Class) Finished() bool { return c.Phase == room.Finished }

// Playing reports whether a round has begun and has not ended.
func (c *Class) Playing() bool { return c.Phase == room.Playing }

func (c *Class) open() bool { return c.Phase == room.Playing || c.Phase == room.Closed }

// chance returns the same numbers whenever it is asked for the same purpose in the same round.
func (c *Class) chance(purpose ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(nil, c.Seed, c.Round, purpose))))
}
