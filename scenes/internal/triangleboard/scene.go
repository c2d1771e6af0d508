package triangleboard

import (
	"fmt"
	"strings"

	"quartet/engine/textfile"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// scene joins the tabs, and passes games between them.
type scene struct {
	ui.Tabs
	env    ui.Env
	play   *play
	review *reviewTab
	// mirrored is the match as it stood when Review last took it.
	mirrored string
}

func newScene(env ui.Env) *scene {
	analyst := newAnalyst(env)
	s := &scene{env: env, play: newPlay(env, analyst), mirrored: triangles.Game{}.String()}
	s.review = &reviewTab{env: env, analyst: analyst, onTakeOver: s.takeOver}
	s.play.onReview = func() { s.mirror(); s.Turn(s.review) }
	s.All = []ui.Tab{
		{Name: "Play", Scene: s.play}, {Name: "Review", Scene: s.review, OnShow: s.mirror}, {Name: "Bots", Scene: newArena(env, s.review, s.inspect)},
	}
	s.restore()
	return s
}

// mirror gives Review the match, unless that has not changed: then it keeps a game from elsewhere.
func (s *scene) mirror() {
	if game := s.play.game(); game.String() != s.mirrored {
		s.mirrored = game.String()
		s.review.load(game, s.play.seating())
	} else if s.review.game.String() == s.mirrored {
		s.review.seating = s.play.seating() // a name may have changed
	}
}

func (s *scene) inspect(game triangles.Game, seats seating) {
	s.mirrored = s.play.game().String()
	s.review.load(game, seats)
	s.Turn(s.review)
	s.env.Play(sounds.Page)
}

func (s *scene) takeOver(lines int, retry bool) {
	game, match := s.review.game.Until(lines), s.play.game()
	own := s.review.game.String() == match.String()
	begin := func() {
		seats, side := s.play.seats, s.review.side(game.Board().Turn())
		if !own || seats[side] != person {
			seats[1-side] = ui.Either(own, seats[side], computer(bots.Perfect))
		}
		seats[side] = person
		s.play.begin(game, seats, s.review.swapped)
		s.play.retried = ui.Either(retry, lines, -1)
		s.mirrored = game.String()
		s.Turn(s.play)
	}
	if own || match.Len() == 0 || match.Board().Over() || s.play.retried >= 0 {
		begin()
	} else {
		ui.Confirm(s.env, "Leave your match?", "The match in the Play tab is not finished, and would be replaced.", "Replace it", begin)
	}
}

func (s *scene) open(file textfile.File) {
	game, err := triangles.ParseRecord(file)
	if err != nil {
		ui.Refuse(s.env, fmt.Errorf("%w\n\nA game is its lines in order, as in 0001,0010,1001", err))
		return
	}
	s.inspect(game, seating{})
}

// TakeFiles opens a game's record. Files without digits are not meant for it.
func (s *scene) TakeFiles(files []textfile.File) bool {
	meant := len(files) == 1 && strings.ContainsAny(files[0].Text, "0123456789")
	if meant {
		s.open(files[0])
	}
	return meant
}

func (s *scene) Build(n *graph.Node) {
	n.OnPaste = func(text string) { s.open(textfile.New("the pasted text", text)) }
	n.OnShortcut = func(key graph.Key) bool {
		if key == "Ctrl+C" {
			copyGame(s.env, ui.Either(s.All[s.Current].Scene == ui.Scene(s.review), s.review.game, s.play.game()))
		}
		return key == "Ctrl+C"
	}
	s.Tabs.Build(n)
}
