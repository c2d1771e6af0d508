package kinds

import (
	"context"
	"strings"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/mines/homework"
	"quartet/engine/timeline"
)

// Homework is a plan for a field that a teacher has set. A link to it holds no script.
var Homework = &kind.Format[Plan]{
	ID:     homework.Kind,
	Terms:  []string{homework.FieldTerm, homework.BriefingTerm, homework.NameTerm},
	Task:   true,
	Read:   readHomework,
	Write:  writeHomework,
	Shared: func(p Plan) timeline.Record { return p.Homework().Record() },
	// The first plan only stands in until there is homework, which always has a title.
	First: emptyPlan,
	Blank: func(p Plan) bool { return p.Title == "" },
	Size:  Plan.size,
}

// ForHomework returns a homework with no script yet.
func ForHomework(task homework.Homework) Plan {
	return Plan{
		Field:      task.Field,
		Title:      task.Title,
		Briefing:   task.Briefing,
		FieldName:  task.Name + ".field",
		ScriptName: task.Name + ".script",
	}
}

// Homework returns the task that the plan answers.
func (p Plan) Homework() homework.Homework {
	return homework.Homework{Title: p.Title, Briefing: p.Briefing, Field: p.Field, Name: strings.TrimSuffix(p.FieldName, ".field")}
}

func writeHomework(p Plan) timeline.Record {
	record := p.Homework().Record()
	record.Terms[scriptTerm] = p.Script
	if !p.SetHere {
		record.Origin = timeline.Linked
	}
	return record
}

func readHomework(_ context.Context, record timeline.Record) (Plan, error) {
	task, err := homework.Read(record)
	p := ForHomework(task)
	p.Script = record.Terms[scriptTerm]
	p.SetHere = record.Origin == timeline.Own
	return p, err
}

// Namesake returns the title of a homework that the user has set with the same name and another field.
func Namesake(games *library.Library, task homework.Homework) (title string, found bool) {
	for _, other := range SetHere(games) {
		if strings.EqualFold(other.Name, task.Name) && other.Field.OneLine() != task.Field.OneLine() {
			return other.Title, true
		}
	}
	return "", false
}

// EarlierAnswer returns the latest homework of the task's name that has a script. A teacher's correction keeps the name.
func EarlierAnswer(games *library.Library, task homework.Homework) (answer Plan, found bool) {
	for _, card := range games.Cards() {
		if card.Kind != homework.Kind {
			continue
		}
		record, err := games.Game(card.ID)
		if err != nil || !strings.EqualFold(record.Terms[homework.NameTerm], task.Name) {
			continue
		}
		answer, err = readHomework(context.Background(), record)
		if err == nil && strings.TrimSpace(answer.Script) != "" {
			return answer, true
		}
	}
	return Plan{}, false
}

// SetHere returns the homework that the user has set, the latest first.
func SetHere(games *library.Library) (tasks []homework.Homework) {
	for _, card := range games.Cards() {
		if card.Kind != homework.Kind || card.Origin != timeline.Own {
			continue
		}
		record, err := games.Game(card.ID)
		if err != nil {
			continue
		}
		if task, err := homework.Read(record); err == nil {
			tasks = append(tasks, task)
		}
	}
	return tasks
}
