package mines

import (
	"context"
	"fmt"
	"time"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// searchTime is the longest that the window looks for a best script.
const searchTime = 5 * time.Second

// consult runs the solver for a while. Its answer is dropped if the plan changes first.
func (b *workbench) consult(work func(context.Context) (finish func(), err error)) {
	b.hint = "Searching…"
	b.search.Start(b.env.Stage(), func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		finish, err := work(ctx)
		if err != nil {
			return func() { b.hint = wording.Sentence(err.Error()) }
		}
		return finish
	})
}

// bestScript is the solver's script, shown beside the player's. It has a run of its own and is no part of the
// plan, so nothing can edit, save, link or undo it.
type bestScript struct {
	transport *sea.Transport
	proven    bool
	// onView is set while the views and the transport's controls are its run's, and not the player's.
	onView bool
}

// viewingBest reports whether the run on the screen is the solver's.
func (b *workbench) viewingBest() bool { return b.best != nil && b.best.onView }

// viewed returns the run on the screen.
func (b *workbench) viewed() *sea.Transport {
	if b.viewingBest() {
		return b.best.transport
	}
	return b.transport
}

// viewOwn goes back to the player's run, and leaves the solver's script beside it.
func (b *workbench) viewOwn() {
	if b.best != nil {
		b.best.onView = false
	}
}

func (b *workbench) playOwn() {
	b.viewOwn()
	b.play()
}

func (b *workbench) playBest() {
	b.best.onView, b.hint = true, ""
	b.play()
}

// showBest finds the solver's script and plays it.
func (b *workbench) showBest() {
	field := b.Now().Field
	b.consult(func(ctx context.Context) (func(), error) {
		found, err := solver.Solve(ctx, field)
		return func() {
			b.best = &bestScript{transport: sea.NewTransport(b.env), proven: found.Proven}
			b.best.transport.Load(mines.Play(field, found.Script))
			b.playBest()
			if b.onBest != nil {
				b.onBest(found.Script)
			}
		}, err
	})
}

// hideBest also drops a search that has yet to answer.
func (b *workbench) hideBest() {
	b.search.Cancel()
	b.best, b.hint = nil, ""
}

// bestButton calls show for the solver's script, or puts that away.
func (b *workbench) bestButton(show func()) ui.Button {
	if b.best != nil {
		return ui.Button{ID: "best", Label: "Hide best", OnTap: b.hideBest}
	}
	return ui.Button{ID: "best", Label: "Best script", Disabled: b.Now().Field.Count() == 0, OnTap: show}
}

// sideBySide returns the player's editor and the solver's script, each under a button that plays it.
func (b *workbench) sideBySide(editor layout.Part) (own, solvers layout.Part) {
	playOwn := ui.Button{Label: "Yours", About: "play your script", Look: ui.ChosenIf(!b.best.onView), OnTap: b.playOwn}
	playBest := ui.Button{Label: "The solver's", About: "play its script", Look: ui.ChosenIf(b.best.onView), OnTap: b.playBest}
	own = layout.Column(buttonRow(playOwn), editor)
	solvers = layout.Column(buttonRow(playBest), layout.Fill(0, b.best.build))
	return own, solvers
}

// headline names the run, so that its result is not taken for the player's.
func (s *bestScript) headline() string {
	return fmt.Sprintf("%s scores %s.", ui.Either(s.proven, "The solver's best script", "The best script found"), s.transport.Result())
}

func (s *bestScript) build(n *graph.Node, r graph.Rect) {
	ui.Glass(n.Pen, r)
	current := ui.Either(s.onView, s.transport.Current()-1, -1)
	stepList("Solver's steps", s.transport.Script, current).Build(n, r.Inset(12, 10))
}
