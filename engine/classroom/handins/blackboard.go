package handins

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	blackboardName = regexp.MustCompile(`(?s)^(.+?_.+?)_(?i:attempt|versuch|intento|tentative|tentativa|poging)_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)
	// receiptName matches a receipt's first line, "Name: Student One (s101)", in any language.
	receiptName = regexp.MustCompile(`^[^:\n]*:\s*([^\n]*) \(([^()\n]+)\)\s*(\n|$)`)
)

// blackboardLabel leaves the assignment's title in front of the id, since either may hold underscores.
func blackboardLabel(name string) (label, bool) {
	match := blackboardName.FindStringSubmatch(name)
	if match == nil {
		return label{}, false
	}
	attempt, _ := strconv.ParseInt(strings.ReplaceAll(match[2], "-", ""), 10, 64) // fourteen digits always fit
	return label{name: match[1], id: match[1], attempt: attempt, when: match[2], rest: match[3], receipt: match[3] == ""}, true
}

// blackboardReader takes names and ids from the receipts. Without one, the id is what follows the title.
func blackboardReader(children []*child) reader {
	receipts := map[string]Student{}
	var title, shared string
	for _, c := range children {
		l, fits := blackboardLabel(c.name)
		if !fits {
			continue
		}
		shared = commonPrefix(cmp.Or(shared, l.id), l.id)
		if !l.receipt {
			continue
		}
		if student, found := readReceipt(c.entries[0]); found && strings.HasSuffix(l.id, "_"+student.ID) {
			receipts[l.id] = student
			title = strings.TrimSuffix(l.id, student.ID)
		}
	}
	title = cmp.Or(title, shared[:strings.LastIndex(shared, "_")+1])
	return func(c *child) []label {
		l, fits := blackboardLabel(c.name)
		if !fits {
			return nil
		}
		student := receipts[l.id]
		l.name, l.id = student.Name, cmp.Or(student.ID, strings.TrimPrefix(l.id, title), l.id)
		return []label{l}
	}
}

func readReceipt(e entry) (student Student, found bool) {
	if e.open == nil || e.fault != "" || e.size > MaxFileBytes {
		return Student{}, false
	}
	data, _ := e.read() // a damaged receipt is as good as none
	match := receiptName.FindStringSubmatch(norm.NFC.String(string(data)))
	if match == nil {
		return Student{}, false
	}
	return Student{Name: strings.ToValidUTF8(match[1], "\ufffd"), ID: match[2]}, true
}

func commonPrefix(a, b string) string {
	length := 0
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return a[:length]
}
