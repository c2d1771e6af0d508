package room

import "quartet/engine/timeline"

// ClassOrder asks for a room that is a live class.
type ClassOrder struct {
	// Key is the teacher's secret. Whoever joins with it teaches, and everyone else is a student.
	Key string `json:"key"`
	// Activity names what the class does, and Terms set it up.
	Activity string         `json:"activity"`
	Terms    timeline.Terms `json:"terms,omitempty"`
	// RealNames has students go by the names that they join with, and not by made-up ones.
	RealNames bool `json:"realNames,omitempty"`
	// Computers is how many computer students it starts with, for a rehearsal.
	Computers int `json:"computers,omitempty"`
}

// LongestRealName is the most characters in a student's name.
const LongestRealName = 30

// Command is something that only the teacher may do.
type Command struct {
	Do Verb `json:"do"`
	// Round is that of the teacher's view. A command does nothing in any other.
	Round int `json:"round"`
	// Terms go with Change, Student with Remove and Rename, and Name with Rename.
	Terms   timeline.Terms `json:"terms,omitempty"`
	Student int            `json:"student,omitempty"`
	Name    string         `json:"name,omitempty"`
}

// Verb is what a Command does.
type Verb string

// The verbs.
const (
	// Start begins the next round.
	Start  Verb = "start"
	Pause  Verb = "pause"
	Resume Verb = "resume"
	// End takes no more moves in this round, but for choices that are on their way. Reveal ends it too, and shows and scores it.
	End    Verb = "end"
	Reveal Verb = "reveal"
	// Change sets the terms of the rounds to come. It is for between rounds.
	Change Verb = "change"
	Remove Verb = "remove"
	Rename Verb = "rename"
	// Finish ends the class, after revealing a round that has begun.
	Finish Verb = "finish"
)

// Phase is how far a class is.
type Phase string

// The phases. Playing, Closed and Revealed come round again for each round.
const (
	Gathering Phase = "gathering"
	Playing   Phase = "playing"
	// Closed is a round that takes no more moves, and is still to be revealed.
	Closed   Phase = "closed"
	Revealed Phase = "revealed"
	Finished Phase = "finished"
)

// Class is all that one guest may see of a live class.
type Class struct {
	Activity string `json:"activity"`
	Title    string `json:"title"`
	// Terms are those of the round that is being played, or between rounds, for the teacher, those of the next.
	Terms     timeline.Terms `json:"terms,omitempty"`
	RealNames bool           `json:"realNames,omitempty"`
	Phase     Phase          `json:"phase"`
	Paused    bool           `json:"paused,omitempty"`
	// Round counts from 1, and is 0 while the class gathers.
	Round int `json:"round"`
	// Left is the time that a round with a timer had when the view was sent, in milliseconds.
	// Ticking is set while that, and the clocks of awaited places, are running.
	Left    *int64 `json:"left,omitempty"`
	Ticking bool   `json:"ticking,omitempty"`
	// Size counts the students who have not been removed.
	Size int `json:"size"`

	// You is nil for the teacher.
	You *Student `json:"you,omitempty"`
	// Students holds everyone for the teacher, in the order of joining. A student gets only their own partner.
	Students []Student `json:"students,omitempty"`
	// Present is the latest round, or nil before the first. A student gets only their own group, or none if
	// they are not in this round. Until the reveal nobody gets another's Move, not even the teacher.
	Present *Round `json:"present,omitempty"`
	// Told counts the rounds that have been revealed. The teacher fetches any that they missed with a Request's Recall.
	Told int `json:"told,omitempty"`
}

// Student is a member of a class.
type Student struct {
	// ID counts from 1, in the order of joining.
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Animal is one of Animals, for a face. Named is set once the name is not a made-up one.
	Animal   string `json:"animal"`
	Named    bool   `json:"named,omitempty"`
	Here     bool   `json:"here,omitempty"`
	Computer bool   `json:"computer,omitempty"`
	Removed  bool   `json:"removed,omitempty"`
	// Points are those of the revealed rounds, as a whole number or a fraction. Equal points share a Rank,
	// which counts from 1, and is 0 before the student's first reveal.
	Points string `json:"points,omitempty"`
	Rank   int    `json:"rank,omitempty"`
}

// Animals are those of made-up names, such as "Blue Hare".
var Animals = []string{"Owl", "Mole", "Hare", "Bear", "Fox", "Mouse", "Badger", "Raven", "Otter"}

// Round is one round of a class.
type Round struct {
	Number int            `json:"number"`
	Title  string         `json:"title"`
	Terms  timeline.Terms `json:"terms,omitempty"`
	Groups []Group        `json:"groups"`
}

// Group is those who play together in a round: a pair by seat, or one student alone.
type Group struct {
	Places []Place `json:"places"`
	// Moves are those of a game that is played in turns, which are no secret. MadeFor holds the indexes of
	// those that the computer made for an absent student.
	Moves   []string `json:"moves,omitempty"`
	MadeFor []int    `json:"madeFor,omitempty"`
	// Over is set once such a game has ended, and at the reveal for every group.
	Over bool `json:"over,omitempty"`
}

// Place is one seat of a group.
type Place struct {
	// Student is 0 for the computer that the odd one out plays.
	Student int `json:"student,omitempty"`
	// Role names the seat, where the two differ, such as "rows".
	Role string `json:"role,omitempty"`
	// Move is a choice or a script, which may be changed while the round is open. Done is set once there
	// is one, or for a game in turns, once that is over.
	Move string `json:"move,omitempty"`
	Done bool   `json:"done,omitempty"`
	// Awaited and Left are as for a Player, in a game that is played in turns.
	Awaited bool  `json:"awaited,omitempty"`
	Left    int64 `json:"left,omitempty"`
	// Absent marks a student who did not play, or for whom any move was made.
	Absent bool `json:"absent,omitempty"`
	// Says tells in a few words what was played or how it went, and Points what that earned. They come with Over.
	Says   string `json:"says,omitempty"`
	Points string `json:"points,omitempty"`
}

// Teaches reports whether this is the teacher's view.
func (c *Class) Teaches() bool { return c.You == nil }

// Open reports whether a round has begun and is still to be revealed.
func (c *Class) Open() bool { return c.Phase == Playing || c.Phase == Closed }

// Student returns the one with an ID, or for 0 the computer that the odd one out plays.
func (c *Class) Student(id int) Student {
	if c.You != nil && c.You.ID == id {
		return *c.You
	}
	for _, student := range c.Students {
		if student.ID == id {
			return student
		}
	}
	return Student{Name: "Computer", Computer: true}
}

// Find returns a student's group in a round and their seat in it, or nil. The round may be nil.
func (r *Round) Find(student int) (group *Group, seat int) {
	if r == nil {
		return nil, 0
	}
	for i := range r.Groups {
		for seat, place := range r.Groups[i].Places {
			if place.Student == student {
				return &r.Groups[i], seat
			}
		}
	}
	return nil, 0
}
