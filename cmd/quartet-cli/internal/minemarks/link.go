package minemarks

import (
	"strings"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// LinkIn returns the link that a file holds, if it is one to a field, as the window's homework is.
func LinkIn(file textfile.File) (link timeline.Link, isLink bool) {
	text := timeline.BareLink(file.Text)
	if strings.Contains(text, "\n") {
		return nil, false
	}
	link = timeline.ParseLink(text)
	return link, link.Has("field")
}

// FieldOf returns a link's field, and the stem under which the window saves its scripts, if it has one.
func FieldOf(file textfile.File, link timeline.Link) (field *mines.Field, stem string, err error) {
	const mend = "save the homework again, or copy all of its link"
	values, err := link.Values("game", "field", "name")
	if err != nil {
		return nil, "", file.Errorf(1, "the link is damaged, since %v; %s", err, mend)
	}
	field, err = mines.ParseField(textfile.New(file.Name, strings.ReplaceAll(values["field"], "/", "\n")))
	// The name comes last, and what is left of a field that was cut may well be another field.
	if err != nil || values["game"] == "homework" && values["name"] == "" {
		return nil, "", file.Errorf(1, "the link is cut short or its field is damaged; %s", mend)
	}
	return field, values["name"], nil
}
