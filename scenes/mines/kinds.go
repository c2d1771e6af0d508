package mines

import (
	"fmt"

	"quartet/engine/kind"
	"quartet/engine/mines"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/race"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

var (
	missionKind  = &session.WorkKind[kinds.Plan]{Format: kinds.Mission, Title: "Mine clearing: Missions", Preview: preview}
	sandboxKind  = &session.WorkKind[kinds.Plan]{Format: kinds.Sandbox, Title: "Mine clearing: Sandbox", Preview: preview}
	homeworkKind = &session.WorkKind[kinds.Plan]{
		Format: kinds.Homework, Title: "Mine clearing: Homework", Preview: previewHomework,
		AboutLink: "It opens this homework, and holds no script.",
	}
	raceKind = &session.GameKind[race.State, race.Scripts]{
		Rulebook: kinds.Race, Title: "Mine clearing: Race", Describe: describeRace, NewBoard: newRaceBoard,
		Picture: func(p graph.Pen, game race.State) { sea.DrawSmall(p, game.Field) },
	}
)

func describeRace(game race.State, result kind.Result, players kind.Players) string {
	scores := game.Scores()
	switch {
	case !result.Over:
		return "No scripts yet"
	case result.Leader == kind.Nobody:
		return fmt.Sprintf("A tie, %d–%d", scores[0], scores[1])
	}
	return fmt.Sprintf("%s, %d–%d", players.Does(result.Leader, "win"), scores[result.Leader], scores[1-result.Leader])
}

func measures(field *mines.Field) string {
	return fmt.Sprintf("%d×%d, %s", field.Width(), field.Height(), wording.Count(field.Count(), "mine"))
}

func outcome(plan kinds.Plan) string {
	run, mistake := plan.Run()
	switch {
	case mistake != nil:
		return fmt.Sprint("A mistake on line ", mistake.Line)
	case len(run.Script) == 0:
		return "No script yet"
	}
	return wording.Count(len(run.Script), "step") + "; when run, " + run.Result()
}

func preview(plan kinds.Plan) contract.Preview {
	about := measures(plan.Field)
	if plan.BySolver {
		about += ", from the solver's script"
	} else if plan.Mission.ID == "" {
		about = plan.FieldName + ", " + about
	}
	return contract.Preview{
		Players:  about,
		Result:   outcome(plan),
		Picture:  func(p graph.Pen) { sea.DrawSmall(p, plan.Field) },
		Purposes: []contract.Purpose{contract.Continue, contract.Replay},
	}
}

func previewHomework(plan kinds.Plan) contract.Preview {
	whose := ui.Either(plan.SetHere, "Homework that you set", "Homework")
	card := preview(plan)
	card.Players = fmt.Sprintf("%s: %s, %s", whose, plan.Homework().Name, measures(plan.Field))
	return card
}
