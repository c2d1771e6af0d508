package handins

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// enrol returns everyone on the list, in its order and under its names, and then the others who handed in.
// Work is matched by id. A folder that was made by hand may also be matched by name, if only one student has it.
func enrol(class, handedIn []Student) []Student {
	all := slices.Clone(class)
	if len(class) == 0 {
		return append(all, handedIn...)
	}
	list := newIndex(class)
	taken := make([]bool, len(class))
	rest := handedIn
	// The surest kind of match goes first, so that a guess never takes a place from it.
	for _, match := range []func(Student) []int{list.withID, list.withLikeID, list.namedByFolder} {
		var unmatched []Student
		for _, work := range rest {
			places := match(work)
			if len(places) != 1 || taken[places[0]] {
				unmatched = append(unmatched, work)
				continue
			}
			place := places[0]
			work.Name, work.ID, work.byHand = class[place].Name, class[place].ID, false
			all[place], taken[place] = work, true
		}
		rest = unmatched
	}
	for _, work := range rest {
		work.Notes = slices.Clone(work.Notes)
		var ids []string
		for _, place := range list.named(work.Name) {
			ids = append(ids, class[place].ID)
		}
		if len(ids) > 0 {
			work.notef("not matched to the class list, where this name has the id %s", strings.Join(ids, " or "))
		} else {
			work.notef("not on the class list")
		}
		all = append(all, work)
	}
	return all
}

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
func (x index) named(name string) []int       { return x.byName[strings.Join(Words(name), "")] }

func (x index) namedByFolder(work Student) []int {
	if !work.byHand {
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
