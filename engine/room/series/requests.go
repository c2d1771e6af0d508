package series

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// ErrNeedsDraw says that a request would start a rematch, for which chance must decide first.
var ErrNeedsDraw = errors.New("the next game has not been drawn")

// mostPlies bounds the cost of a move, since the whole game is saved and sent with each.
const mostPlies = 4000

var (
	errTooLong    = fmt.Errorf("a game in a room cannot go on past %d moves", mostPlies)
	errWatching   = errors.New("you are watching, and have no seat")
	errNoAfter    = errors.New("a move needs an after, which is how many moves you have seen")
	errStale      = errors.New("the game has changed since that move was made")
	errPartIsIn   = errors.New("you have already made your move")
	errOutOfTime  = errors.New("your time had run out")
	errAlone      = errors.New("nobody has taken the other seat yet")
	errNoMove     = errors.New("you have no move to take back")
	errAskedFirst = errors.New("the other player has asked for a take-back, so answer that first")
	errNotOver    = errors.New("the game is not over")
	errLeft       = errors.New("there can be no rematch, since a player has left")
)

// Handle makes a key's move, or does its action. Pass must have been told the same time.
// drawn is nil, unless Handle has returned ErrNeedsDraw for the request: then it is a Draw of the Setup.
func (s *Series) Handle(key string, request room.Request, now time.Time, drawn *Setup) error {
	seat := s.seatOf(key)
	if seat == timeline.Watcher {
		return errWatching
	}
	if request.Move != "" {
		return s.move(seat, request, now)
	}
	if s.isStale(request) {
		return nil
	}
	switch request.Do {
	case room.Resign:
		return s.resign(seat, now)
	case room.TakeBack:
		return s.askTakeBack(seat)
	case room.Allow:
		return s.allow(seat, now)
	case room.Rematch:
		return s.askRematch(seat, drawn)
	case room.Leave:
		return s.leave(seat)
	case room.Decline:
		s.decline(seat)
	case room.TimeOut:
		s.timeOut(seat, now)
	default:
		return fmt.Errorf("there is no action %s", textfile.Quote(string(request.Do)))
	}
	return nil
}

// isStale reports whether a request was made in another position.
// Someone who resigns or leaves means it even if a move was on its way to them.
func (s *Series) isStale(request room.Request) bool {
	if request.Epoch != nil && *request.Epoch != s.Epoch {
		return true
	}
	if request.Do == room.Resign || request.Do == room.Leave {
		return false
	}
	return request.After != nil && *request.After != s.contest.Len()
}

func (s *Series) move(seat int, request room.Request, now time.Time) error {
	if request.After == nil {
		return errNoAfter
	}
	player, made := s.playerIn(seat), ply{seat, request.Move, *request.After}
	switch {
	case slices.Contains(s.Plies, made), request.Epoch != nil && player.Last == sent{*request.Epoch, made.after, made.Move}:
		return nil // it was sent again
	case s.over():
		return timeline.ErrOver
	case s.isStale(request):
		return errStale
	case s.heldPart(seat) != "":
		return errPartIsIn
	case !s.awaits(seat):
		return timeline.ErrNotYourTurn
	case len(s.Plies) >= mostPlies:
		return errTooLong
	}
	left := s.leftAtMove(seat, request.Left, now)
	if s.Times != nil && request.Left != nil && left <= 0 {
		s.concede(seat, kind.OutOfTime, now)
		return errOutOfTime
	}
	awaited := s.awaited()
	if err := s.contest.PlayAs(seat, made.Move); err != nil {
		return err
	}
	s.takeStock()
	s.pressClock(seat, left, awaited, now)
	s.Plies, s.Offer, s.Denied = append(s.Plies, made), nil, [2]bool{}
	player.Last = sent{s.Epoch, made.after, made.Move}
	return nil
}

// lastPly returns false if the seat has played nothing in this game.
func (s *Series) lastPly(seat int) (ply, bool) {
	for _, ply := range slices.Backward(s.Plies) {
		if ply.Seat == seat {
			return ply, true
		}
	}
	return ply{}, false
}

// heldPart returns a seat's part of the next move, if that is in.
func (s *Series) heldPart(seat int) string {
	if last, played := s.lastPly(seat); played && last.after == s.contest.Len() {
		return last.Move
	}
	return ""
}

func (s *Series) resign(seat int, now time.Time) error {
	if len(s.Players) < 2 {
		return errAlone
	}
	if !s.over() {
		s.concede(seat, kind.Resigned, now)
	}
	return nil
}

// offers reports whether a seat's offer of an action waits for an answer.
func (s *Series) offers(seat int, action room.Action) bool {
	return s.Offer != nil && *s.Offer == room.Offer{Of: action, From: seat}
}

func (s *Series) askTakeBack(seat int) error {
	_, played := s.lastPly(seat)
	switch {
	case s.over():
		return timeline.ErrOver
	case len(s.Players) < 2:
		return errAlone
	case !played:
		return errNoMove
	case s.Denied[seat]:
		return nil
	case s.offers(1-seat, room.TakeBack):
		return errAskedFirst
	}
	s.Offer = &room.Offer{Of: room.TakeBack, From: seat}
	return nil
}

func (s *Series) allow(seat int, now time.Time) error {
	if !s.offers(1-seat, room.TakeBack) {
		return nil
	}
	s.stopClock(now)
	last, _ := s.lastPly(1 - seat)
	next := s.saved
	next.Plies = slices.DeleteFunc(slices.Clone(s.Plies), func(p ply) bool { return p.after >= last.after })
	next.Offer, next.Denied = nil, [2]bool{}
	next.Epoch++
	if err := s.replace(next); err != nil {
		return err
	}
	s.endTurns()
	return nil
}

func (s *Series) decline(seat int) {
	switch {
	case s.Offer == nil || s.Offer.Declined:
	case s.Offer.From == seat:
		s.Offer = nil
	default:
		s.Denied[1-seat] = s.Offer.Of == room.TakeBack
		s.Offer = &room.Offer{Of: s.Offer.Of, From: s.Offer.From, Declined: true}
	}
}

func (s *Series) askRematch(seat int, drawn *Setup) error {
	switch {
	case !s.over():
		return errNotOver
	case len(s.Players) < 2:
		return errAlone
	case s.Players[0].Gone || s.Players[1].Gone:
		return errLeft
	case !s.offers(1-seat, room.Rematch):
		s.Offer = &room.Offer{Of: room.Rematch, From: seat}
		return nil
	case s.kind.Apart.Drawn != "" && drawn == nil:
		return ErrNeedsDraw
	}
	next := s.saved
	next.Players, next.present = slices.Clone(s.Players), present{}
	if drawn != nil {
		next.Terms = drawn.Terms
	}
	if winner := s.result.Leader; winner == kind.Nobody {
		next.Ties++
	} else {
		next.Players[(winner+s.Game%2)%2].Wins++
	}
	next.Game++
	next.Epoch++
	s.running = running{}
	return s.replace(next)
}

func (s *Series) leave(seat int) error {
	if s.InProgress() {
		return errNotOver
	}
	s.playerIn(seat).Gone, s.Offer = true, nil
	return nil
}
