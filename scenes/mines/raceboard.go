package mines

import (
	"fmt"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
	"quartet/sounds"
)

// raceBoard is a race in a room: the desk until this seat hands in, and at the end both runs.
type raceBoard struct {
	env   contract.Env
	table contract.Table
	// game is the race as it was last looked at, and over is also set if it was conceded.
	game race.State
	over bool
	// desk is nil for a watcher.
	desk *desk
	// handedIn is this seat's part, once it has gone.
	handedIn string
	// lanes, if set, has the runs that take the desk's place: the player's own, or both.
	lanes *lanes
	// played is set once both runs have been seen to their end.
	played bool
	// kept is the ID in Your games of a script that the race's record does not hold.
	kept string
	// sinceRead is the seconds since the draft was last read.
	sinceRead float64
}

func newRaceBoard(env contract.Env, table contract.Table) contract.Board {
	return &raceBoard{env: env, table: table}
}

func (b *raceBoard) Show(by int) {
	game := b.table.Game().(kind.Game[race.State, race.Scripts])
	now, over := game.At(game.End(0)), game.ResultOf(0).Over
	if b.game.Field == nil || b.over && !over {
		b.begin(now.Field)
	}
	justEnded := over && !b.over
	b.game, b.over = now, over
	if justEnded {
		b.end(by > 0)
	}
	b.followSeat()
}

func (b *raceBoard) begin(field *mines.Field) {
	*b = raceBoard{env: b.env, table: b.table}
	if b.table.Side() != timeline.Watcher {
		b.desk = newDesk(b.env, field, b.table.Draft(), b.table.SetDraft)
	}
}

// followDraft looks now and then for what another window has written.
func (b *raceBoard) followDraft(seconds float64) {
	const interval = 0.5
	b.sinceRead += seconds
	if b.sinceRead < interval {
		return
	}
	b.sinceRead = 0
	b.desk.takeIn(b.table.Draft())
}

// followSeat shows what changes with no move: a part that goes in, or is refused or taken back.
func (b *raceBoard) followSeat() {
	if b.over || b.desk == nil {
		return
	}
	part := b.table.Mine()
	if part == b.handedIn {
		return
	}
	b.handedIn, b.lanes = part, nil
	if script, err := race.ParsePart(part); err == nil {
		b.showOwn(script)
	}
	b.env.Stage().Invalidate()
}

func (b *raceBoard) showOwn(script mines.Script) {
	b.lanes = newLanes(b.env, lane{"Your script", b.table.Side(), mines.Play(b.game.Field, script)})
	b.lanes.showEnd()
}

func (b *raceBoard) end(live bool) {
	b.KeepDraft()
	if !b.game.Over() {
		b.played = true
		if b.lanes == nil && b.kept != "" {
			b.showOwn(b.desk.transport.Script)
		}
		return
	}
	names := b.table.Names()
	if b.desk != nil {
		names[b.table.Side()] = "You"
	}
	b.lanes, b.played = newLanes(b.env, lanesOf(b.game, names)...), !live
	b.lanes.showEnd()
	if live {
		b.lanes.play()
	}
}

// KeepDraft implements contract.Drafting. It keeps nothing if the race's record has all that the player wrote.
func (b *raceBoard) KeepDraft() {
	if b.desk == nil {
		return
	}
	plan := b.desk.Now()
	if sent, _ := race.ParsePart(b.handedIn); plan.Script == "" { // it may have been written on another device
		plan.Script = sent.String()
	}
	var recorded mines.Script
	if b.game.Over() {
		recorded = b.game.Runs[b.table.Side()].Script
	}
	b.kept = kinds.KeepUnraced(b.env.Library(), plan, recorded)
}

func (b *raceBoard) Tick(seconds float64) {
	b.followSeat()
	switch {
	case b.lanes != nil:
		b.lanes.transport.Tick(seconds)
		if b.over && !b.played && b.lanes.atEnd() {
			b.played = true
			lost := b.desk != nil && b.table.Game().ResultOf(0).Leader == 1-b.table.Side()
			b.env.Play(ui.Either(lost, sounds.Defeat, sounds.Victory))
		}
	case b.writing():
		b.followDraft(seconds)
		b.desk.Tick(seconds)
	}
}

func (b *raceBoard) writing() bool { return b.desk != nil && b.lanes == nil && !b.over }

// handIn sends a desk's script, unless that race has ended while a question about it was open.
func (b *raceBoard) handIn(from *desk) {
	if from == b.desk && b.writing() && b.table.MayMove() {
		b.table.Move(from.part())
		b.followSeat()
	}
}

// LastMoment implements contract.Hurried.
func (b *raceBoard) LastMoment() {
	if b.writing() {
		b.handIn(b.desk)
		b.env.Notify("Time is up, so your script was handed in as it stood.")
	}
}

func (b *raceBoard) Layout(n *graph.Node) (screen layout.Screen, buttons []ui.Button) {
	switch desk := b.desk; {
	case b.writing():
		handIn := desk.handInButton(func() { b.handIn(desk) })
		handIn.Disabled = !b.table.MayMove()
		return desk.layout(n), []ui.Button{handIn}
	case b.lanes != nil:
		screen.Stage, buttons = b.lanes.build, b.lanes.buttons(n)
	default:
		screen.Stage = func(n *graph.Node, r graph.Rect) { sea.BuildField(n, r, b.game.Field) }
	}
	if b.kept != "" {
		open := func() { b.env.Reopen(b.kept, contract.Continue) }
		buttons = append(buttons, ui.Button{Label: "To Sandbox", About: "go on with your script there", OnTap: open})
	}
	status := layout.Panel(layout.Text(b.status(), ui.Body.Centred()))
	if ui.FormOf(n) == ui.Short && !b.over { // once it is over, the result takes that place
		screen.Aside = status
	} else {
		screen.Stage = layout.Column(status, layout.Fill(0, screen.Stage)).Build
	}
	return screen, buttons
}

// status says who is being waited for, or where the player's script is.
func (b *raceBoard) status() string {
	names := b.table.Names()
	switch {
	case b.over && !b.game.Over() && b.kept != "":
		return "Your script is kept in Your games."
	case b.over || slices.Contains(names[:], ""):
		return ""
	case b.desk != nil:
		return "Handed in. Both scripts play once " + names[1-b.table.Side()] + " hands in."
	}
	doing := func(side int) string {
		return names[side] + ui.Either(b.table.Awaits(side), " is writing.", " has handed in.")
	}
	return doing(0) + " " + doing(1)
}

func (b *raceBoard) Settled() bool { return !b.over || b.played }

func (b *raceBoard) Summary() string {
	scores := b.game.Scores()
	return fmt.Sprintf("%s to %d.", wording.Count(max(scores[0], scores[1]), "point"), min(scores[0], scores[1]))
}
