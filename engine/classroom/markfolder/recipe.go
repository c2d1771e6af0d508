package markfolder

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"quartet/engine/disk"
)

// Recipe is how a folder was last graded, so that the window can do the same again, whoever began it.
type Recipe struct {
	Job Job `json:"job"`
	// HandIns and ClassList are paths on this machine. Digest is that of the hand-ins, as they were then.
	HandIns   string `json:"handIns"`
	Digest    string `json:"digest,omitempty"`
	ClassList string `json:"classList,omitempty"`
	// Column is the assignment in Canvas's class list that takes the marks. It is empty for a new one.
	Column string `json:"column,omitempty"`

	// These are for Scripts. Here and below, zero stands for the default.
	Fields  []Field       `json:"fields,omitempty"`
	ParTime time.Duration `json:"parTime,omitempty"`

	// These are for Bots.
	Timeout        time.Duration `json:"timeout,omitempty"`
	ConnectTimeout time.Duration `json:"connectTimeout,omitempty"`
	Fresh          bool          `json:"fresh,omitempty"`
	MemoryMB       int           `json:"memoryMB,omitempty"`
	Address        string        `json:"address,omitempty"`

	// These are for one run, and are not kept. Regrade lists the ids of the bots whose saved outcomes
	// are not used, and TakeOut is for [Folder.TakeOut].
	Regrade, TakeOut []string `json:"-"`
}

// Field is a field that was set, with its grid on one line. Name is its file's.
type Field struct {
	Name string `json:"name"`
	Stem string `json:"stem"`
	Grid string `json:"grid"`
}

const recipeFile = keptFolder + "/recipe.json"

// KeepRecipe notes how the download that was just joined is being graded.
func (f *Folder) KeepRecipe(recipe Recipe) error {
	recipe.Job, recipe.Digest = f.register.Job, f.joined
	recipe.HandIns, recipe.ClassList = disk.Absolute(recipe.HandIns), disk.Absolute(recipe.ClassList)
	return f.saveFile(recipeFile, recipe)
}

// Unused returns the path of a folder in parent that does not exist yet: name, or else "name 2" and so on.
func Unused(parent, name string) string {
	path := filepath.Join(parent, name)
	for number := 2; ; number++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(parent, fmt.Sprint(name, " ", number))
	}
}

// Begin makes the Unused folder for a new assignment, and keeps its recipe there. It never takes one that exists.
func Begin(parent, name string, recipe Recipe) (path string, err error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	path = Unused(parent, name)
	if err := os.Mkdir(path, 0o755); err != nil {
		return "", err
	}
	return path, (&Folder{path: path}).saveFile(recipeFile, recipe)
}
