// Package builds finds the bot in a student's files, builds it, and says how to run it confined.
package builds

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/classroom/handins"
	"quartet/engine/triangles/launch"
)

// The limits of a build.
const (
	buildTime     = 3 * time.Minute
	buildMemoryMB = 2048
	// coldBuildTime is for compiling Go's own library.
	coldBuildTime = 20 * time.Minute
)

// DefaultMemoryMB is for a confined bot, unless its Limits say.
const DefaultMemoryMB = 1024

// Limits say how far strangers' code is trusted.
type Limits struct {
	// Unconfined runs it with the teacher's own rights.
	Unconfined bool
	// MemoryMB is for a running bot.
	MemoryMB int
}

// ErrUntrusted begins the refusal of bots that cannot be confined here.
var ErrUntrusted = errors.New("the bots are strangers' code")

// Check refuses to go on where bots would not be confined, unless the teacher has accepted that.
func (l Limits) Check(listener classroom.Listener) error {
	if l.Unconfined {
		listener.Warnf("warning: the bots run unconfined, and can read, change or send anything that you can")
		return nil
	}
	if err := launch.CanConfine(); err != nil {
		return fmt.Errorf("%w, and %w", ErrUntrusted, err)
	}
	return nil
}

// Builder builds bots in a temporary folder, with one inside it for each.
type Builder struct {
	folder string
	limits Limits
	// trials holds for each language a func() error, which tries its kit once.
	trials sync.Map
	// warming fills the shared cache, and cacheTrouble says if that failed.
	warming      sync.Once
	cacheTrouble error
}

// Open makes the folder, which stays until Close.
func Open(limits Limits) (*Builder, error) {
	limits.MemoryMB = cmp.Or(limits.MemoryMB, DefaultMemoryMB)
	folder, err := os.MkdirTemp("", "quartet-bots-")
	if err == nil {
		folder, err = filepath.Abs(folder)
	}
	b := &Builder{folder: folder, limits: limits}
	if err == nil && !limits.Unconfined {
		err = create(folder, filepath.Join(filepath.Base(b.pythonStartupFolder()), "sitecustomize.py"), []byte(pythonStartup))
	}
	return b, err
}

// Close removes the bots.
func (b *Builder) Close() { _ = os.RemoveAll(b.folder) } // what stays is in the system's temporary folder

// Build unpacks a project and builds it. The log is the compiler's output. The error is a *launch.Failure if the
// project is at fault, and a *MissingTool if this machine lacks its language.
func (b *Builder) Build(ctx context.Context, p Project) (bot launch.Program, log string, err error) {
	if p.language.kit == "go" {
		b.warming.Do(func() { b.cacheTrouble = b.warmCache(ctx, p.language) })
		if b.cacheTrouble != nil {
			return bot, "", b.cacheTrouble
		}
	}
	return b.build(ctx, p, buildTime)
}

// warmCache builds the kit, so that compiling the language's own library is done once and is no student's time.
func (b *Builder) warmCache(ctx context.Context, l *language) error {
	kit, _ := Find([]handins.File{l.starter()})
	_, log, err := b.build(ctx, kit, coldBuildTime)
	if _, failed := errors.AsType[*launch.Failure](err); failed {
		return l.kitFailed(err, log)
	}
	return err
}

func (b *Builder) build(ctx context.Context, p Project, limit time.Duration) (bot launch.Program, log string, err error) {
	t, err := p.language.tool()
	if err != nil {
		return bot, "", err
	}
	at := site{cache: filepath.Join(b.folder, "cache"), memoryMB: b.limits.MemoryMB, pythonStartup: b.pythonStartupFolder()}
	if at.folder, err = b.newHome(); err != nil {
		return bot, "", err
	}
	for _, file := range p.files {
		err = errors.Join(err, create(at.folder, file.Name, file.Data))
	}
	steps, recipeErr := p.language.recipe(p, t, at)
	err = errors.Join(err, recipeErr, os.MkdirAll(at.cache, 0o755))
	if err != nil {
		return bot, "", err
	}
	if steps.build != nil {
		build := b.program(steps.build, at.folder, buildMemoryMB, t)
		build.Env = append(build.Env, steps.buildEnv...)
		if build.Confinement != nil && steps.buildEnv != nil {
			build.Confinement.Write = append(build.Confinement.Write, at.cache)
		}
		log, err = compile(ctx, build, steps.olderBuilds, limit)
	}
	bot = b.program(steps.run, at.folder, b.limits.MemoryMB, t)
	bot.Dir = filepath.Join(at.folder, cmp.Or(steps.workingFolder, p.workingFolder()))
	bot.Env = append(bot.Env, steps.runEnv...)
	return bot, b.Tidy(log), err
}

// compile reports the first build's errors if the older ones fail too.
func compile(ctx context.Context, build launch.Program, older [][]string, limit time.Duration) (log string, err error) {
	log, err = launch.Run(ctx, build, limit)
	if _, failed := errors.AsType[*launch.Failure](err); !failed || len(older) == 0 {
		return log, err
	}
	build.Args = older[0]
	olderLog, olderErr := compile(ctx, build, older[1:], limit)
	if _, failed := errors.AsType[*launch.Failure](olderErr); failed {
		return log, err
	}
	return olderLog, olderErr
}

// Tidy takes the builder's folders out of what a program printed, since they mean nothing to a student.
func (b *Builder) Tidy(output string) string {
	pieces := strings.Split(output, filepath.Join(b.folder, "bot"))
	for i := 1; i < len(pieces); i++ {
		pieces[i] = strings.TrimPrefix(strings.TrimLeft(pieces[i], "0123456789"), string(filepath.Separator))
	}
	return strings.ReplaceAll(strings.Join(pieces, ""), argument("quartet-java")+string(filepath.Separator), "")
}

// temporary is inside each bot's folder. It cannot be that folder itself, where Go would then ignore a go.mod.
const temporary = ".tmp"

func (b *Builder) newHome() (string, error) {
	home, err := os.MkdirTemp(b.folder, "bot")
	if err != nil {
		return "", err
	}
	return home, os.Mkdir(filepath.Join(home, temporary), 0o700)
}

// program is at home in a folder, and may use some tools.
func (b *Builder) program(args []string, home string, memoryMB int, tools ...tool) launch.Program {
	program := launch.Program{Args: args, Dir: home}
	var readable, path []string
	for _, t := range tools {
		program.Env = append(program.Env, t.env...)
		readable = append(readable, t.needs...)
		path = append(path, filepath.Dir(t.program))
	}
	if !b.limits.Unconfined {
		readable = append(readable, b.pythonStartupFolder())
		program.Env = append(program.Env, "PYTHONPATH="+b.pythonStartupFolder())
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
