package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"quartet/engine/library"
	"quartet/engine/library/backup"
	"quartet/engine/library/save"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// backups is "Save everything" and its opposite.
type backups struct {
	// backingUp gathers a backup, or merges one.
	backingUp task.Task
}

func (a *App) saveEverythingButton() ui.Button {
	return ui.Button{Label: "Save everything", Disabled: a.backingUp.Running(), OnTap: a.saveEverything}
}

func (a *App) openBackupButton() ui.Button {
	return ui.Button{Label: "Open a backup", Disabled: a.backingUp.Running(), OnTap: func() { a.host.OpenFile(a, a.merge) }}
}

func (a *App) saveEverything() {
	a.commit()
	a.askToLast()
	a.backingUp.Start(a.stage, func(ctx context.Context) func() {
		everything, lacking := a.library.Everything(ctx)
		if lacking == nil {
			return func() { a.saveBackup(everything) }
		}
		return func() {
			text := fmt.Sprintf("Some of your older games cannot be read: %v. The backup would be without them.", lacking)
			ui.Confirm(a, "Not everything can be saved", text, "Save the rest", func() { a.saveBackup(everything) })
		}
	})
}

func (a *App) saveBackup(everything save.Document) {
	a.putOffBackupOffer()
	a.SaveFile(backup.Name(a.Clock()), func(w io.Writer) error {
		_, err := w.Write(backup.Encode(everything))
		return err
	})
}

// mergeIfBackup reports whether any of the files is a backup or a save.
func (a *App) mergeIfBackup(files ...textfile.File) bool {
	if !slices.ContainsFunc(files, func(file textfile.File) bool { return backup.Begins(file.Text) }) {
		return false
	}
	if len(files) > 1 || a.backingUp.Running() {
		ui.Refuse(a, errors.New("open one backup at a time, with no other file"))
	} else {
		a.merge(files[0])
	}
	return true
}

func (a *App) merge(file textfile.File) {
	a.commit()
	a.Notify("Reading " + filepath.Base(file.Name) + "…")
	file.Name = filepath.Base(file.Name)
	a.backingUp.Start(a.stage, func(ctx context.Context) func() {
		title, text := a.mergeAndReport(ctx, file)
		return func() {
			a.notice.until = 0
			a.settle()
			report := ui.Message(a, title, text)
			report.Lasting = true
			a.Show(report)
		}
	})
}

// mergeAndReport is for off the game loop.
func (a *App) mergeAndReport(ctx context.Context, file textfile.File) (title, text string) {
	contents, partial, err := backup.Decode(file)
	if err != nil {
		return "That cannot be opened", err.Error()
	}
	merged, err := a.library.Merge(ctx, contents)
	if err != nil {
		return "It was not all added", fmt.Sprintf("It cannot be stored here (%v). Nothing of yours has been changed. "+
			"Keep the file: opening it again adds whatever is still missing.", err)
	}
	title, text = "Nothing to add", fmt.Sprintf("%s has nothing that is missing here.", file.Name)
	if added := listAdded(merged); added != "" {
		title, text = "Added to your games", fmt.Sprintf("Added %s. Nothing that was here has been replaced.", added)
	}
	if merged.Twins > 0 {
		text += fmt.Sprintf("\n\nWhere the file's version differs from yours, Your games now has both: %s.", wording.Count(merged.Twins, "pair"))
	}
	if partial || merged.Damaged > 0 {
		text += "\n\nPart of the file is damaged, and was left out."
	}
	if merged.Elsewhere > 0 {
		text += fmt.Sprintf("\n\nThis save.json is without %s, which it had moved to its archive. To bring everything, use Save everything where it came from.",
			wording.Count(merged.Elsewhere, "older game"))
	}
	return title, text
}

func listAdded(merged library.Merged) string {
	var parts []string
	list := func(count int, one, many string) {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", ui.Either(count == 1, one, many)))
		}
	}
	list(merged.Games, "game", "games")
	list(merged.Works, "script, field or machine", "scripts, fields or machines")
	list(merged.Records, "new or better record", "new or better records")
	list(merged.Others, "setting or bookmark", "settings or bookmarks")
	return strings.Join(parts, "; ")
}
