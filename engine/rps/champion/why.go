package champion

import "fmt"

// Why implements rps.Explainer. The judges weigh hundreds of predictors; it names the most successful
// plain one that agrees with their verdict.
func (c *Champion) Why() string {
	if c.gambled {
		return "It saw no pattern that it could trust, so it played at random."
	}
	const recent, plainerBy = 2, 0.5 // a panel's index, and by how much a later predictor must do better
	expected, pattern := step(1, c.move), ""
	var most float32
	// better reports whether a guess, at the given level, agrees with the verdict and has the best record so far.
	better := func(guess, turn int) bool {
		net := c.panels[recent].records[guess].payoffs()[turn]
		if (int(c.guesses[guess])+turn)%3 != c.move || net <= most+plainerBy {
			return false
		}
		most = net
		return true
	}
	for i, counter := range c.counters {
		if counter.player == them && counter.counts[counter.situation].total() > 0 && better(guessesPerCounter*i, 1) {
			pattern = counter.describe(&c.history, expected)
		}
	}
	if distance, length := c.matchers[them].longest(reaches[0]); length > 1 && better(guessesPerCounter*len(c.counters), 1) {
		pattern = fmt.Sprintf("Your last %d moves repeat those of %d rounds earlier", length, distance)
	}
	for i, counter := range c.counters {
		if counter.player == us && counter.counts[counter.situation].total() > 0 && better(guessesPerCounter*i, 2) {
			pattern = fmt.Sprintf("You seem to be reading its habits, which pointed to %s", moveName(int(c.guesses[guessesPerCounter*i])))
		}
	}
	if pattern == "" {
		pattern = "Several faint patterns agreed"
	}
	return fmt.Sprintf("%s, so it expected %s.", pattern, moveName(expected))
}
