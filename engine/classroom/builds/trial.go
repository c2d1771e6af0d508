package builds

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"quartet/assets/starters"
	"quartet/engine/classroom/handins"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
)

// starter returns the language's kit, as a student would hand it in.
func (l *language) starter() handins.File {
	kits := starters.Kits()
	kit := kits[slices.IndexFunc(kits, func(kit starters.Kit) bool { return kit.Language == l.kit })]
	files, _ := kit.Files() // they are embedded
	return handins.File{Name: kit.Source, Data: files[kit.Source]}
}

// CheckMachine is for when a project has failed. If its language's kit cannot be built or cannot connect either,
// the fault is this machine's, such as a compiler with no headers, and the error says so.
func (b *Builder) CheckMachine(ctx context.Context, p Project) error {
	trial, _ := b.trials.LoadOrStore(p.language, sync.OnceValue(func() error {
		output, err := b.tryKit(ctx, p.language)
		if err != nil {
			const longest = 300
			detail := timeline.Caption(err.Error()+": "+output, longest)
			return fmt.Errorf("this machine cannot run %s, since even the starter kit fails (%s)", p.language.name, strings.TrimSuffix(detail, ":"))
		}
		return nil
	}))
	return trial.(func() error)()
}

func (b *Builder) tryKit(ctx context.Context, l *language) (output string, err error) {
	kit, _ := Find([]handins.File{l.starter()})
	program, log, err := b.Build(ctx, kit)
	if err != nil {
		return log, err
	}
	lobby, err := launch.OpenLobby(0)
	if err != nil {
		return "", err
	}
	defer lobby.Close()
	bot, conn, err := launch.Seat(ctx, program, lobby, time.Minute)
	if bot != nil {
		output = bot.Stop(0)
	}
	if conn != nil {
		_ = conn.Close()
	}
	return output, err
}
