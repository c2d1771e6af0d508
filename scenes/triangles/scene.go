package triangles

import (
	"context"
	"fmt"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

const playID, reviewID, botsID contract.TabID = "Play", "Review", "Bots"

// scene joins the tabs, and passes games between them.
type scene struct {
	contract.Tabs
	contract.Teacher
	env     contract.Env
	play    *play
	review  *reviewTab
	reading task.Task
}

func newScene(env contract.Env) *scene {
	analyst := newAnalyst(env)
	s := &scene{env: env, play: newPlay(env, analyst), review: newReviewTab(env, analyst)}
	s.play.onReview = func() { s.inspect(s.play.game) }
	s.review.onTakeOver = s.takeOver
	learning := learn.NewTab(env, lessons, mistakesShelf(env))
	s.Teacher = learning
	learning.OnRival, s.play.journey = s.play.meet, learning
	s.play.onLearn = func(id string) { learning.Teach(id) }
	s.review.onLearn = s.play.onLearn
	reviewing := s.tab(reviewID, "Review", s.review, s.review.game)
	reviewing.OnShow = s.mirror
	s.Tabs = contract.Tabs{s.tab(playID, "Play", s.play, s.play.game), learning.Tab(), reviewing, newBotsTab(s)}
	return s
}

// boardTab is a view with a game on it, whose lines Ctrl+C copies. A game that is pasted opens in Review.
type boardTab struct {
	tickingView
	scene *scene
	game  *tabGame
}

type tickingView interface {
	contract.View
	contract.Ticker
}

func (s *scene) tab(id contract.TabID, title string, view tickingView, game *tabGame) contract.Tab {
	return contract.Tab{ID: id, Title: title, View: boardTab{view, s, game}, Slots: []contract.Slot{game}}
}

func (t boardTab) Build(n *graph.Node) {
	n.OnPaste = func(text string) { t.scene.open("the pasted text", text) }
	ui.Button{Label: "Copy the lines", Keys: ui.Keys("Ctrl+C"), OnTap: func() { copyGame(t.scene.env, t.game) }}.BuildKeys(n)
	t.tickingView.Build(n)
}

func copyGame(env contract.Env, game *tabGame) {
	lines := wholeLine(game)
	env.Copy(lines.String(), fmt.Sprintf("Copied the game's %s.", wording.Count(lines.Len(), "line")))
}

// mirror gives Review the match, unless Review has been used since, or the match is a try at the game under review.
func (s *scene) mirror() {
	if s.play.game.Touched().After(s.review.game.Touched()) && !s.play.game.IsTryAt(s.review.game) {
		s.review.game.Join(s.play.game, s.review.openOnMoment)
	}
}

func (s *scene) inspect(game *tabGame) {
	s.review.game.Join(game, s.review.openOnMoment)
	s.env.Turn(reviewID)
	s.env.Play(sounds.Page)
}

// takeOver plays on in the Play tab from some lines of the reviewed game.
func (s *scene) takeOver(lines int, retry bool) {
	s.review.game.Seek(lines)
	s.play.game.Join(s.review.game, func() { s.play.takeOver(retry) })
	s.env.Turn(playID)
}

func (s *scene) open(name, text string) {
	const quickBytes = 100_000
	s.reading.Do(s.env.Stage(), len(text) <= quickBytes, func(ctx context.Context) func() {
		games, err := kinds.ReadGames(ctx, textfile.New(name, text))
		if len(games) > 1 {
			return func() {
				ui.Refuse(s.env, fmt.Errorf("%s holds %d games. Open one from the tournament's output folder", name, len(games)))
			}
		}
		if err != nil {
			return func() { ui.Refuse(s.env, fmt.Errorf("%w\n\nA game is its lines in order, as in 0001,0010,1001", err)) }
		}
		return func() {
			record := match.RecordOf(match.State{Game: games[0].Game})
			record.Origin, record.Names = timeline.Imported, games[0].Names
			s.review.game.Begin(record)
			s.review.game.WhenReady(s.review.openOnMoment)
			s.env.Turn(reviewID)
			s.env.Play(sounds.Page)
		}
	})
}

// TakeFiles opens a game's record. Files without digits are not meant for it.
func (s *scene) TakeFiles(files []textfile.File) bool {
	meant := len(files) == 1 && strings.ContainsAny(files[0].Text, "0123456789")
	if meant {
		s.open(files[0].Name, files[0].Text)
	}
	return meant
}
