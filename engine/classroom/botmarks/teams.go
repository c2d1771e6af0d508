package botmarks

// shareInTeams gives all of a team the outcome of its first member, since a bot that uses chance scores
// differently at each sitting.
func (g *grader) shareInTeams(candidates []*candidate) error {
	type work struct{ team, fingerprint string }
	first := map[work]*Mark{}
	for _, c := range candidates {
		if c.mark.Team == "" || c.mark.Status == NotGraded {
			continue
		}
		key := work{c.mark.Team, c.project.Fingerprint()}
		if first[key] == nil {
			first[key] = c.mark
		}
		if first[key].Status == c.mark.Status && first[key].Result.Mark == c.mark.Result.Mark {
			continue
		}
		c.mark.Outcome = first[key].Outcome
		if err := g.save(c.mark.Student, c.project, c.mark.Outcome); err != nil {
			return err
		}
	}
	return nil
}
