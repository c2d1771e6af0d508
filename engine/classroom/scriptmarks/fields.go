package scriptmarks

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/mines"
	"quartet/engine/mines/homework"
	"quartet/engine/mines/solver"
	"quartet/engine/text/textfile"
)

// Field is a field that was set.
type Field struct {
	// Name is its file's. Stem heads its column, and is looked for in the names of scripts.
	Name, Stem string
	Field      *mines.Field
	// Par is nil when no script is known to pass. Proven is set when none can beat it.
	Par    *int
	Proven bool
}

// FieldSet is the fields that were set together.
type FieldSet []Field

func readFields(fsys fs.FS, paths []string) (set FieldSet, err error) {
	set = make(FieldSet, len(paths))
	for i, path := range paths {
		if set[i], err = ReadField(fsys, path); err != nil {
			return nil, err
		}
	}
	return set, nil
}

// ReadField reads a field's file, or a homework's.
func ReadField(fsys fs.FS, path string) (Field, error) {
	file, err := textfile.OpenIn(fsys, path)
	if err != nil {
		return Field{}, err
	}
	field := Field{Name: path}
	if homework.IsLink(file) {
		field.Field, field.Stem, err = homework.ReadLink(file)
	} else {
		field.Field, err = mines.ParseFieldFile(file)
	}
	field.Stem = cmp.Or(field.Stem, stemOf(filepath.Base(path)))
	return field, err
}

func (set FieldSet) names() (names []string) {
	for _, field := range set {
		names = append(names, field.Name)
	}
	return names
}

// check refuses fields whose scripts or columns could not be told apart.
func (set FieldSet) check() error {
	for i, field := range set {
		file, stem := textfile.File{Name: field.Name}, fold(field.Stem)
		if slices.Contains([]string{"student", "id", "total", "notes", "late"}, stem) {
			return file.Errorf(0, "the grades have a column %s already; rename this field", textfile.Quote(stem))
		}
		twin := slices.IndexFunc(set[:i], func(other Field) bool { return fold(other.Stem) == stem })
		if twin >= 0 {
			return file.Errorf(0, "this and %s are both called %s, so their scripts cannot be told apart; rename one", set[twin].Name, textfile.Quote(stem))
		}
	}
	return nil
}

// findPars may take long, so it comes after all that can refuse the input.
func (set FieldSet) findPars(ctx context.Context, limit time.Duration, listener classroom.Listener) error {
	for i := range set {
		field := &set[i]
		listener.Count(classroom.FindingPar, i, len(set))
		searching, stop := context.WithTimeout(ctx, cmp.Or(limit, DefaultParTime))
		best, err := solver.Solve(searching, field.Field)
		stop()
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.Is(err, solver.ErrImpossible), errors.Is(err, solver.ErrUndecided):
			listener.Warnf("%s: warning: there is no par, because %v", field.Name, err)
			continue
		case err != nil:
			return err
		case !best.Proven:
			listener.Warnf("%s: warning: par %d is unproven, so a script may beat it", field.Name, best.Score)
		}
		field.Par, field.Proven = &best.Score, best.Proven
	}
	listener.Count(classroom.FindingPar, len(set), len(set))
	return nil
}
