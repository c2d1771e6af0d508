package course

import (
	"context"
	"fmt"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/solver"
	"quartet/engine/timeline"
)

// Clear is the goal of a mission: any script that passes, and the nearer to par the better.
type Clear struct{}

// Begin implements challenge.Goal. The attempt is a Scripting.
func (Clear) Begin(start timeline.Record, work string) (challenge.Attempt, error) {
	plan, err := kinds.Mission.Read(context.Background(), start)
	plan.Script = work
	return Scripting{plan}, err
}

// Scripting is an attempt at a mission. An answer is a whole script, which takes the place of the last.
// None is wrong, since a script that fails may only be unfinished.
type Scripting struct{ Plan kinds.Plan }

// Answer implements challenge.Attempt.
func (s Scripting) Answer(_ context.Context, script string) (challenge.Attempt, error) {
	if err := kinds.CheckScriptSize(script); err != nil {
		return nil, err
	}
	s.Plan.Script = script
	return s, nil
}

// Verdict implements challenge.Attempt.
func (s Scripting) Verdict() challenge.Verdict {
	run, mistake := s.Plan.Run()
	if mistake != nil || !run.Passes() {
		return challenge.Verdict{}
	}
	mission, score := s.Plan.Mission, run.Score()
	verdict := challenge.Verdict{
		Standing: challenge.Right,
		Stars:    mission.Stars(score),
		Claims:   []library.Claim{kinds.BestScore.Claim(mission.ID, score)},
	}
	if score > 1 { // for 1, the run's own reason says more
		stars := [...]string{1: "One star", 2: "Two stars", 3: "Three stars"}[verdict.Stars]
		verdict.Text = fmt.Sprintf("%s: %d points, and par is %d.", stars, score, mission.Par)
	}
	return verdict
}

// Hint implements challenge.Attempt. It gives the next step towards par, or the first one to change,
// and so also helps a script that passes below par.
func (s Scripting) Hint(ctx context.Context, _ int) (challenge.Hint, error) {
	run, _ := s.Plan.Run()
	advice, err := solver.Hint(ctx, run.Field, run.Script, s.Plan.Mission.Par)
	if err != nil {
		return challenge.Hint{}, err
	}
	mended := run.Script[:advice.Keep]
	if !advice.Cleared {
		mended = append(mended, advice.Next)
	}
	return challenge.Hint{Text: "Hint: " + advice.String() + s.place(advice) + ".", Answer: mended.String()}, nil
}

// place names the line of the step to change, where remarks give the two different numbers.
func (s Scripting) place(advice solver.Advice) string {
	step := advice.Keep
	if advice.Cleared {
		step--
	}
	line := mines.FindRemarkLines(s.Plan.Script).LineOf(step)
	if !advice.Changes || line == step {
		return ""
	}
	return fmt.Sprintf(" (line %d)", line+1)
}

// Accepted implements challenge.Attempt. It counts the steps before any mistake.
func (s Scripting) Accepted() int {
	run, _ := s.Plan.Run()
	return len(run.Script)
}

// Work implements challenge.Attempt.
func (s Scripting) Work() string { return s.Plan.Script }
