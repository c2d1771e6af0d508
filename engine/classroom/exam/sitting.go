package exam

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// MostSilences in a row end the questions from one end of the exam, to spare the wait for a bot that has stopped answering.
const MostSilences = 10

// Terms are the conditions of a sitting.
type Terms struct {
	// Timeout is for a move, and ConnectTimeout for starting and connecting.
	Timeout, ConnectTimeout time.Duration
	// Fresh starts the bot anew for each question, for one that remembers earlier prompts.
	Fresh bool
}

// Sitting is one bot's exam.
type Sitting struct {
	Terms
	Paper   Paper
	Program launch.Program
	// Port is for a bot that ignores TRIANGLE_PORT. With 0, any free one is used.
	Port int
	// Tidy, if set, edits what the bot prints before that is kept.
	Tidy func(output string) string
	// OnProgress, if set, is told after each question and each game how many of the Steps are done.
	OnProgress func(done int)
	// Earlier has the answers of an interrupted sitting, by their index in the paper. They are not asked for again.
	Earlier map[int]Answer
	// OnAnswer, if set, is given each new answer to keep. Its error ends the sitting.
	OnAnswer func(index int, answer Answer) error

	search *solver.Solver
	// bot is set while it is running for the questions.
	bot    *candidate
	done   int
	output launch.Output
	// printed holds what earlier runs printed, so that a hundred crashes alike are shown once.
	printed map[string]bool
}

// Steps counts the questions and the games.
func Steps() int { return Length + GamesCount() }

// Run asks the questions and then plays the games. Its error is the machine's trouble, never the bot's.
func (s Sitting) Run(ctx context.Context, search *solver.Solver) (Result, error) {
	s.begin(search)
	result, err := s.answer(ctx)
	if err != nil || result.Absent != "" {
		return result, err
	}
	result.Games, err = s.playAll(ctx)
	result.Output = s.output.String()
	return result, err
}

// Ask is the part of Run that gives the mark.
func (s Sitting) Ask(ctx context.Context, search *solver.Solver) (Result, error) {
	s.begin(search)
	return s.answer(ctx)
}

// Play is the rest of Run: it adds the games to what Ask returned.
func (s Sitting) Play(ctx context.Context, search *solver.Solver, result Result) (_ Result, err error) {
	s.begin(search)
	result.Games, err = s.playAll(ctx)
	result.Output += s.output.String()
	return result, err
}

func (s *Sitting) begin(search *solver.Solver) {
	s.search, s.printed = search, map[string]bool{}
	if s.Tidy == nil {
		s.Tidy = func(output string) string { return output }
	}
}

func (s *Sitting) answer(ctx context.Context) (result Result, err error) {
	result.Answers, err = s.askAll(ctx)
	if foul, absent := errors.AsType[*referee.Foul](err); absent {
		return Result{Absent: foul.Reason, Output: s.output.String()}, nil
	} else if err != nil {
		return result, err
	}
	result.Output = s.output.String()
	return result, result.mark(ctx, s.search)
}

func (s *Sitting) advance() {
	s.done++
	if s.OnProgress != nil {
		s.OnProgress(s.done)
	}
}

// candidate is the bot, started and connected.
type candidate struct {
	*referee.Remote
	process *launch.Process
}

// seat's error is a *referee.Foul if the bot does not connect.
func (s *Sitting) seat(ctx context.Context) (*candidate, error) {
	lobby, err := launch.OpenLobby(s.Port)
	if err != nil {
		return nil, err
	}
	defer lobby.Close()
	process, conn, err := launch.Seat(ctx, s.Program, lobby, s.ConnectTimeout)
	if process == nil {
		return nil, fmt.Errorf("the bot could not be started: %w", err)
	} else if err != nil {
		s.keep("While starting", process.Stop(0))
		return nil, err
	}
	return &candidate{process.Remote(conn, s.Timeout), process}, nil
}

// dismiss ends the bot as a match would, and returns what it printed.
func (c *candidate) dismiss(foul *referee.Foul) string {
	outcome := referee.Tied
	if foul != nil {
		outcome = referee.Lost
	}
	go c.Finish(outcome) // it returns once the bot has gone
	return c.stop(foul)
}

func (c *candidate) stop(foul *referee.Foul) string {
	grace := 100 * time.Millisecond
	if foul != nil && foul.Kind == referee.Disconnected { // it may be writing out why it crashed
		grace = time.Second
	}
	return c.process.Stop(grace)
}

