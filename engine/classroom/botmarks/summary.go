package botmarks

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/exam"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/timeline"
)

func (o Options) recipe() markfolder.Recipe {
	return markfolder.Recipe{
		HandIns: o.HandIns, ClassList: o.ClassList, Column: o.Column,
		Timeout: o.Terms.Timeout, ConnectTimeout: o.Terms.ConnectTimeout, Fresh: o.Terms.Fresh, MemoryMB: o.MemoryMB, Address: o.Address,
	}
}

// OptionsOf returns the options that follow a recipe. They confine the bots, whatever an earlier run did.
func OptionsOf(r markfolder.Recipe, out string) Options {
	return Options{
		HandIns: r.HandIns, ClassList: r.ClassList, Column: r.Column, Out: out, Address: r.Address, Regrade: r.Regrade, TakeOut: r.TakeOut,
		Terms:  exam.Terms{Timeout: r.Timeout, ConnectTimeout: r.ConnectTimeout, Fresh: r.Fresh},
		Limits: builds.Limits{MemoryMB: r.MemoryMB},
	}
}

func rowsOf(marks []Mark) (rows []markfolder.Row) {
	for _, m := range marks {
		row := markfolder.Row{Name: m.Name, ID: m.ID, Late: m.Late, Notes: m.Remarks(), Answers: worstOf(m.Result)}
		if m.Marked() {
			row.Mark = strconv.Itoa(m.Result.Mark)
		}
		switch {
		case m.Status == Missing:
			row.Concern = markfolder.Missing
		case m.Status == NotGraded:
			row.Concern = markfolder.NotGraded
		case m.Status != OK, !m.Result.Answered():
			row.Concern, row.Printed = markfolder.Broken, lastLines(cmp.Or(m.Result.Output, m.BuildLog))
		case row.Notes != "":
			row.Concern = markfolder.Noted
		}
		rows = append(rows, row)
	}
	return rows
}

func lastLines(output string) string {
	const most, longest = 6, 200
	lines := strings.Split(strings.TrimSpace(output), "\n")
	lines = lines[max(0, len(lines)-most):]
	for i, line := range lines {
		lines[i] = timeline.Caption(line, longest)
	}
	return strings.Join(lines, "\n")
}

func worstOf(result exam.Result) (answers []markfolder.Answer) {
	for _, remark := range result.Worst {
		answers = append(answers, markfolder.Answer{Title: fmt.Sprint("position ", remark.Number), Verdict: remark.Why, Link: remark.Link})
	}
	return answers
}

// SavedWorst returns a bot's worst answers from its saved outcome, for a folder that has no summary of them.
func SavedWorst(out string, row markfolder.Row) []markfolder.Answer {
	g := grader{Options: Options{Out: out}}
	var earlier saved
	data, err := os.ReadFile(g.savedPath(handins.Student{Name: row.Name, ID: row.ID}))
	if err != nil || json.Unmarshal(data, &earlier) != nil {
		return nil
	}
	return worstOf(earlier.Result)
}
