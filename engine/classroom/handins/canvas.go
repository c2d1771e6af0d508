package handins

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	canvasTyped     = regexp.MustCompile(`(?s)^(.*?)(_(?i:late))?_(\d+)_(?:text|link)\.html$`)
	canvasAnonymous = regexp.MustCompile(`(?s)^(LATE_)?(anon_[[:alnum:]]{5})_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	digits          = regexp.MustCompile(`^\d+$`)
	resubmitted     = regexp.MustCompile(`(?s)^(.+)-[1-9]\d?$`)
	// dated matches a date with underscores, whose numbers would pass for Canvas's two ids.
	dated = regexp.MustCompile(`^(20\d\d_[01]?\d_[0-3]?\d|[0-3]?\d_[0-3]?\d_20\d\d)([-_. T]|$)`)
)

func anonymousLabel(name string) (label, bool) {
	match := canvasAnonymous.FindStringSubmatch(name)
	if match == nil {
		return label{}, false
	}
	upload, _ := strconv.ParseUint(match[3], 10, 64) // too long a number counts as the newest
	return label{name: match[2], id: match[2], late: match[1] != "", upload: upload, rest: match[4], typed: match[4] == ""}, true
}

func canvasLabel(name string) (label, bool) {
	labels := canvasLabels(name)
	if labels == nil {
		return label{}, false
	}
	return labels[0], true
}

// canvasReader settles each name that can be read two ways by the ids on the class list, or else by the names that cannot.
func canvasReader(children []*child, listed map[string]bool) reader {
	habits := canvasHabits{nameOf: map[string]string{}}
	for _, c := range children {
		if labels := canvasLabels(c.name); len(labels) == 1 {
			habits.learn(labels[0])
		}
	}
	return func(c *child) []label {
		labels := canvasLabels(c.name)
		onList := slices.DeleteFunc(slices.Clone(labels), func(l label) bool { return !listed[l.id] })
		if len(onList) > 0 {
			labels = onList
		}
		if len(labels) < 2 {
			return labels
		}
		best, sure := habits.likeliest(labels)
		if !sure {
			best.note = fmt.Sprintf("the numbers in %s can be read two ways; %s was taken for the id", Shorten(c.name), best.id)
		}
		return []label{best}
	}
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
		dateFollows := labels != nil && dated.MatchString(strings.Join(pieces[i+1:], "_"))
		if dateFollows || dated.MatchString(strings.Join(pieces[i:], "_")) {
			break // the ids would have come before it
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
