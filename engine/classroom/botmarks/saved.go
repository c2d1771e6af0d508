package botmarks

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

const savedVersion = 1

// saved is a student's outcome, as it is kept for the next run.
type saved struct {
	Version int `json:"version"`
	// Work names the student's files, and Conditions the questions and the flags. Under any others, the bot is graded again.
	Work       string `json:"work"`
	Conditions string `json:"conditions"`
	Outcome
}

func (g *grader) conditions() string {
	return fmt.Sprintf("exam %s, %v a move, %v to connect, fresh %v, confined %v, %d MB",
		g.paper.Edition, g.Terms.Timeout, g.Terms.ConnectTimeout, g.Terms.Fresh, !g.Unconfined, g.MemoryMB)
}

func (g *grader) savedPath(student handins.Student) string {
	return filepath.Join(g.Out, "saved", student.FileName()+".json")
}

// load finds nothing in a damaged file, which costs only the time to grade that bot again.
func (g *grader) load(student handins.Student, project builds.Project) (earlier saved, found bool) {
	data, err := os.ReadFile(g.savedPath(student))
	if err != nil || json.Unmarshal(data, &earlier) != nil || earlier.Version != savedVersion || earlier.Work != project.Fingerprint() {
		return saved{}, false
	}
	whole := earlier.Status == BuildFailed || earlier.Status == NoConnection || earlier.Status == OK && earlier.Result.AddsUp()
	return earlier, whole
}

func (g *grader) save(student handins.Student, project builds.Project, outcome Outcome) error {
	path := g.savedPath(student)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return textfile.Replace(path, func(w io.Writer) error {
		return json.NewEncoder(w).Encode(saved{savedVersion, project.Fingerprint(), g.conditions(), outcome})
	})
}
