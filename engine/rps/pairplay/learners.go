package pairplay

import (
	"context"
	"math"
	"math/rand/v2"
	"strconv"

	"quartet/engine/room/lecture"
)

// play is a move that a student made of their own accord.
type play struct {
	student, seat int
	// move was met by the partner's against.
	move, against int
}

// memory is what a computer student has seen of the table that it is to play.
type memory struct {
	rules
	seat int
	rand *rand.Rand
	// own is its latest play. peers and rivals are the last round's in its seat, and in the other.
	own           play
	peers, rivals []play
}

// learners are the ways in which computer students go from one round to the next.
var learners = []func(memory) int{memory.answerClass, memory.imitate, memory.stayIfContent, memory.answerPartner, memory.repay}

func (r rules) Think(_ context.Context, turn lecture.Turn) (string, error) {
	return r.StandIn(turn), nil
}

// StandIn plays for the absent, and against the odd one out, as some classmate did in the last round.
// A computer student learns, but for its first round, and one in ten that is an experiment.
func (r rules) StandIn(turn lecture.Turn) string {
	m := r.recall(turn)
	move := m.anyMove()
	switch {
	case len(m.peers) == 0:
	case !turn.Computer:
		move = m.anyPeer().move
	case m.own.student != 0 && m.rand.IntN(10) > 0:
		move = learners[turn.Student()%len(learners)](m)
	}
	return strconv.Itoa(move)
}

func (r rules) recall(turn lecture.Turn) memory {
	m := memory{rules: r, seat: turn.Seat, rand: turn.Rand}
	past := r.sinceChange(turn.Past)
	if len(past) == 0 {
		return m
	}
	for _, group := range past[len(past)-1].Groups {
		for seat, place := range group.Places {
			if place.Absent || place.Student == 0 {
				continue
			}
			seen := play{place.Student, seat, moveOf(place), moveOf(group.Places[1-seat])}
			if place.Student == turn.Student() {
				m.own = seen
			}
			if r.symmetric || seat == m.seat {
				m.peers = append(m.peers, seen)
			}
			if r.symmetric || seat != m.seat {
				m.rivals = append(m.rivals, seen)
			}
		}
	}
	return m
}

func (m memory) anyMove() int  { return m.rand.IntN(len(m.game.Moves[m.seat])) }
func (m memory) anyPeer() play { return m.peers[m.rand.IntN(len(m.peers))] }

// worth returns what a move in this seat earns against one in the other.
func (m memory) worth(move, against int) float64 {
	var moves [2]int
	moves[m.seat], moves[1-m.seat] = move, against
	worth, _ := m.game.Utilities(moves[0], moves[1])[m.seat].Float64()
	return worth
}

func (m memory) earned(p play) float64 { return m.worth(p.move, p.against) }

// bestReply returns the move that earns most against some plays. Chance decides a tie.
func (m memory) bestReply(rivals []play) (best int) {
	most := math.Inf(-1)
	for _, move := range m.rand.Perm(len(m.game.Moves[m.seat])) {
		sum := 0.0
		for _, rival := range rivals {
			sum += m.worth(move, rival.move)
		}
		if sum > most {
			best, most = move, sum
		}
	}
	return best
}

func (m memory) answerClass() int { return m.bestReply(m.rivals) }

func (m memory) answerPartner() int { return m.bestReply([]play{{move: m.own.against}}) }

// imitate copies a classmate who did better.
func (m memory) imitate() int {
	if peer := m.anyPeer(); m.earned(peer) > m.earned(m.own) {
		return peer.move
	}
	return m.own.move
}

// stayIfContent tries anything once it has done worse than its classmates did on average.
func (m memory) stayIfContent() int {
	lead := 0.0
	for _, peer := range m.peers {
		lead += m.earned(m.own) - m.earned(peer)
	}
	if lead < 0 {
		return m.anyMove()
	}
	return m.own.move
}

// repay does as it was done by, where both sides have the same moves.
func (m memory) repay() int {
	if m.symmetric {
		return m.own.against
	}
	return m.imitate()
}
