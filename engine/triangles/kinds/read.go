package kinds

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
)

// Named is a game, and what its first and second players are called. The names are fit to show.
type Named struct {
	triangles.Game
	Names [2]string
}

func named(game triangles.Game, names [2]string) Named {
	const longest = 40
	for i, name := range names {
		names[i] = cmp.Or(timeline.Caption(name, longest), triangles.Player(i).String())
	}
	return Named{game, names}
}

// IsLink reports whether text is a link to a game of any kind, and nothing else.
func IsLink(text string) bool {
	return !strings.Contains(strings.TrimSpace(text), "\n") && timeline.ParseLink(text).Has("game", positionKey)
}

// botsPage is how a tournament writes a game for a bot's author.
var botsPage = regexp.MustCompile(`^(.*) \(Player 1\) against (.*) \(Player 2\)\nResult: .*\n(?:Disqualified: .*\n)*Lines: (.*)`)

// ReadGames reads a record, a link, a game from a tournament's output folder, or its games.jsonl, which
// alone may hold several. Its errors are *textfile.Error.
func ReadGames(ctx context.Context, file textfile.File) ([]Named, error) {
	text := timeline.BareLink(file.Text)
	if page := botsPage.FindStringSubmatch(file.Text); page != nil {
		game, err := triangles.ParseGame(page[3])
		if err != nil {
			return nil, file.Errorf(1+strings.Count(page[0], "\n"), "%v", err)
		}
		return []Named{named(game, [2]string{page[1], page[2]})}, nil
	}
	switch {
	case strings.HasPrefix(text, "{"):
		return readJournal(file)
	case IsLink(text):
		game, err := readLink(ctx, timeline.ParseLink(text))
		if err != nil {
			return nil, file.Errorf(1, "%v", err)
		}
		return []Named{game}, nil
	}
	game, err := triangles.ParseRecord(file)
	return []Named{named(game, [2]string{})}, err
}

func readJournal(file textfile.File) (games []Named, err error) {
	for i, line := range file.Lines() {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var saved struct {
			Names [2]string
			Lines string
		}
		if json.Unmarshal([]byte(line), &saved) != nil || saved.Lines == "" {
			return nil, file.Errorf(i+1, "this is not a game of a tournament's games.jsonl; mend or delete the line")
		}
		game, err := triangles.ParseGame(saved.Lines)
		if err != nil {
			return nil, file.Errorf(i+1, "%v", err)
		}
		games = append(games, named(game, saved.Names))
	}
	return games, nil
}

func readLink(ctx context.Context, link timeline.Link) (Named, error) {
	record, err := Triangles.Kind().ReadLink(ctx, link)
	if err != nil {
		return Named{}, err
	}
	if record.Kind != Triangles.ID {
		return Named{}, fmt.Errorf("it is a link to %s, not to Triangles", textfile.Quote(record.Kind))
	}
	game, err := Triangles.Load(ctx, record, nil)
	if err != nil {
		return Named{}, err
	}
	end := game.At(game.End(0))
	var names [2]string
	for side, seat := range record.Seats {
		name := record.Names[side]
		if _, isLevel := match.LevelOf(seat); isLevel && record.Seats[0] != record.Seats[1] {
			name = cmp.Or(name, wording.Capital(string(seat)))
		}
		names[end.Player(side)] = name
	}
	return named(end.Game, names), nil
}
