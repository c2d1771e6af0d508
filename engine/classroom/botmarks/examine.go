package botmarks

import (
	"cmp"
	"context"
	"errors"
	"regexp"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/exam"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// examine's error is the machine's trouble, never the student's.
func (g *grader) examine(ctx context.Context, project builds.Project, search *solver.Solver) (Outcome, error) {
	program, log, err := g.builder.Build(ctx, project)
	if failure, failed := errors.AsType[*launch.Failure](err); failed {
		return Outcome{Status: BuildFailed, Reason: cmp.Or(firstError(log), "the build "+failure.Reason), BuildLog: log}, nil
	} else if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Status: OK, BuildLog: log}
	outcome.Result, outcome.Allowances, err = g.sitFairly(ctx, project, program, search)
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
func (g *grader) sitFairly(ctx context.Context, project builds.Project, program launch.Program, search *solver.Solver) (result exam.Result, allowances []string, err error) {
	sitting := exam.Sitting{Terms: g.Terms, Program: program, Tidy: g.builder.Tidy}
	sit := func() (exam.Result, error) {
		if sitting.Port != 0 {
			g.fixedPort.Lock()
			defer g.fixedPort.Unlock()
		}
		return sitting.Run(ctx, search)
	}
	if project.FixedPort() {
		sitting.Port = referee.DefaultPort
	}
	if result, err = sit(); err != nil {
		return result, nil, err
	}
	// A second sitting that goes no better changes nothing.
	if result.Absent != "" && sitting.Port == 0 && project.NamesUsualPort() && foundNoReferee.MatchString(result.Output) {
		sitting.Port = referee.DefaultPort
		if second, err := sit(); err == nil && second.Absent == "" {
			result, allowances = second, append(allowances, "the bot ignores TRIANGLE_PORT, and was examined on port 8000")
		}
	}
	if result.SeemsToRemember() && !sitting.Fresh {
		sitting.Fresh = true
		if second, err := sit(); err == nil && second.Absent == "" && second.Unanswered() == 0 {
			result, allowances = second, append(allowances, "the bot keeps lines from earlier prompts, so it was started anew for each position")
		}
	}
	return result, allowances, context.Cause(ctx)
}

var foundNoReferee = regexp.MustCompile(`(?i)no referee|connect`)

var compilerError = regexp.MustCompile(`(?m)^.*(error: |undefined reference|multiple definition|\.go:\d+:).*`)

// firstError is empty if the log names none.
func firstError(log string) string {
	const longest = 200
	return timeline.Caption(compilerError.FindString(log), longest)
}
