package handins

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quartet/engine/text/textfile"
)

var gradescopeFolder = regexp.MustCompile(`^submission_(\d+)$`)

// gradescopeIndex returns the file that says whose each folder is, or nil.
func gradescopeIndex(children []*child) *entry {
	if !slices.ContainsFunc(children, func(c *child) bool { return gradescopeFolder.MatchString(c.name) }) {
		return nil
	}
	for _, c := range children {
		if c.name == "submission_metadata.yml" && !c.folder {
			return &c.entries[0]
		}
	}
	return nil
}

type gradescopeSubmission struct {
	Submitters []struct {
		Name  string `yaml:":name"`
		SID   string `yaml:":sid"`
		Email string `yaml:":email"`
	} `yaml:":submitters"`
}

// gradescopeReader gives a folder to each of its submitters.
func gradescopeReader(index *entry) (reader, error) {
	submissions, err := readGradescopeIndex(index)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read, so nobody's work is known (%s); export the submissions again",
			index.original, textfile.Plain(Shorten(err.Error())))
	}
	return func(c *child) (labels []label) {
		match := gradescopeFolder.FindStringSubmatch(c.name)
		if match == nil || !c.folder {
			return nil
		}
		number, _ := strconv.ParseInt(match[1], 10, 64) // too long a number counts as the newest
		for _, who := range submissions[c.name].Submitters {
			id := cmp.Or(strings.TrimSpace(who.SID), who.Email, who.Name, c.name)
			labels = append(labels, label{name: who.Name, id: id, attempt: number, when: c.name})
		}
		if labels == nil {
			return []label{{id: c.name, note: "submission_metadata.yml does not say whose this is"}}
		}
		return labels
	}, nil
}

func readGradescopeIndex(index *entry) (submissions map[string]gradescopeSubmission, err error) {
	switch {
	case index.fault != "":
		return nil, errors.New(index.fault)
	case index.size > maxArchiveBytes:
		return nil, fmt.Errorf("it is over %d MB", maxArchiveBytes>>20)
	}
	data, err := index.read()
	if err != nil {
		return nil, cause(err)
	}
	err = yaml.Unmarshal(data, &submissions)
	return submissions, err
}
