package botmarks

import (
	"context"
	"path/filepath"
	"slices"

	"quartet/engine/classroom"
	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/internal/page"
	"quartet/engine/text/textfile"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// playGames adds the games against the built-in levels to the pages of the bots that have yet to play them.
// It changes no mark, and so leaves the gradebook alone.
func (g *grader) playGames(ctx context.Context, candidates []*candidate) error {
	waiting := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool {
		return c.mark.Status != OK || len(c.mark.Result.Games) > 0
	})
	if g.SkipGames || len(waiting) == 0 {
		return nil
	}
	g.tally.games = classroom.Progress{Stage: classroom.Playing, Total: len(waiting) * exam.GamesCount()}
	g.listener.Tell(g.tally.games)
	return g.forEach(ctx, waiting, func(ctx context.Context, c *candidate, search *solver.Solver) error {
		result, trouble := g.play(ctx, c, search)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if trouble != nil {
			g.tally.warnf("warning: the mark of %s stands, but the games were not played: %s", textfile.Quote(c.mark.Name), textfile.Plain(trouble.Error()))
			return nil
		}
		c.mark.Result = result
		if err := g.save(c.mark.Student, c.project, c.mark.Outcome); err != nil {
			return err
		}
		return page.New(feedbackText, pageFuncs(g.Address)).Save(filepath.Join(g.Out, c.mark.Page()), *c.mark)
	})
}

func (g *grader) play(ctx context.Context, c *candidate, search *solver.Solver) (_ exam.Result, err error) {
	if c.program.Args == nil { // its mark is from an earlier run
		if c.program, _, err = g.builder.Build(ctx, c.project); err != nil {
			return exam.Result{}, err
		}
	}
	sitting := g.sittingOf(c)
	if slices.Contains(c.mark.Allowances, portAllowance) {
		sitting.Port = referee.DefaultPort
	}
	sitting.OnProgress = func(int) { g.tally.played() }
	defer g.takeTurn(sitting)()
	return sitting.Play(ctx, search, c.mark.Result)
}
