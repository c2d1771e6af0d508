package botmarks

import (
	"cmp"
	"context"
	"errors"
	"regexp"

	"quartet/engine/classroom/exam"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// examine's error is the machine's trouble, never the student's.
func (g *grader) examine(ctx context.Context, c *candidate, search *solver.Solver) (Outcome, error) {
	program, log, err := g.builder.Build(ctx, c.project)
	if failure, failed := errors.AsType[*launch.Failure](err); failed {
		return Outcome{Status: BuildFailed, Reason: cmp.Or(firstError(log), "the build "+failure.Reason), BuildLog: log}, nil
	} else if err != nil {
		return Outcome{}, err
	}
	c.program = program
	outcome, err := g.sitFairly(ctx, c, search)
	outcome.Status, outcome.BuildLog = OK, log
	if outcome.Result.Absent != "" {
		outcome.Status, outcome.Reason = NoConnection, "the bot "+outcome.Result.Absent
	}
	failed := outcome.Status != OK || outcome.Result.Unanswered() > 0
	outcome.Refused = !g.Unconfined && failed && refusal.MatchString(outcome.Result.Output)
	return outcome, err
}

// refusal is how the five languages report what confinement forbids.
var refusal = regexp.MustCompile(`(?i)permission ?denied|operation not permitted|AccessDenied`)

// sitFairly gives a second sitting to a bot that would do well in a match, but is not written as the exam expects.
func (g *grader) sitFairly(ctx context.Context, c *candidate, search *solver.Solver) (outcome Outcome, err error) {
	sitting := g.sittingOf(c)
	result, err := g.ask(ctx, c, sitting, search)
	if err != nil {
		return outcome, err
	}
	// A second sitting that goes no better changes nothing.
	if result.Absent != "" && sitting.Port == 0 && c.project.MayWantUsualPort(result.Output) {
		sitting.Port = referee.DefaultPort
		second, err := g.ask(ctx, c, sitting, search)
		if err != nil {
			return outcome, err
		}
		if second.Absent == "" {
			result = second
			outcome.Allowances = append(outcome.Allowances, portAllowance)
		}
	}
	remembers, err := g.remembers(ctx, sitting, search, result)
	if err != nil {
		return outcome, err
	}
	if remembers {
		sitting.Fresh = true
		second, err := g.ask(ctx, c, sitting, search)
		if err != nil {
			return outcome, err
		}
		if second.Absent == "" && second.Unanswered() == 0 {
			result = second
			outcome.Allowances = append(outcome.Allowances, "the bot keeps lines from earlier prompts, so it was started anew for each position")
		}
	}
	outcome.Result = result
	return outcome, context.Cause(ctx)
}

// portAllowance is saved with an outcome, and so also tells on which port to play the games.
const portAllowance = "the bot ignores TRIANGLE_PORT, and was examined on port 8000"

func (g *grader) sittingOf(c *candidate) exam.Sitting {
	sitting := exam.Sitting{Terms: g.Terms, Paper: g.paper, Program: c.program, Tidy: g.builder.Tidy}
	if c.project.FixedPort() {
		sitting.Port = referee.DefaultPort
	}
	return sitting
}

// takeTurn waits until no other bot is on a sitting's port.
func (g *grader) takeTurn(sitting exam.Sitting) (end func()) {
	if sitting.Port == 0 {
		return func() {}
	}
	g.fixedPort.Lock()
	return g.fixedPort.Unlock
}

// ask goes on from the answers in the bot's journal, and adds each new one to it.
func (g *grader) ask(ctx context.Context, c *candidate, sitting exam.Sitting, search *solver.Solver) (exam.Result, error) {
	defer g.takeTurn(sitting)()
	sitting.Earlier = c.journal.answersOf(sitting)
	sitting.OnAnswer = func(index int, answer exam.Answer) error {
		g.tally.asked(c)
		return c.journal.add(sitting, index, answer)
	}
	return sitting.Ask(ctx, search)
}

func (g *grader) remembers(ctx context.Context, sitting exam.Sitting, search *solver.Solver, result exam.Result) (bool, error) {
	if sitting.Fresh || result.Unanswered() == 0 {
		return false, nil
	}
	defer g.takeTurn(sitting)()
	return sitting.Remembers(ctx, search, result)
}

var compilerError = regexp.MustCompile(`(?m)^.*(error: |undefined reference|multiple definition|\.go:\d+:).*`)

// firstError is empty if the log names none.
func firstError(log string) string {
	const longest = 200
	return timeline.Caption(compilerError.FindString(log), longest)
}
