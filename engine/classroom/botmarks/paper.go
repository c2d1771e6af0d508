package botmarks

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"quartet/engine/classroom"
	"quartet/engine/classroom/exam"
	"quartet/engine/text/textfile"
)

// paperFile is in the folder of marks, which a confined bot cannot read. No page shows it or links to it.
const paperFile = "exam.json"

// keptPaper is the exam that a folder of marks began with.
type keptPaper struct {
	// Seed is empty for the practice exam, which every folder had before exams were drawn.
	Seed string `json:"seed,omitempty"`
	// The questions are kept beside their seed, so that they stay the same when the way of drawing them changes.
	exam.Paper
}

// paperOf returns a folder's exam, and draws one if it has none.
func paperOf(ctx context.Context, out string, listener classroom.Listener) (exam.Paper, error) {
	path := filepath.Join(out, paperFile)
	kept, err := readPaper(path)
	if errors.Is(err, fs.ErrNotExist) {
		kept, err = beginPaper(ctx, out)
	}
	if err != nil || kept.Seed != "" {
		return kept.Paper, err
	}
	listener.Warnf("warning: %s began with the practice exam, and keeps it. Students can look its answers up: for a fresh exam, grade into a new folder", out)
	return exam.Practice(), nil
}

func readPaper(path string) (kept keptPaper, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return kept, err
	}
	err = json.Unmarshal(data, &kept)
	isPractice := kept.Seed == "" && kept.Edition == exam.Practice().Edition
	isDrawn := kept.Seed != "" && kept.Intact()
	if err != nil || !isPractice && !isDrawn {
		return kept, fmt.Errorf("%s: the exam's positions are damaged; %s", path, paperRemedy)
	}
	return kept, nil
}

const paperRemedy = "restore that file, or grade everyone into a new folder"

// beginPaper never gives a folder a second exam, since marks of two could not be compared.
func beginPaper(ctx context.Context, out string) (kept keptPaper, err error) {
	path := filepath.Join(out, paperFile)
	kept.Edition = savedEdition(out)
	switch kept.Edition {
	case exam.Practice().Edition:
	case "":
		kept.Seed = rand.Text()
		if kept.Paper, err = exam.Draw(ctx, kept.Seed); err != nil {
			return kept, err
		}
	default:
		return kept, fmt.Errorf("%s: the positions that gave the saved marks are gone; %s", path, paperRemedy)
	}
	return kept, textfile.Replace(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(kept) })
}

// savedEdition names the exam that a folder's saved outcomes are of. It is empty if there are none.
func savedEdition(out string) (edition string) {
	folder := os.DirFS(out)
	names, _ := fs.Glob(folder, "saved/*.json") // the pattern is well formed
	for _, name := range names {
		var earlier saved
		data, err := fs.ReadFile(folder, name)
		if err != nil || json.Unmarshal(data, &earlier) != nil {
			continue
		}
		if _, err := fmt.Sscanf(earlier.Conditions, "exam %8s", &edition); err == nil {
			return edition
		}
	}
	return ""
}
