package main

import (
	"errors"
	"fmt"

	"quartet/engine/classroom/botmarks"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/folderlock"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/classroom/scriptmarks"
	"quartet/engine/classroom/tournament"
	"quartet/engine/classroom/upload"
)

// advice adds this program's flags and commands to the errors and warnings of the classroom, which knows none.
var advice = []struct {
	cause  error
	format string
	code   int
}{
	{handins.ErrNoStudents, "%w.\nOne bot is marked by 'triangles exam', and loose scripts by 'mines grade' without --by-student", exitBadInput},
	{upload.ErrColumn, "--column: %w", exitBadInput},
	{markfolder.ErrNoSuchDownload, "--take-out: %w", exitBadInput},
	{botmarks.ErrNoSuchID, "--regrade: %w", exitBadInput},
	{builds.ErrUntrusted, "%w.\nTo run them with your own rights, best in a spare account or a virtual machine, add --unconfined", exitFailed},
	{markfolder.ErrTaken, "%w; choose another --out", exitBadInput},
	{folderlock.ErrBusy, "%w, or choose another --out", exitFailed},
	{cause: scriptmarks.ErrReport, format: "%w; --by-student runs the script inside one"},
	{cause: tournament.ErrBuildFailed, format: "%w; 'triangles grade' shows the compiler's errors"},
}

func advised(err error) error {
	for _, a := range advice {
		if errors.Is(err, a.cause) {
			return exitError{fmt.Errorf(a.format, err), a.code}
		}
	}
	return err
}
