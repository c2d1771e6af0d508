package session

import (
	"quartet/engine/kind"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
)

// GameKind is how the window presents the games of a rulebook.
type GameKind[State, Move any] struct {
	*kind.Rulebook[State, Move]
	Title string
	// Describe says how a game stands or ended, in a few words.
	Describe func(game State, result kind.Result, players kind.Players) string
	// Picture draws a position in a space of art.PictureWidth by PictureHeight.
	Picture func(p graph.Pen, game State)
	// Extend, if set, adds to a game's row in Your games.
	Extend func(preview *contract.Preview, game kind.Game[State, Move])
	// NewBoard shows it in a room. It is set if the rulebook has an Apart.
	NewBoard func(contract.Env, contract.Table) contract.Board
	// Pause is the time between moves that nobody at the screen makes, in seconds.
	Pause float64
}

// Kind describes it to the shell.
func (k *GameKind[State, Move]) Kind() contract.Kind {
	return contract.Kind{Kind: k.Rulebook.Kind(), Title: k.Title, Preview: k.preview, NewBoard: k.NewBoard}
}

func (k *GameKind[State, Move]) describeLine(game kind.Game[State, Move], line int, persons [2]string) string {
	result, players := game.ResultOf(line), game.PlayersOf(line, persons)
	if result.Conceded != "" {
		return result.Conceded.Words(players.Names[1-result.Leader])
	}
	return k.Describe(game.At(game.End(line)), result, players)
}

func (k *GameKind[State, Move]) preview(content kind.Content, persons [2]string) contract.Preview {
	game := content.(kind.Game[State, Move])
	end := game.End(game.Main())
	names := game.PlayersOf(game.Main(), persons).Names
	preview := contract.Preview{
		Players: names[0] + " against " + names[1],
		Result:  k.describeLine(game, game.Main(), persons),
		Picture: func(p graph.Pen) { k.Picture(p, game.At(end)) },
	}
	switch game.Label().Origin {
	case timeline.TakenOver:
		preview.Players += ", taken over"
	case timeline.Retried:
		preview.Players += ", a second try"
	case timeline.Apart:
		preview.Players += ", on two devices"
	case timeline.Linked:
		preview.Players += ", from a link"
	}
	if variations := game.Lines() - 1; variations > 0 {
		preview.Result += " · " + wording.Count(variations, "variation")
	}
	if _, open := game.Resume(); open && !k.Given && game.ResultOf(game.Main()).Conceded == "" {
		preview.Purposes = []contract.Purpose{contract.Continue}
	}
	if end.Moves > 0 {
		preview.Purposes = append(preview.Purposes, contract.Replay, contract.Review)
	}
	if k.Extend != nil {
		k.Extend(&preview, game)
	}
	return preview
}

// WorkKind is how the window presents the work of a format.
type WorkKind[T any] struct {
	*kind.Format[T]
	Title   string
	Preview func(T) contract.Preview
	// AboutLink says what a link opens, for a format that answers a task.
	AboutLink string
}

// Kind describes it to the shell.
func (k *WorkKind[T]) Kind() contract.Kind {
	preview := func(content kind.Content, _ [2]string) contract.Preview {
		return k.Preview(content.(kind.Work[T]).Value)
	}
	return contract.Kind{Kind: k.Format.Kind(), Title: k.Title, Task: k.AboutLink, Preview: preview}
}
