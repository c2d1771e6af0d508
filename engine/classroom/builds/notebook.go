package builds

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
)

func isNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

// cellText is saved as one string, or as a list of lines.
type cellText string

func (c *cellText) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) != nil {
		return json.Unmarshal(data, (*string)(c))
	}
	*c = cellText(strings.Join(lines, ""))
	return nil
}

// These match what Jupyter understands and Python does not.
var (
	timerMagic = regexp.MustCompile(`(?m)^([ \t]*)%time[ \t]+`)
	lineMagic  = regexp.MustCompile(`(?m)^([ \t]*)(?:%[a-z]\w+(?:[ \t].*)?|![ \t]*[\w./].*)$`)
	cellMagic  = regexp.MustCompile(`^\s*%%(\w+)(.*)\n?`)
)

// openNotebooks puts each notebook's code in its place, and adds the files that it writes with %%writefile.
func openNotebooks(handedIn []handins.File) (files []handins.File, notes []string) {
	var written []handins.File
	for _, file := range handedIn {
		if isNotebook(file.Name) {
			code, made, err := readNotebook(file)
			if err != nil {
				notes = append(notes, fmt.Sprintf("%s is not a notebook that can be read: save it again in Jupyter", handins.Shorten(file.Name)))
				continue
			}
			file.Data, written = code, append(written, made...)
		}
		files = append(files, file)
	}
	for _, file := range slices.Backward(written) { // a later cell replaces an earlier one's file
		if !slices.ContainsFunc(files, func(other handins.File) bool { return other.Name == file.Name }) {
			files = append(files, file)
		}
	}
	return files, notes
}

func readNotebook(file handins.File) (code []byte, written []handins.File, err error) {
	var notebook struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source cellText
		}
	}
	if err := json.Unmarshal(bytes.TrimPrefix(file.Data, []byte("\ufeff")), &notebook); err != nil {
		return nil, nil, err
	}
	for _, cell := range notebook.Cells {
		if cell.Type != "code" {
			continue
		}
		text := string(cell.Source)
		if magic := cellMagic.FindStringSubmatch(text); magic != nil {
			text = text[len(magic[0]):]
			name := path.Join(path.Dir(file.Name), strings.TrimSpace(magic[2]))
			if magic[1] == "writefile" && fs.ValidPath(name) && isCode(name) {
				written = append(written, handins.File{Name: name, Data: []byte(text), Upload: file.Upload})
			}
			if magic[1] != "time" && magic[1] != "capture" { // the others do not run the cell as Python
				continue
			}
		}
		text = timerMagic.ReplaceAllString(text, "$1")
		code = fmt.Appendln(code, lineMagic.ReplaceAllString(text, "${1}pass"))
	}
	return code, written, nil
}