func (s *Sitting) keep(when, output string) {
	output = strings.TrimRight(s.Tidy(output), "\r\n")
	if output != "" && !s.printed[output] {
		s.printed[output] = true
		fmt.Fprintf(&s.output, "--- %s\n%s\n", when, output)
	}
}

// askAll returns an answer for every question. Its error is a *referee.Foul if the bot never connects.
func (s *Sitting) askAll(ctx context.Context) (answers []Answer, err error) {
	err = launch.Fairly(ctx, func() error {
		s.bot, err = s.seat(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	var order []int
	for i, question := range s.Paper.Questions {
		answers = append(answers, Answer{Position: question.Position, Theme: question.Theme, Foul: &referee.Foul{Kind: NotAsked, Reason: "was not asked"}})
		order = append(order, i)
	}
	// A bot that falls silent in the ending may still answer in the opening, so it is tried from both ends.
	for range 2 {
		for silences := 0; len(order) > 0 && silences < MostSilences; order = order[1:] {
			if err := s.settle(ctx, order[0], &answers[order[0]]); err != nil {
				if s.bot != nil {
					s.bot.stop(nil)
				}
				return nil, err
			}
			if isSilence(answers[order[0]].Foul) {
				silences++
			} else {
				silences = 0
			}
			s.advance()
		}
		slices.Reverse(order)
	}
	s.done += len(order) // those that are not asked
	if s.bot != nil {
		s.keep("Up to the last position", s.bot.dismiss(nil))
	}
	return answers, nil
}

// settle takes an answer from the interrupted sitting, or else from the bot.
func (s *Sitting) settle(ctx context.Context, index int, answer *Answer) error {
	if earlier, found := s.Earlier[index]; found && earlier.Position == answer.Position && earlier.Theme == answer.Theme {
		*answer = earlier
		s.keep(fmt.Sprintf("Up to position %d", index+1), earlier.LastWords)
		return nil
	}
	err := s.askOne(ctx, index, answer)
	// A bot that was ended along with the sitting has not failed.
	if err = cmp.Or(context.Cause(ctx), err); err != nil || s.OnAnswer == nil {
		return err
	}
	return s.OnAnswer(index, *answer)
}

// askOne asks again if a busy machine may have cost the answer. A foul goes in the answer, and is no error.
func (s *Sitting) askOne(ctx context.Context, index int, answer *Answer) error {
	err := launch.Fairly(ctx, func() error { return s.askOnce(ctx, index, answer) })
	if answer.Foul != nil && errors.Is(err, answer.Foul) {
		return nil
	}
	return err
}

// askOnce starts the bot if it is not running, and ends it after a foul.
func (s *Sitting) askOnce(ctx context.Context, index int, answer *Answer) (err error) {
	answer.LastWords = ""
	if s.bot == nil {
		s.bot, err = s.seat(ctx)
	}
	if s.bot != nil {
		err = s.bot.ask(ctx, s.Paper.Questions[index], answer)
	}
	foul, fouled := errors.AsType[*referee.Foul](err)
	answer.Foul = foul
	if s.bot != nil && (err != nil || s.Fresh) {
		output := s.bot.dismiss(foul)
		s.keep(fmt.Sprintf("Up to position %d", index+1), output)
		s.bot = nil
		if fouled {
			answer.LastWords = lastLines(s.Tidy(output))
		}
	}
	return err
}

func isSilence(foul *referee.Foul) bool {
	return foul != nil && (foul.Kind == referee.Stalled || foul.Kind == referee.Absent)
}

func (c *candidate) ask(ctx context.Context, question Question, answer *Answer) error {
	asked := time.Now()
	game, err := referee.Ask(ctx, c, question.Game())
	if err != nil {
		return err
	}
	line := game.Moves()[game.Len()-1].Line
	answer.Line, answer.Lost = line.String(), question.Lost[line.String()]
	answer.Milliseconds = float64(min(time.Since(asked), c.Timeout).Microseconds()) / 1000
	return nil
}

// lastLines is as much as shows where a program crashed.
func lastLines(output string) string {
	const mostLines, mostBytes = 12, 1500
	lines := strings.Split(strings.TrimRight(output[max(0, len(output)-mostBytes):], "\r\n"), "\n")
	return strings.Join(lines[max(0, len(lines)-mostLines):], "\n")
}
