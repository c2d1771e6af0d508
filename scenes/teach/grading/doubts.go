package grading

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/classroom/markfolder"
	"quartet/engine/text/wording"
)

// doubts are the signs that the wrong download, class list or homework has been chosen. Grade asks before it goes on.
func (s *setup) doubts() []string {
	if !s.surveyed() {
		return nil
	}
	return slices.DeleteFunc([]string{s.doubtOfWork(), s.doubtOfList()}, func(doubt string) bool { return doubt == "" })
}

func (s *setup) doubtOfWork() string {
	if seems := s.survey.Job(); seems != s.recipe.Job && s.survey.Scripts+s.survey.Bots > 0 {
		return fmt.Sprintf("This download looks like %s, and would be graded as %s.", workOf(seems), workOf(s.recipe.Job))
	}
	if s.recipe.Job != markfolder.Scripts || len(s.recipe.Fields) == 0 {
		return ""
	}
	var ticked []string
	for _, field := range s.recipe.Fields {
		ticked = append(ticked, field.Stem)
	}
	all := s.stems()
	isNamed := func(stem string) bool { return s.survey.Names(stem, all) }
	if slices.ContainsFunc(ticked, isNamed) {
		return ""
	}
	doubt := "No file in this download is named for " + strings.Join(ticked, " or ") + "."
	if other := slices.IndexFunc(all, isNamed); other >= 0 {
		doubt += " It seems to be the work for " + all[other] + "."
	}
	return doubt
}

func (s *setup) doubtOfList() string {
	from, list := s.survey.Site, s.survey.ListSite
	switch {
	case from != handins.ByHand && from != handins.AnonymousCanvas && list != handins.ByHand && from != list:
		return fmt.Sprintf("The download is from %v and the class list from %v, where the same ids are other people's.", from, list)
	case 2*s.survey.Unlisted > s.survey.HandedIn:
		return fmt.Sprintf("The class list lacks %d of the %s who handed in. Is it this course's?", s.survey.Unlisted, wording.Count(s.survey.HandedIn, "student"))
	}
	return ""
}
