package handins

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// enrolment gives out work to the places on a class list.
type enrolment struct {
	index
	list  List
	all   []Student
	taken []bool
}

// enrol returns everyone on the list, in its order and under its names, and then the others who handed in.
// Work is matched by id. A folder that was made by hand may also be matched by name, if only one student has it.
func enrol(list List, handedIn []Student) []Student {
	class := list.students
	if len(class) == 0 {
		return handedIn
	}
	e := enrolment{index: newIndex(class), list: list, all: slices.Clone(class), taken: make([]bool, len(class))}
	var fromMoodle, rest []Student
	for _, work := range handedIn {
		if work.site == Moodle {
			fromMoodle = append(fromMoodle, work)
		} else {
			rest = append(rest, work)
		}
	}
	e.placeMoodle(fromMoodle)
	// The surest kind of match goes first, so that a guess never takes a place from it.
	for _, match := range []func(Student) []int{e.withID, e.withLikeID, e.namedByFolder} {
		var unmatched []Student
		for _, work := range rest {
			places := match(work)
			if len(places) != 1 || e.taken[places[0]] {
				unmatched = append(unmatched, work)
				continue
			}
			e.give(places[0], work)
		}
		rest = unmatched
	}
	for _, work := range rest {
		e.leaveOver(work)
	}
	return e.all
}

func (e *enrolment) give(place int, work Student) {
	listed := e.list.students[place]
	work.Notes = slices.Clone(work.Notes)
	work.Late = work.Late || listed.listedLate
	if work.site == Canvas && listed.Name != listed.ID && !couldSpell(work.Name, listed.Name) {
		work.notef("handed in as %s: if that is a group, Canvas names only this member, and the others need the same mark", Shorten(work.Name))
	}
	work.Name, work.ID, work.listed = listed.Name, listed.ID, true
	e.all[place], e.taken[place] = work, true
}

const unlistedNote, unmatchedNote = "not on the class list", "not matched to the class list"

// NoteListed corrects the notes of work that was kept from a run with another class list.
func (s *Student) NoteListed(listed bool) {
	isOnListing := func(note string) bool { return note == unlistedNote || strings.HasPrefix(note, unmatchedNote) }
	s.Notes = slices.Clone(s.Notes)
	if listed {
		s.Notes = slices.DeleteFunc(s.Notes, isOnListing)
	} else if !slices.ContainsFunc(s.Notes, isOnListing) {
		s.notef(unlistedNote)
	}
}

// leaveOver gives work a row of its own, under an id that nobody on the list has.
func (e *enrolment) leaveOver(work Student) {
	work.Notes = slices.Clone(work.Notes)
	var ids []string
	for _, place := range e.named(work.Name) {
		ids = append(ids, e.list.students[place].ID)
	}
	if len(ids) > 0 {
		work.notef("%s, where this name has the id %s", unmatchedNote, strings.Join(ids, " or "))
	} else {
		work.notef(unlistedNote)
	}
	for e.withID(work) != nil {
		work.ID = work.Name + "_" + work.ID
	}
	e.all = append(e.all, work)
}

// placeOf goes by the id alone.
func (x index) placeOf(work Student) (place int, found bool) {
	places := x.withID(work)
	if places == nil {
		places = x.withLikeID(work)
	}
	if len(places) != 1 {
		return 0, false
	}
	return places[0], true
}

// couldSpell reports whether Canvas may have made a label by running the words of a name together, or some of them.
func couldSpell(label, name string) bool {
	left, words := squash(label), Words(name)
	slices.SortFunc(words, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	unused := 0
	for _, word := range words {
		if !strings.Contains(left, word) {
			unused++
		}
		left = strings.Replace(left, word, "", 1)
	}
	return left == "" || unused == 0
}

func squash(name string) string { return strings.Join(Words(name), "") }

// index finds places in a class list.
type index struct{ byID, byLikeID, byName map[string][]int }

func newIndex(class []Student) index {
	x := index{map[string][]int{}, map[string][]int{}, map[string][]int{}}
	for place, s := range class {
		x.byID[s.ID] = append(x.byID[s.ID], place)
		x.byLikeID[likeID(s.ID)] = append(x.byLikeID[likeID(s.ID)], place)
		for _, spelling := range spellings(s.Name) {
			x.byName[spelling] = append(x.byName[spelling], place)
		}
	}
	return x
}

func (x index) withID(work Student) []int     { return x.byID[work.ID] }
func (x index) withLikeID(work Student) []int { return x.byLikeID[likeID(work.ID)] }
func (x index) named(name string) []int       { return x.byName[squash(name)] }

func (x index) namedByFolder(work Student) []int {
	if work.site != ByHand {
		return nil
	}
	return x.named(work.Name)
}

// likeID forgives case, the zeros that a spreadsheet drops, and the dots that some put between thousands.
func likeID(id string) string {
	if dotted.MatchString(id) {
		id = strings.ReplaceAll(id, ".", "")
	}
	return strings.ToLower(strings.TrimLeft(id, "0"))
}

var dotted = regexp.MustCompile(`^\d{1,3}(\.\d{3})+$`)

// spellings runs a name's words together, starting from each in turn, since the family name may come first or last.
func spellings(name string) []string {
	const mostWords = 12
	parts := Words(name)
	var all []string
	for first := range min(len(parts), mostWords) {
		all = append(all, strings.Join(slices.Concat(parts[first:], parts[:first]), ""))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func sortByName(students []Student) {
	keys := map[string]string{}
	for _, s := range students {
		keys[s.ID] = strings.Join(Words(s.Name), " ")
	}
	slices.SortFunc(students, func(a, b Student) int {
		return cmp.Or(cmp.Compare(keys[a.ID], keys[b.ID]), cmp.Compare(a.ID, b.ID))
	})
}
