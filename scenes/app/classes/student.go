package classes

import (
	"time"

	"quartet/engine/room"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/sounds"
)

// student is a student's screen. It is also the contract.Pupil of its desk.
type student struct {
	env      contract.Env
	activity *contract.Activity
	line     Line
	timer    timer
	// desk is that of a round, or nil while the student is in none.
	desk  contract.Desk
	round int
	// over is set once that round's game has ended. deskWindow is the window as the desk has it.
	over       bool
	deskWindow *deskWindow
	// timedOut is the view in which the host was last told that this student's clock had run out.
	timedOut *room.Class
}

func (s *student) Class() *room.Class   { return s.line.Class() }
func (s *student) Since() time.Duration { return s.line.Since() }
func (s *student) Connected() bool      { return s.line.Connected() }
func (s *student) Draft() string        { return s.line.Draft() }
func (s *student) SetDraft(text string) { s.line.SetDraft(text) }
func (s *student) me() room.Student     { return *s.Class().You }

func (s *student) Group() (*room.Group, int) { return s.Class().Present.Find(s.me().ID) }

func (s *student) MayMove() bool {
	class := s.Class()
	group, _ := s.Group()
	stopped := class.Paused && class.Left == nil // a pause stops a round's timer, and not the work against it
	return class.Phase == room.Playing && !stopped && group != nil && !group.Over && !s.me().Removed
}

func (s *student) Move(text string) {
	if !s.MayMove() {
		return
	}
	group, seat := s.Group()
	request := room.Request{Move: text, Round: s.Class().Round, After: new(len(group.Moves) + len(s.Unsent()))}
	if left, timed := timeLeft(s.line); timed {
		request.Left = new(left.Milliseconds())
	} else if place := group.Places[seat]; place.Left > 0 {
		request.Left = new(max(0, place.Left-s.Since().Milliseconds()))
	}
	s.line.Send(request)
}

func (s *student) Unsent() (moves []string) {
	group, _ := s.Group()
	for _, request := range s.line.Pending() {
		if request.Move != "" && request.Round == s.Class().Round && s.Class().Open() && *request.After >= len(group.Moves) {
			moves = append(moves, request.Move)
		}
	}
	return moves
}

func (s *student) Show() {
	class := s.Class()
	group, _ := s.Group()
	playing := group != nil && !s.me().Removed
	if !playing || s.round != class.Round {
		s.clearDesk()
	}
	if s.desk != nil && group.Over && !s.over {
		s.deskWindow.closeDialogs()
	}
	s.over = playing && group.Over
	if playing && s.desk == nil {
		s.deskWindow = &deskWindow{Env: s.env}
		s.desk = s.activity.NewDesk(s.deskWindow, s)
		if class.Phase == room.Playing {
			s.env.Play(sounds.Whoosh)
		}
	}
	s.round = class.Round
	if s.desk != nil {
		s.desk.Show()
	}
}

func (s *student) clearDesk() {
	if drafting, is := s.desk.(contract.Drafting); is {
		drafting.KeepDraft()
	}
	if s.desk != nil {
		s.deskWindow.closeDialogs()
	}
	s.desk = nil
}

func (*student) Live() {}

func (s *student) Tick(seconds float64) {
	s.timer.tick(s.env, s.line)
	if s.desk != nil {
		s.desk.Tick(seconds)
		s.reportTimeOut()
	}
}

// reportTimeOut spares both players the host's wait for a move that is not on its way.
func (s *student) reportTimeOut() {
	class := s.Class()
	if !class.Ticking || class == s.timedOut || !s.Connected() || !s.MayMove() || len(s.Unsent()) > 0 {
		return
	}
	group, seat := s.Group()
	if place := group.Places[seat]; place.Awaited && place.Left <= s.Since().Milliseconds() {
		s.timedOut = class
		s.line.Send(room.Request{Do: room.TimeOut, Round: class.Round})
	}
}

func (s *student) Build(parent *graph.Node) {
	class, area := s.Class(), parent.Bounds
	if s.desk == nil || class.Phase == room.Finished || s.needsName() && !class.Open() {
		s.buildCard(parent)
		return
	}
	s.buildStrip(parent, &area)
	n := parent.Child(s.round, area)
	screen, buttons := s.desk.Layout(n)
	screen.Actions = layout.Buttons(buttons...)
	screen.Build(n)
}

func (s *student) needsName() bool { return s.Class().RealNames && !s.me().Named && !s.me().Removed }
