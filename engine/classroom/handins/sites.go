package handins

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// label is what a course site wrote into the name of a file or folder.
type label struct {
	name, id string
	late     bool
	upload   uint64
	// rest is the student's own name for the file, and empty for a folder that the site made.
	rest string
	// typed is set for text or a link that was entered on the site, in place of a file.
	typed bool
}

var (
	moodleName      = regexp.MustCompile(`(?s)^(.*?)_(\d+)_assignsubmission_([a-z]+)_?(.*)$`)
	canvasTyped     = regexp.MustCompile(`(?s)^(.*?)(_(?i:late))?_(\d+)_(?:text|link)\.html$`)
	canvasAnonymous = regexp.MustCompile(`(?s)^(LATE_)?(anon_[[:alnum:]]{5})_(\d+)_(.+)$`)
	digits          = regexp.MustCompile(`^\d+$`)
	resubmitted     = regexp.MustCompile(`(?s)^(.+)-[1-9]\d?$`)
)

func moodleLabel(name string) (label, bool) {
	if !strings.Contains(name, "_assignsubmission_") {
		return label{}, false
	}
	match := moodleName.FindStringSubmatch(name)
	if match == nil {
		return label{}, false
	}
	return label{name: match[1], id: match[2], typed: match[3] != "file", rest: match[4]}, true
}

// canvasLabels returns each way to read a name as Canvas's, since names of students and of files can hold numbers too.
func canvasLabels(name string) []label {
	var labels []label
	const mostPieces = 32 // the ids come early, and a hostile name must not cost more
	pieces := strings.SplitN(name, "_", mostPieces)
	for i := 1; i+2 < len(pieces); i++ {
		upload, err := strconv.ParseUint(pieces[i+1], 10, 64)
		rest := strings.Join(pieces[i+2:], "_")
		if err != nil || !digits.MatchString(pieces[i]) || rest == "" {
			continue
		}
		if i > 1 && strings.EqualFold(pieces[i-1], "late") {
			late := label{name: strings.Join(pieces[:i-1], "_"), id: pieces[i], late: true, upload: upload, rest: rest}
			if labels == nil {
				return []label{late}
			}
			labels = append(labels, late)
			continue
		}
		labels = append(labels, label{name: strings.Join(pieces[:i], "_"), id: pieces[i], upload: upload, rest: rest})
	}
	if match := canvasTyped.FindStringSubmatch(name); match != nil && labels == nil {
		return []label{{name: match[1], late: match[2] != "", id: match[3], typed: true}}
	}
	if match := canvasAnonymous.FindStringSubmatch(name); match != nil && labels == nil {
		upload, _ := strconv.ParseUint(match[3], 10, 64) // too long a number counts as the newest
		return []label{{name: match[2], id: match[2], late: match[1] != "", upload: upload, rest: match[4]}}
	}
	return labels
}

// canvasHabits is what the names with only one reading show of a download.
type canvasHabits struct {
	nameOf                 map[string]string
	idDigits, uploadDigits int
}

func (h *canvasHabits) learn(l label) {
	h.nameOf[l.id] = l.name
	if !l.typed {
		h.idDigits, h.uploadDigits = len(l.id), digitsIn(l.upload)
	}
}

// likeliest picks the reading that is most like the rest of the download, and the first among equals.
func (h *canvasHabits) likeliest(labels []label) (best label, sure bool) {
	for _, l := range labels {
		if name, known := h.nameOf[l.id]; known && name == l.name {
			return l, true
		}
	}
	return slices.MinFunc(labels, func(a, b label) int { return cmp.Compare(h.oddness(a), h.oddness(b)) }), false
}

func (h *canvasHabits) oddness(l label) int {
	if h.idDigits == 0 { // with nothing to go by, a short number is part of a name, as in team_7
		return max(0, 3-len(l.id)) + max(0, 3-digitsIn(l.upload))
	}
	distance := func(a, b int) int { return max(a-b, b-a) }
	return distance(len(l.id), h.idDigits) + distance(digitsIn(l.upload), h.uploadDigits)
}

func digitsIn(n uint64) int { return len(strconv.FormatUint(n, 10)) }

// FirstName undoes the number that Canvas adds to a name that was uploaded before: Bot-1.java was Bot.java.
func FirstName(name string) string {
	extension := path.Ext(name)
	if match := resubmitted.FindStringSubmatch(strings.TrimSuffix(name, extension)); match != nil {
		return match[1] + extension
	}
	return name
}
