package champion

import "fmt"

// Why implements rps.Explainer. The judges weigh hundreds of predictors; it names the most successful
// plain one that agrees with their verdict.
func (c *Champion) Why() string {
	if c.gambled {
		return "It saw no pattern that it could trust, so it played at random."
	}
	const recent = 2      // the panel whose records are compared
	const plainerBy = 0.5 // how much better a later, less plain predictor must do
	expected := step(1, c.move)
	pattern := func() string { return "Several faint patterns agreed" }
	var most float32
	// consider takes a guess's pattern if, at that level of second-guessing, it agrees and has the best record so far.
	consider := func(guess, turn int, its func() string) {
		net := c.panels[recent].records[guess].payoffs()[turn]
		if (int(c.guesses[guess])+turn)%3 == c.move && net > most+plainerBy {
			most, pattern = net, its
		}
	}
	for i, counter := range c.counters {
		if counter.hasWatched(them) {
			consider(guessesPerCounter*i, 1, func() string { return counter.describe(&c.history, expected) })
		}
	}
	if distance, length := c.matchers[them].longest(reaches[0]); length > 1 {
		consider(guessesPerCounter*len(c.counters), 1, func() string {
			return fmt.Sprintf("Your last %d moves repeat those of %d rounds earlier", length, distance)
		})
	}
	for i, counter := range c.counters {
		if counter.hasWatched(us) {
			consider(guessesPerCounter*i, 2, func() string {
				return "You seem to be reading its habits, which pointed to " + moveName(int(c.guesses[guessesPerCounter*i]))
			})
		}
	}
	return fmt.Sprintf("%s, so it expected %s.", pattern(), moveName(expected))
}
