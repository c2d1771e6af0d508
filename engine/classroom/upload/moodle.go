package upload

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// feedbackHeading matches the column of the teacher's comments. Moodle saves any change to those, even an apostrophe.
var feedbackHeading = regexp.MustCompile(`(?i)feedback|[ck]omm?ent`)

func moodleForm(list handins.List) Form {
	f := Form{list: list, column: list.Column(handins.GradeHeadings...)}
	for column := range list.Header {
		f.kept = append(f.kept, column)
	}
	maximum := list.Column(handins.MaximumHeadings...)
	f.maximum = func(row handins.ListRow) string { return cell(row.Cells, maximum) }
	switch {
	case f.column < 0:
		f.unfit = "no column is headed Grade in English, German, Spanish, French or Portuguese; download the worksheet in one of those"
	case maximum < 0:
		f.unfit = "no column is headed Maximum Grade; have the assignment graded in points and not on a scale, and download the worksheet again"
	}
	return f
}

func (f Form) moodleRecords(marks map[string]Mark, full int) ([][]string, error) {
	records := [][]string{f.copied(f.list.Header)}
	for _, row := range f.list.Rows {
		if row.ID == "" {
			continue
		}
		grade, err := f.grade(row, marks[row.ID], full)
		if err != nil {
			return nil, err
		}
		record := f.copied(row.Cells)
		record[f.column] = grade
		records = append(records, record)
	}
	return records, nil
}

// notInFolder has what a folder's name cannot hold, and the underscore, at which Moodle splits it to find the id.
var notInFolder = regexp.MustCompile(`[_<>:"/\\|?*\p{C}]+`)

// WriteFeedback packs the students' pages for Moodle, and does nothing for any other site. It is a part of Write.
func (f Form) WriteFeedback(folder string, all []Mark) error {
	if f.list.Site != handins.Moodle {
		return nil
	}
	marks := byID(all)
	return textfile.Replace(filepath.Join(folder, feedbackFile), func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, row := range f.list.Rows {
			mark, found := marks[row.ID]
			if !found {
				continue
			}
			page, err := os.ReadFile(filepath.Join(folder, mark.Page))
			if err != nil {
				return err
			}
			name := strings.TrimLeft(notInFolder.ReplaceAllString(row.Name, " "), ". ")
			own := fmt.Sprintf("%s_%s_assignfeedback_file", cmp.Or(name, "Participant"), notInFolder.ReplaceAllString(row.ID, " "))
			file, err := archive.CreateHeader(&zip.FileHeader{Name: own + "/feedback.html", Method: zip.Deflate, Modified: time.Now()})
			if err != nil {
				return err
			}
			if _, err := file.Write(page); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}
