package builds

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"quartet/assets/starters"
	"quartet/engine/classroom/handins"
	"quartet/engine/timeline"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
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
			return p.language.kitFailed(err, output)
		}
		return nil
	}))
	return trial.(func() error)()
}

func (l *language) kitFailed(err error, output string) error {
	const longest = 300
	detail := timeline.Caption(err.Error()+": "+output, longest)
	return fmt.Errorf("this machine cannot run %s, since even the starter kit fails (%s)", l.name, strings.TrimSuffix(detail, ":"))
}

func (b *Builder) tryKit(ctx context.Context, l *language) (output string, err error) {
	kit, _ := Find([]handins.File{l.starter()})
	program, log, err := b.Build(ctx, kit)
	if err != nil {
		return log, err
	}
	return tryConnecting(ctx, program, 0, time.Minute)
}

var foundNoReferee = regexp.MustCompile(`(?i)no referee|connect`)

// MayWantUsualPort is given what a bot printed when it did not come to the port that it was told.
func (p Project) MayWantUsualPort(output string) bool {
	return p.mentions("8000") && (strings.TrimSpace(output) == "" || foundNoReferee.MatchString(output))
}

// ProvesFixed starts a bot that seems to look for TRIANGLE_PORT, and reports whether it comes only to port 8000 after all.
func (p Project) ProvesFixed(ctx context.Context, program launch.Program, usualPort int, patience time.Duration) (bool, error) {
	if p.FixedPort() || !p.mentions("8000") {
		return false, nil
	}
	output, err := tryConnecting(ctx, program, 0, patience)
	if _, absent := errors.AsType[*referee.Foul](err); !absent {
		return false, err
	}
	if !p.MayWantUsualPort(output) {
		return false, nil
	}
	_, err = tryConnecting(ctx, program, usualPort, patience)
	if _, absent := errors.AsType[*referee.Foul](err); absent {
		return false, nil
	}
	return err == nil, err
}

// tryConnecting's error is a *referee.Foul if the bot does not connect.
func tryConnecting(ctx context.Context, program launch.Program, port int, patience time.Duration) (output string, err error) {
	err = launch.Fairly(ctx, func() error {
		output, err = connectOnce(ctx, program, port, patience)
		return err
	})
	return output, err
}

func connectOnce(ctx context.Context, program launch.Program, port int, patience time.Duration) (output string, err error) {
	lobby, err := launch.OpenLobby(port)
	if err != nil {
		return "", err
	}
	defer lobby.Close()
	bot, conn, err := launch.Seat(ctx, program, lobby, patience)
	if bot != nil {
		output = bot.Stop(0)
	}
	if conn != nil {
		_ = conn.Close()
	}
	return output, err
}
