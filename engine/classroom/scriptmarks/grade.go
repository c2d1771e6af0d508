// Package scriptmarks grades mine scripts: each student's on the field that it is named for, or every script on every field.
package scriptmarks

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"time"

	"quartet/engine/classroom"
	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/text/csvfile"
	"quartet/engine/text/textfile"
)

// DefaultParTime is how long a field is searched for its best script, unless the options say.
const DefaultParTime = 10 * time.Second

// Options says what to grade. Its paths are in the file system that Grade is given, except for Out.
type Options struct {
	// Fields are fields' files, or homework's.
	Fields []string
	// Given are more fields, which have been read already.
	Given FieldSet
	// Paths are scripts, folders and zips. By student there is exactly one, with the whole class's work.
	Paths   []string
	ParTime time.Duration
	// Printed, if set, is the file that the caller prints into. It is no script, even if it lies among them.
	Printed fs.FileInfo

	// ByStudent gives Marks, in place of Rows. ClassList and Out go with it, and may be empty.
	ByStudent bool
	ClassList string
	// Out is a folder on this machine's disk, for the gradebook and each student's feedback.
	Out string
	// Column is the title of the assignment in Canvas's class list that takes the marks. It may be empty.
	Column string
	// TakeOut has the digests of earlier downloads that were graded into Out by mistake.
	TakeOut []string
}

// Result has Rows, or else Marks.
type Result struct {
	Fields FieldSet
	Rows   []Row
	Marks  []Mark
	// Strays name what belongs to no student.
	Strays []string
	// Uploads are the paths of the files that were written for the course site.
	Uploads []string
}

// Table lays the rows or the marks out.
func (r Result) Table() csvfile.Table {
	if r.Marks != nil {
		return r.Fields.markTable(r.Marks)
	}
	return rowTable(r.Rows)
}

// Records is the table as values for JSON.
func (r Result) Records() any {
	if r.Marks != nil {
		return r.Fields.records(r.Marks)
	}
	return r.Rows
}

// Grade runs the scripts. If ctx ends first, it leaves any earlier results in Out as they were.
func Grade(ctx context.Context, fsys fs.FS, o Options, listener classroom.Listener) (Result, error) {
	if len(o.Fields)+len(o.Given) == 0 || len(o.Paths) == 0 || o.ByStudent && len(o.Paths) > 1 {
		return Result{}, errors.New("grading needs a field and some scripts, and by student these are one zip or folder")
	}
	set, err := readFields(fsys, o.Fields)
	if err != nil {
		return Result{}, err
	}
	j := job{Options: o, fsys: fsys, set: append(set, o.Given...), listener: listener}
	if o.ByStudent {
		return j.gradeStudents(ctx)
	}
	return j.gradeScripts(ctx)
}

// job is one call of Grade.
type job struct {
	Options
	fsys     fs.FS
	set      FieldSet
	listener classroom.Listener
}

func (j job) gradeStudents(ctx context.Context) (Result, error) {
	var kept markfolder.Summary
	caller := j.listener
	j.listener = caller.Keeping(&kept.Warnings)
	if err := j.set.check(); err != nil {
		return Result{}, err
	}
	class, err := handins.ReadClass(ctx, j.fsys, j.Paths[0], handins.Options{
		ClassList: j.ClassList, Except: j.set.names(), Out: j.Out,
		KeepNumbers: true, Wanted: mayBeScript, ZipsAsFolders: true,
	}, j.listener)
	if err != nil {
		return Result{}, err
	}
	form, err := j.uploadForm(class.List)
	if err != nil {
		return Result{}, err
	}
	var folder *markfolder.Folder
	if j.Out != "" {
		if folder, err = markfolder.Take(j.Out, j.set.purpose(), j.listener); err != nil {
			return Result{}, err
		}
		defer folder.Release()
		if err := folder.TakeOut(j.TakeOut); err != nil {
			return Result{}, err
		}
		if err := j.set.findPars(ctx, j.ParTime, j.listener); err != nil { // only the files in Out need par
			return Result{}, err
		}
	}
	entries, err := j.entries(folder, class)
	if err != nil {
		return Result{}, err
	}
	result := Result{Fields: j.set, Strays: class.Strays}
	for i, entry := range entries {
		result.Marks = append(result.Marks, j.set.markEntry(entry))
		j.listener.Count(classroom.Grading, i+1, len(entries))
		if ctx.Err() != nil {
			return Result{}, context.Cause(ctx)
		}
	}
	if folder == nil {
		return result, nil
	}
	for i, entry := range entries {
		folder.Settle(entry, result.Marks[i].markText())
	}
	if err := folder.KeepRecipe(j.recipe()); err != nil {
		return result, err
	}
	err = folder.Write(func() (err error) {
		if err := j.set.save(j.Out, result.Marks, result.Strays); err != nil {
			return err
		}
		result.Uploads, err = j.writeUpload(form, result.Marks, caller.Keeping(&kept.UploadWarnings))
		return err
	})
	if err != nil {
		return result, err
	}
	kept.Rows, kept.Full, kept.Fields = j.set.rowsOf(result.Marks), j.set.fullMarks(), j.set.kept()
	return result, folder.KeepSummary(kept, result.Uploads)
}

// entries returns the class, with their earlier work if there is a folder of marks.
func (j job) entries(folder *markfolder.Folder, class handins.Class) (entries []*markfolder.Entry, err error) {
	if folder != nil {
		return folder.Join(class, j.fsys, j.Paths[0], nil)
	}
	for _, student := range class.Students {
		entries = append(entries, &markfolder.Entry{Student: student})
	}
	return entries, nil
}

func (j job) gradeScripts(ctx context.Context) (Result, error) {
	scripts, err := j.collect(ctx)
	if err != nil {
		return Result{}, err
	}
	if err := j.set.findPars(ctx, j.ParTime, j.listener); err != nil {
		return Result{}, err
	}
	result := Result{Fields: j.set}
	for i, path := range scripts {
		var rows []Row
		if handins.IsZip(path) {
			rows, err = j.gradeZip(ctx, path)
		} else {
			rows, err = j.gradeFile(path), nil
		}
		j.listener.Count(classroom.Grading, i+1, len(scripts))
		switch {
		case ctx.Err() != nil:
			return Result{}, context.Cause(ctx)
		case err != nil && len(scripts) == 1:
			return Result{}, err
		case err != nil: // one student's zip must not cost the others their grades
			rows = j.set.rows(path, textfile.File{}, err)
		}
		result.Rows = append(result.Rows, rows...)
	}
	return result, nil
}

func (j job) gradeFile(path string) []Row {
	if info, err := fs.Stat(j.fsys, path); err == nil && !info.Mode().IsRegular() { // a pipe would hold up the whole class
		return j.set.rows(path, textfile.File{}, errors.New("this is a link to a folder, a folder that cannot be listed, or a device"))
	}
	file, err := textfile.OpenIn(j.fsys, path)
	return j.set.rows(path, file, err)
}

func (j job) gradeZip(ctx context.Context, path string) (rows []Row, err error) {
	notes, err := handins.EachFile(ctx, j.fsys, path, func(inner handins.File) {
		name := path + "/" + inner.Original
		if isReport(name) {
			j.warnOfReport(name)
			return
		}
		file, err := textfile.Read(name, bytes.NewReader(inner.Data))
		rows = append(rows, j.set.rows(name, file, err)...)
	})
	for _, note := range notes {
		j.listener.Warnf("%q: warning: %s", path, textfile.Plain(note))
	}
	if err == nil && rows == nil {
		err = textfile.File{Name: path}.Errorf(0, noScripts)
	}
	return rows, err
}
