package grading_test

import (
	"strings"
	"testing"
)

const (
	worksheet  = "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 1,Ann,,,10\nParticipant 2,Bea,,,10\n"
	annsFolder = "Ann_1_assignsubmission_file/"
)

func TestGradeAsksFirstWhenTheFilesDoNotSeemToBelongTogether(t *testing.T) {
	for doubt, files := range map[string][]string{
		"No file in this download is named for reef. It seems to be the work for strait.": {"strait.zip"},
		"The class list lacks 2 of the 2 students who handed in":                          {"scripts.zip", "others.csv"},
		"The download is from Canvas and the class list from Moodle":                      {"scripts.zip", "worksheet.csv"},
		"looks like Triangles bots, and would be graded as mine scripts":                  {"bots.zip"},
	} {
		p := newTeacher(t)
		p.App.Follow("#field=c..")
		p.tap("Set as homework")
		p.Type("Strait")
		p.tap("Set it", "Close")
		p.zip("strait.zip", "ann_101_5_strait.script", "west\n")
		p.zip("bots.zip", "ann_101_6_bot.py", "import socket\n")
		p.write("others.csv", "Student,ID\nDi,7\n")
		p.write("worksheet.csv", worksheet)
		p.grade("scripts.zip", "reef.field")
		before := p.read("Quartet marks/reef/grades.csv")
		p.drop(files...)
		p.tap("Add it to these marks")
		p.Await(doubt)
		p.expectTidyAtEverySize()
		p.tap("Grade")
		p.Expect("Are these the right files?")
		p.Press("Enter")
		if p.Wait(1); !p.Has("Grade") || p.read("Quartet marks/reef/grades.csv") != before {
			t.Errorf("%s: Enter was no safe answer", doubt)
		}
	}
}

func TestADownloadThatWasAddedByMistakeCanBeTakenOut(t *testing.T) {
	for mistake, files := range map[string][]string{
		"another homework": {annsFolder + "strait.script", "west\n"},
		"another course":   {"Di_1_assignsubmission_file/reef.script", "west\n"},
	} {
		p := newTeacher(t)
		p.write("worksheet.csv", worksheet)
		p.zip("right.zip", annsFolder+"reef.script", "east\ndelta\n")
		p.zip("wrong.zip", files...)
		p.grade("right.zip", "worksheet.csv", "reef.field")
		marks := func() string {
			return p.read("Quartet marks/reef/grades.csv") + p.read("Quartet marks/reef/upload.csv")
		}
		right := marks()
		p.drop("wrong.zip")
		p.tap("Add it to these marks", "Grade", "Grade anyway")
		if p.awaitEnd(); marks() == right {
			t.Fatalf("%s changed nothing", mistake)
		}
		p.drop("right.zip")
		p.tap("Add it to these marks")
		p.Await("wrong.zip, added")
		for name := range p.App.Stage().Outline().Controls {
			if strings.HasPrefix(name, "wrong.zip") {
				p.tap(name)
			}
		}
		p.tap("Grade")
		if p.awaitEnd(); marks() != right {
			t.Errorf("after %s the marks are\n%s\nand not\n%s", mistake, marks(), right)
		}
	}
}

func TestWhoIsNotOnTheListFollowsTheLatestList(t *testing.T) {
	p := newTeacher(t)
	p.write("short.csv", "Student,ID\nAnn,101\nCy,103\n")
	p.write("other.csv", "Student,ID\nBea,102\nCy,103\n")
	p.zip("late.zip", "cy_LATE_103_3_reef.script", "east\ndelta\n")
	p.grade("scripts.zip", "short.csv", "reef.field")
	p.drop("late.zip", "other.csv")
	p.tap("Add it to these marks", "Grade")
	p.awaitEnd()
	for line := range strings.Lines(p.read("Quartet marks/reef/grades.csv")) {
		if strings.Contains(line, "not on the class list") != strings.Contains(line, "101") {
			t.Error(line)
		}
	}
}

func TestAStudentWhoLacksOneScriptNeedsALook(t *testing.T) {
	p := newTeacher(t)
	p.write("strait.field", "c..\n")
	p.grade("scripts.zip", "reef.field", "strait.field")
	p.Expect("2 to look at", "no script for strait")
}
