// Package match puts Triangles on a timeline.
package match

import (
	"fmt"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
)

// The terms of a match. Each may be left out.
const (
	// SizeTerm is the board's rows and columns, such as 5x6.
	SizeTerm = "size"
	// SwappedTerm is set when the second seat draws the first line, as in a rematch.
	SwappedTerm = "swapped"
	// SeriesTerm holds the Series of the games that this one is a rematch of.
	SeriesTerm = "series"
	// FoulTerm holds what FoulAt wrote, if a referee disqualified a player.
	FoulTerm = "foul"
)

// Socket is the seat of a bot that connects to a referee.
const Socket timeline.Seat = "socket"

// Seat returns a level's name on a timeline.
func Seat(level bots.Level) timeline.Seat { return timeline.Seat(level.String()) }

// LevelOf returns the level in a seat, if one is.
func LevelOf(seat timeline.Seat) (bots.Level, bool) {
	level, err := bots.ParseLevel(string(seat))
	return level, err == nil && Seat(level) == seat
}

// State is a game, and which way round its players sit.
type State struct {
	triangles.Game
	Swapped bool
}

// Side returns the seat of a player.
func (s State) Side(p triangles.Player) int {
	if s.Swapped {
		return int(p.Other())
	}
	return int(p)
}

// Player returns the player in a seat.
func (s State) Player(side int) triangles.Player {
	if s.Side(triangles.First) == side {
		return triangles.First
	}
	return triangles.Second
}

// RecordOf returns a record of the game's size, seating and lines.
func RecordOf(s State) timeline.Record {
	record := timeline.Record{Setup: timeline.Setup{Terms: timeline.Terms{}}}
	if size := s.Board().Size(); size != triangles.Standard() {
		record.Terms[SizeTerm] = size.String()
	}
	if s.Swapped {
		record.Terms[SwappedTerm] = "yes"
	}
	for i, move := range s.Moves() {
		if i > 0 {
			record.Moves += ","
		}
		record.Moves += move.Line.String()
	}
	return record
}

// FoulAt writes down that the player to move in a game was disqualified, and why.
func FoulAt(game triangles.Game, reason string) string { return game.String() + " " + reason }

// Foul returns why the player to move was disqualified, or "" if that did not happen at this position.
func Foul(s State, terms timeline.Terms) string {
	const longest = 120
	position, reason, _ := strings.Cut(terms[FoulTerm], " ")
	if position != s.String() {
		return ""
	}
	return timeline.Caption(reason, longest)
}

// Rules implements timeline.Rules. A move is a line.
type Rules struct{}

// Start implements timeline.Rules.
func (Rules) Start(setup timeline.Setup) (State, error) {
	for _, seat := range setup.Seats {
		if _, isLevel := LevelOf(seat); !isLevel && seat != timeline.Person && seat != Socket {
			return State{}, fmt.Errorf("there is no player %s; choose person, %s", textfile.Quote(string(seat)), bots.Choices())
		}
	}
	state := State{Swapped: setup.Terms[SwappedTerm] != ""}
	if text := setup.Terms[SizeTerm]; text != "" {
		size, err := triangles.ParseSize(text)
		if err != nil {
			return State{}, err
		}
		state.Game, _ = triangles.NewGame(size) // ParseSize has checked it
	}
	return state, nil
}

// Apply implements timeline.Rules.
func (Rules) Apply(s State, line triangles.Line) (State, error) {
	game, err := s.Play(line)
	return State{game, s.Swapped}, err
}

// Turn implements timeline.Rules.
func (Rules) Turn(s State) (side int, over bool) { return s.Side(s.Board().Turn()), s.Board().Over() }

// Format implements timeline.Rules.
func (Rules) Format(line triangles.Line) string { return line.String() }

// Parse implements timeline.Rules.
func (Rules) Parse(text string) (triangles.Line, error) { return triangles.ParseLine(text) }
