package grading

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// offerUpload saves the files for the course site, once the teacher has seen which marks there they would replace.
func (m *marksPage) offerUpload() {
	files := m.marks.Uploads
	about := "Save upload.csv, and import it into your course site's gradebook."
	switch {
	case len(files) == 0:
		files = []string{"grades.csv"}
		about = "There is a file to upload only with a class list from Canvas or Moodle. For any other gradebook, grades.csv has every mark."
	case slices.Contains(files, "feedback.zip"):
		about = "Moodle takes upload.csv as its grading worksheet, and feedback.zip as its feedback files."
	}
	caution := ""
	if slices.Contains(files, "upload.csv") {
		caution = "It can replace or clear a mark that you typed on the site. Only those in the class list, as you downloaded it, are known here."
	}
	if m.marks.Unfinished {
		caution += " The last grading did not finish, so these are the marks from before it."
	}
	var buttons []ui.Button
	for _, name := range files {
		path := filepath.Join(m.marks.Path, name)
		save := func() { m.env.SaveFile(m.title()+"-"+name, copyOf(path)) }
		buttons = append(buttons, ui.Button{Label: "Save " + name, OnTap: save})
	}
	body := layout.Column(warningList(m.marks.UploadWarnings), layout.Text(about, ui.Body), layout.Text(strings.TrimSpace(caution), ui.Note))
	dialog := m.dialog("Return the marks", 640, func() layout.Part { return body })
	dialog.Actions = func() []ui.Button { return buttons }
}

func copyOf(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		data, err := os.ReadFile(path)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
}
