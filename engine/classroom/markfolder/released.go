package markfolder

import (
	"encoding/csv"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
)

const indexFile = "index.html"

// ReleasedNote goes on the row of a student whose mark is all that an earlier release kept.
const ReleasedNote = "this mark is from an earlier version of Quartet, which kept no work; to mark it anew, grade its download again"

// readReleased makes a register for a folder that has none, from the results in it.
// The teacher's page comes first, since the gradebook may have been edited.
func readReleased(path string) (found register) {
	purpose, rows := readIndex(path)
	if purpose.Job == "" {
		purpose, rows = readGradebook(path)
	}
	outcomes, _ := fs.Glob(os.DirFS(path), "saved/*.json") // the pattern is well formed
	switch {
	case purpose.Job != "":
		found.Purpose = purpose
	case len(outcomes) > 0:
		found.Job = Bots
	case hasGames(path):
		found.Job = Tournament
	}
	for _, row := range rows {
		found.Entries = append(found.Entries, releasedEntry(purpose.Job, row))
	}
	return found
}

func hasGames(path string) bool {
	_, err := os.Stat(filepath.Join(path, roundrobin.GamesFile))
	return err == nil
}

func releasedEntry(job Job, row map[string]string) *Entry {
	notes, late := strings.CutPrefix(row["notes"]+"; ", "late; ")
	notes = strings.TrimSuffix(notes, "; ")
	entry := &Entry{Student: handins.Student{Name: row["student"], ID: row["id"]}}
	if strings.HasPrefix(notes, "nothing was handed in") {
		return entry
	}
	row["notes"] = notes
	entry.Student.HandedIn, entry.Student.Late = true, late || job == Bots && row["late"] != ""
	entry.Released, entry.Mark = row, row["total"]
	if job == Bots {
		entry.Mark = row["exam"]
	}
	return entry
}

var (
	pageTitle = regexp.MustCompile(`<title>(?:Grades: (.*)|Triangles: the class's marks) – Quartet</title>`)
	students  = regexp.MustCompile(`(?s)<table class="students">.*?<tbody>(.*?)</tbody>`)
	cellStart = regexp.MustCompile(`<t[hd]\b[^>]*>`)
	tag       = regexp.MustCompile(`<[^>]*>`)
)

// readIndex reads the teacher's page, with the gradebook's names for the columns. Students' text is escaped there, and so holds no tag.
func readIndex(path string) (Purpose, []map[string]string) {
	data, _ := os.ReadFile(filepath.Join(path, indexFile)) // a page that cannot be read tells nothing
	return parseIndex(string(data))
}

func parseIndex(page string) (purpose Purpose, rows []map[string]string) {
	title, table := pageTitle.FindStringSubmatch(page), students.FindStringSubmatch(page)
	if title == nil || table == nil {
		return purpose, nil
	}
	purpose.Job = Bots
	columns := []string{"student", "exam", "status", "id", "language", "notes"}
	if title[1] != "" {
		purpose = Purpose{Scripts, strings.Split(html.UnescapeString(title[1]), ", ")}
		columns = slices.Concat([]string{"student", "id"}, purpose.Stems, []string{"total", "notes"})
	}
	for _, line := range strings.Split(table[1], "<tr>")[1:] {
		cells := cellStart.Split(strings.ReplaceAll(line, "</div><div>", "; "), -1)[1:]
		if len(cells) != len(columns) {
			return Purpose{}, nil
		}
		row := map[string]string{}
		for i, cell := range cells {
			if text := strings.TrimSpace(html.UnescapeString(tag.ReplaceAllString(cell, ""))); text != "–" {
				row[strings.ToLower(columns[i])] = text
			}
		}
		if status, late := strings.CutSuffix(row["status"], ", late"); late {
			row["status"], row["late"] = status, "late"
		}
		rows = append(rows, row)
	}
	return purpose, rows
}

func readGradebook(path string) (Purpose, []map[string]string) {
	file, _ := textfile.Open(filepath.Join(path, "grades.csv")) // one that cannot be read tells nothing
	return parseGradebook(file.Text)
}

// parseGradebook takes the separators that a spreadsheet may have saved it with.
func parseGradebook(text string) (purpose Purpose, rows []map[string]string) {
	rest, ours := strings.CutPrefix(text, "student")
	if !ours || strings.IndexAny(rest, ",;\t") != 0 {
		return purpose, nil
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = rune(rest[0]), -1, true
	records, err := reader.ReadAll()
	if err != nil || records[0][1] != "id" {
		return purpose, nil
	}
	header := records[0]
	if total := slices.Index(header, "total"); total > 2 {
		purpose = Purpose{Scripts, header[2:total]}
	} else if slices.Contains(header, "exam") && slices.Contains(header, "status") {
		purpose.Job = Bots
	} else {
		return purpose, nil
	}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, cell := range record[:min(len(record), len(header))] {
			row[strings.ToLower(header[i])] = strings.TrimPrefix(cell, "'")
		}
		if row["id"] != "" {
			rows = append(rows, row)
		}
	}
	return purpose, rows
}
