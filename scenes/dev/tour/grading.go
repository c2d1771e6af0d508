package tour

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"quartet/engine/classroom/assignment"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/scenes/dev/scenetest"
)

// The ways to the Grading tab, on a desktop whose home folder has the files of furnish.
const (
	grading      = "desktop|Teach|Grading"
	gradingSetup = "#field=..c|Save|Set as homework|type Reef|Set it|Close|Menu|" + grading + "|drop submissions.zip class.csv|await From Canvas"
	gradedReef   = gradingSetup + "|Grade|await students marked"
	gradedBots   = grading + "|drop cup|await students marked"
)

// gradingStops need a desktop.
var gradingStops = []Stop{
	{"grading in a browser", "Teach|Grading"},
	{"grading", grading},
	{"grading picker", grading + "|Choose a download"},
	{"grading kits", grading + "|Starter kits"},
	{"grading refused", grading + "|drop broken.zip|await not a zip"},
	{"grading scripts", gradingSetup},
	{"grading column", grading + "|drop submissions.zip class.csv|await From Canvas|Choose the column"},
	{"grading marks", gradedReef},
	{"grading student", gradedReef + "|Broken, Bea"},
	{"grading script played", gradedReef + "|Broken, Bea|Play reef"},
	{"grading upload", gradedReef + "|Save the file to upload"},
	{"grading again", gradedReef + "|Grade again|await From Canvas"},
	{"grading which", gradedReef + "|drop submissions.zip"},
	{"grading listed", gradedReef + "|All marks|await 4 students"},
	{"grading bots", gradedBots},
	{"grading bot", gradedBots + "|Ada Lovelace"},
	{"grading bot reviewed", gradedBots + "|Ada Lovelace|Review the worst"},
	{"grading bot broken", gradedBots + "|Edsger Dijkstra"},
	{"grading tournament", gradedBots + "|Tournament"},
}

func init() { Stops = append(Stops, gradingStops...) }

// dropPaths drops some files of the home folder on the window.
func dropPaths(p *scenetest.Player, names string) {
	var paths []string
	for name := range strings.FieldsSeq(names) {
		paths = append(paths, filepath.Join(p.Machine.Home(), name))
	}
	p.App.DropPaths(paths)
}

// furnish makes the player's machine a desktop, with a download from Canvas, its class list, and a folder of bots' marks.
func furnish(p *scenetest.Player) {
	home := p.OnDesktop()
	scenetest.WriteZip(p.T, filepath.Join(home, "submissions.zip"),
		"ableann_101_1_reef.script", "east\ndelta\n", "brokenbea_102_2_reef.script", "east\nfire\n", "carrcy_LATE_103_3_reef.script", "north\n")
	list := "Student,ID,Section,Reef (55),Bots (56)\nPoints Possible,,,10,100\n" +
		"\"Able, Ann\",101,A,7,\n\"Broken, Bea\",102,A,,\n\"Carr, Cy\",103,A,,\n\"Dunn, Di\",104,A,,\n"
	err := errors.Join(
		os.WriteFile(filepath.Join(home, "class.csv"), []byte(list), 0o644),
		os.WriteFile(filepath.Join(home, "broken.zip"), []byte("half a download"), 0o644),
		writeBotMarks(filepath.Join(home, "cup")),
	)
	if err != nil {
		p.T.Fatalf("%v", err)
	}
}

// writeBotMarks makes up a graded class and its tournament, since real bots would take too long.
func writeBotMarks(path string) error {
	folder, err := markfolder.Take(path, markfolder.Purpose{Job: markfolder.Bots}, nil)
	if err != nil {
		return err
	}
	defer folder.Release()
	worst := []markfolder.Answer{
		{Title: "position 12", Verdict: "It draws the second side of a triangle, and so gives its opponent a chain of four.", Link: "#position=0001,0010"},
		{Title: "position 57", Verdict: "The bot did not answer within 10s.", Link: "#position=0001"},
	}
	summary := markfolder.Summary{Full: 100, Warnings: []string{`"notes.pdf": warning: passed over, since it belongs to no one student`}, Rows: []markfolder.Row{
		{Name: "Ada Lovelace", ID: "1", Mark: "71", Concern: markfolder.Noted, Notes: "it only knows port 8000, and was given that", Answers: worst},
		{Name: "Grace Hopper", ID: "2", Concern: markfolder.NotGraded, Notes: "this machine cannot run Java: no working javac is on the PATH"},
		{
			Name: "Edsger Dijkstra", ID: "4", Mark: "0", Concern: markfolder.Broken, Notes: "the bot ended (exit status 1) before it connected",
			Printed: "File \"bot.py\", line 1, in <module>\nimport numpy\nModuleNotFoundError: No module named 'numpy'",
		},
		{Name: "Alan Turing", ID: "3", Mark: "41", Late: true, Answers: worst},
	}}
	var standings bytes.Buffer
	cup := assignment.TournamentFolder(path)
	return errors.Join(folder.Save(), folder.KeepSummary(summary, nil), os.Mkdir(cup, 0o755),
		roundrobin.WriteJSON(&standings, []roundrobin.Standing{
			{Rank: 1, Name: "Ada Lovelace", Points: 2, Wins: 2}, {Rank: 2, Name: "Alan Turing", Losses: 2, Disqualifications: 1},
		}, nil),
		os.WriteFile(filepath.Join(cup, "standings.json"), standings.Bytes(), 0o644))
}
