package timeline

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/text/textfile"
)

// escape writes a value for a link. It leaves the marks that moves and terms are full of, which a fragment may hold.
func escape(value string) string {
	var escaped strings.Builder
	escaped.Grow(len(value))
	for _, char := range []byte(value) {
		switch {
		case char >= ',' && char <= ';', char >= 'a' && char <= 'z', char >= 'A' && char <= 'Z': // digits lie among , - . / : ;
			escaped.WriteByte(char)
		case char == ' ':
			escaped.WriteByte('+')
		default:
			const hex = "0123456789ABCDEF"
			escaped.Write([]byte{'%', hex[char>>4], hex[char&15]})
		}
	}
	return escaped.String()
}

// Fragment returns what follows the # in a link to a record's line 0.
func (r Record) Fragment() string {
	var pairs []string
	add := func(key, value string) {
		if value != "" {
			pairs = append(pairs, key+"="+escape(value))
		}
	}
	add("game", r.Kind)
	add("tab", r.Tab)
	add("title", r.Title)
	for _, term := range slices.Sorted(maps.Keys(r.Terms)) {
		add(term, r.Terms[term])
	}
	if r.Seed != 0 {
		add("seed", strconv.FormatUint(r.Seed, 10))
	}
	if r.Seats != [2]Seat{} && r.Seats != [2]Seat{Person, Person} {
		add("seats", string(r.Seats[0]+","+r.Seats[1]))
	}
	add("name1", r.Names[0])
	add("name2", r.Names[1])
	if r.Place != nil {
		add("at", strconv.Itoa(r.Place.Moves))
	}
	add("moves", r.Moves)

	// Mail and chat programs take punctuation at the end of an address to be the sentence's.
	fragment := strings.Join(pairs, "&")
	if last := len(fragment) - 1; last >= 0 && strings.ContainsRune(".,;:", rune(fragment[last])) {
		return fmt.Sprintf("%s%%%02X", fragment[:last], fragment[last])
	}
	return fragment
}

// Link holds a link's values by key, still escaped, so that a key which nobody asks for can do no harm.
type Link map[string]string

// BareLink takes off what may be around a link in a file or a message: a Windows shortcut, brackets, quotes and space.
func BareLink(text string) string {
	if rest, isShortcut := strings.CutPrefix(text, "[InternetShortcut]"); isShortcut {
		_, rest, _ = strings.Cut(rest, "\nURL=")
		text, _, _ = strings.Cut(rest, "\n")
	}
	return strings.Trim(text, " \t\r\n<>\"")
}

// ParseLink reads a whole address, or only what follows its #.
func ParseLink(text string) Link {
	if _, fragment, whole := strings.Cut(text, "#"); whole {
		text = fragment
	}
	link := Link{}
	for pair := range strings.SplitSeq(strings.TrimSpace(text), "&") { // url.ParseQuery would refuse the semicolons
		if key, value, paired := strings.Cut(pair, "="); paired {
			link[key] = value
		}
	}
	return link
}

// Has reports whether the link has any of the keys.
func (l Link) Has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { _, has := l[key]; return has })
}

// Values returns those of the keys that the link has, unescaped.
func (l Link) Values(keys ...string) (Terms, error) {
	values := Terms{}
	for _, key := range keys {
		if err := textfile.CheckDecoded(l[key]); err != nil {
			return nil, fmt.Errorf("its %s %w", key, err)
		}
		value, err := url.QueryUnescape(l[key])
		if err != nil {
			return nil, fmt.Errorf("its %s has an %w", key, err)
		}
		if value != "" {
			values[key] = value
		}
	}
	return values, nil
}

// Record reads what Fragment wrote, with the given terms. Any other key is ignored.
func (l Link) Record(terms ...string) (Record, error) {
	values, err := l.Values("game", "tab", "title", "seed", "seats", "name1", "name2", "at", "moves")
	if err != nil {
		return Record{}, err
	}
	record := Record{Moves: values["moves"], Tab: values["tab"], Label: Label{
		Kind: values["game"], Title: Caption(values["title"], LongestTitle), Origin: Linked,
		Names: [2]string{Caption(values["name1"], LongestName+4), Caption(values["name2"], LongestName+4)}, // a computer's may be longer
	}}
	first, second, _ := strings.Cut(values["seats"], ",")
	record.Seats = [2]Seat{Seat(first), Seat(second)}

	var seedErr, placeErr error
	if seed, given := values["seed"]; given {
		record.Seed, seedErr = wholeNumber("seed", seed, 64)
	}
	if at, given := values["at"]; given {
		var moves uint64
		moves, placeErr = wholeNumber("at", at, 31)
		record.Place = &Place{Moves: int(moves)}
	}
	record.Terms, err = l.Values(terms...)
	return record, errors.Join(err, seedErr, placeErr)
}

func wholeNumber(key, text string, bits int) (uint64, error) {
	number, err := strconv.ParseUint(text, 10, bits)
	if err != nil {
		return 0, fmt.Errorf("its %s, %s, is not a whole number", key, textfile.Quote(text))
	}
	return number, nil
}
