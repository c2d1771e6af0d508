package triangles

import (
	"strings"
	"testing"
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/triangles/classgame"
	"quartet/engine/triangles/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/dev/scenetest"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/sounds"
)

// stillPupil is a student in seat 0, whose class changes only as a test says. It implements contract.Pupil.
type stillPupil struct {
	class  room.Class
	since  time.Duration
	cut    bool
	unsent []string
	draft  string
	desk   contract.Desk
}

func (s *stillPupil) Class() *room.Class        { return &s.class }
func (s *stillPupil) Group() (*room.Group, int) { return s.class.Present.Find(1) }
func (s *stillPupil) Since() time.Duration      { return s.since }
func (s *stillPupil) Connected() bool           { return !s.cut }
func (s *stillPupil) MayMove() bool             { return !s.class.Present.Groups[0].Over }
func (s *stillPupil) Unsent() []string          { return s.unsent }
func (s *stillPupil) Draft() string             { return s.draft }
func (s *stillPupil) SetDraft(text string)      { s.draft = text }
func (s *stillPupil) Tick(seconds float64)      { s.desk.Tick(seconds) }

func (s *stillPupil) Move(text string) {
	s.unsent = append(s.unsent, text)
	s.desk.Show()
}

func (s *stillPupil) Build(n *graph.Node) {
	screen, buttons := s.desk.Layout(n)
	screen.Actions = layout.Buttons(buttons...)
	screen.Build(n)
}

// openDesk shows a group's game against the computer in place of the Triangles scene.
func openDesk(t *testing.T, group room.Group) (*scenetest.Player, *stillPupil) {
	pupil := &stillPupil{class: room.Class{
		Phase: room.Playing, Round: 1, Ticking: true,
		You: &room.Student{ID: 1, Name: "Blue Hare"}, Present: &room.Round{Groups: []room.Group{group}},
	}}
	game := Game()
	game.Open = func(env contract.Env) contract.Scene {
		pupil.desk = newClassDesk(env, pupil)
		pupil.desk.Show()
		return contract.Tabs{{ID: "desk", Title: "Desk", View: pupil}}
	}
	p := scenetest.Open(t, game)
	p.Wait(1)
	return p, pupil
}

func TestADeskShowsALineAtOnceAndOnlyTheClocksThatItKnows(t *testing.T) {
	p, pupil := openDesk(t, room.Group{Places: []room.Place{{Student: 1, Awaited: true, Left: 90_000}, {Left: 60_000}}})
	pupil.since = 85 * time.Second
	p.Wait(0.1)
	p.Expect("Yours 0:05", "Theirs 1:00")
	p.ExpectSound(sounds.Alarm)

	p.Type("0011")
	pupil.since = 89 * time.Second
	p.Wait(0.1)
	p.Expect("Lines drawn: 0011", "Computer to draw", "Yours 0:05")
	if p.Type("0001"); len(pupil.unsent) != 1 {
		t.Errorf("out of turn, it sends %v", pupil.unsent)
	}

	pupil.cut = true
	p.Wait(0.1)
	p.Expect("Yours ?:??", "Theirs ?:??")
}

func TestADeskOwnsUpToLinesThatWereMadeForTheStudent(t *testing.T) {
	group := room.Group{Places: []room.Place{{Student: 1, Awaited: true, Absent: true}, {}}, Moves: []string{"0001", "0010"}, MadeFor: []int{0}}
	p, _ := openDesk(t, group)
	p.Expect("The computer drew 1 line for you")

	group.Over, group.Places[0].Points = true, "0"
	p, _ = openDesk(t, group)
	if p.Expect("A tie", "Only a game that you mostly played yourself"); len(p.App.Library().Cards()) != 0 {
		t.Error("a game with no line of the student's is kept")
	}
}

func TestAGameThatWasLostOnTimeIsKeptAsSuch(t *testing.T) {
	places := []room.Place{{Student: 1, Says: classgame.LostOnTime, Points: "0"}, {Points: "1"}}
	p, pupil := openDesk(t, room.Group{Places: places, Moves: []string{"0001", "0010", "1001"}, Over: true})
	p.Expect("Computer wins", "You ran out of time")
	record, _ := p.App.Library().Game(pupil.draft)
	kept, err := kinds.Triangles.Load(t.Context(), record, nil)
	if err != nil {
		t.Fatal(err)
	}
	if result := kept.ResultOf(0); result.Leader != 1 || result.Conceded != kind.OutOfTime || record.Names != [2]string{"Blue Hare", "Computer"} {
		t.Errorf("%+v ends in %+v", record, result)
	}
}

func TestADeskHasRoomForALongMadeUpName(t *testing.T) {
	game := firstLines()
	for _, lines := range []int{0, game.Len() - 1, game.Len()} {
		group := room.Group{Places: []room.Place{{Student: 1}, {Student: 2}}, MadeFor: []int{0}, Over: lines == game.Len()}
		group.Moves = strings.Split(game.String(), ",")[:lines]
		p, pupil := openDesk(t, group)
		pupil.class.Students = []room.Student{{ID: 2, Name: "Generous Badger"}}
		for _, size := range []graph.Pt{{X: 800, Y: 600}, {X: 390, Y: 844}, {X: 844, Y: 390}} {
			p.App.Resize(size, 1)
			p.Wait(1)
			p.ExpectTidy()
		}
	}
}
