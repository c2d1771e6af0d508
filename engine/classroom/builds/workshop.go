// Package builds finds the bot in a student's files, builds it, and says how to run it confined.
package builds

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"quartet/engine/triangles/launch"
)

// The limits of a build, which the Go compiler's first one comes nearest to.
const (
	buildTime     = 3 * time.Minute
	buildMemoryMB = 2048
)

// Workshop is a temporary folder, with one inside it for each bot.
type Workshop struct {
	folder   string
	confined bool
	memoryMB int
	// trials holds for each language a func() error, which tries its kit once.
	trials sync.Map
}

// Open's memory is that of a running bot.
func Open(confined bool, memoryMB int) (*Workshop, error) {
	folder, err := os.MkdirTemp("", "quartet-bots-")
	if err == nil {
		folder, err = filepath.Abs(folder)
	}
	return &Workshop{folder: folder, confined: confined, memoryMB: memoryMB}, err
}

// Close removes the bots.
func (w *Workshop) Close() { _ = os.RemoveAll(w.folder) } // what stays is in the system's temporary folder

// Build unpacks a project and builds it. The log is the compiler's output. The error is a *launch.Failure if the
// project is at fault, and a *MissingTool if this machine lacks its language.
func (w *Workshop) Build(ctx context.Context, p Project) (bot launch.Program, log string, err error) {
	t, err := p.language.tool()
	if err != nil {
		return bot, "", err
	}
	at := site{cache: filepath.Join(w.folder, "cache"), memoryMB: w.memoryMB}
	if at.folder, err = w.newHome(); err != nil {
		return bot, "", err
	}
	for _, file := range p.files {
		err = errors.Join(err, create(at.folder, file.Name, file.Data))
	}
	steps, laidOut := p.language.recipe(p, t, at)
	if err = errors.Join(err, laidOut, os.MkdirAll(at.cache, 0o755)); err != nil {
		return bot, "", err
	}
	if steps.build != nil {
		build := w.program(steps.build, at.folder, buildMemoryMB, t)
		if build.Env = append(build.Env, steps.buildEnv...); w.confined && steps.buildEnv != nil {
			build.Confinement.Write = append(build.Confinement.Write, at.cache)
		}
		log, err = launch.Run(ctx, build, buildTime)
	}
	bot = w.program(steps.run, at.folder, w.memoryMB, t)
	bot.Dir = filepath.Join(at.folder, p.workingFolder())
	return bot, w.Tidy(log), err
}

// Tidy takes the workshop's folders out of what a program printed, since they mean nothing to a student.
func (w *Workshop) Tidy(output string) string {
	pieces := strings.Split(output, filepath.Join(w.folder, "bot"))
	for i := 1; i < len(pieces); i++ {
		pieces[i] = strings.TrimPrefix(strings.TrimLeft(pieces[i], "0123456789"), string(filepath.Separator))
	}
	return strings.ReplaceAll(strings.Join(pieces, ""), argument("quartet-java")+string(filepath.Separator), "")
}

// temporary is inside each bot's folder. It cannot be that folder itself, where Go would then ignore a go.mod.
const temporary = ".tmp"

func (w *Workshop) newHome() (string, error) {
	home, err := os.MkdirTemp(w.folder, "bot")
	if err != nil {
		return "", err
	}
	return home, os.Mkdir(filepath.Join(home, temporary), 0o700)
}

// program is at home in a folder, and may use some tools.
func (w *Workshop) program(args []string, home string, memoryMB int, tools ...tool) launch.Program {
	program := launch.Program{Args: args, Dir: home}
	var readable, path []string
	for _, t := range tools {
		program.Env, readable, path = append(program.Env, t.env...), append(readable, t.needs...), append(path, filepath.Dir(t.program))
	}
	if w.confined {
		program.Confinement = &launch.Confinement{Read: readable, Write: []string{home}, MemoryMB: memoryMB}
		path = slices.Concat(path, []string{"/usr/local/bin", "/usr/bin", "/bin"})
		program.Env = append(program.Env, "HOME="+home, "TMPDIR="+filepath.Join(home, temporary), "PATH="+strings.Join(path, ":"))
	}
	return program
}

// create cannot leave the folder. A name that the system refuses is the project's fault, and a full disk is not.
func create(folder, name string, data []byte) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	if err = root.MkdirAll(filepath.Dir(name), 0o755); err == nil {
		err = root.WriteFile(name, data, 0o644)
	}
	if isBadName(err) {
		return &launch.Failure{Reason: "has a file that cannot be saved under its name: " + err.Error()}
	}
	return err
}

func isBadName(err error) bool {
	return errors.Is(err, fs.ErrExist) || errors.Is(err, syscall.ENAMETOOLONG) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.EISDIR)
}
