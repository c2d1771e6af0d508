package review

import (
	"cmp"
	"fmt"
	"slices"

	"quartet/engine/triangles"
)

// Lesson returns the index of the line that a player can best learn from: their costliest mistake that
// a person could have seen. Of equals it is one with a reason, and then the latest, which is easiest to count.
func (r Review) Lesson(player triangles.Player) (index int, found bool) {
	moments := r.Moments(player)
	if len(moments) == 0 {
		return 0, false
	}
	return moments[0].Before.Len(), true
}

// Moments returns a player's mistakes that a person could have seen, the Lesson first.
func (r Review) Moments(player triangles.Player) (moments []*Mistake) {
	for _, mistake := range r.Mistakes {
		if mistake != nil && mistake.Player() == player && mistake.Seen() {
			moments = append(moments, mistake)
		}
	}
	slices.SortFunc(moments, ByWorth)
	return moments
}

// ByWorth orders mistakes by how much there is to learn from them, the most first.
func ByWorth(a, b *Mistake) int {
	worth := func(m *Mistake) int {
		if m.Cause == Deep {
			return 2 * m.Lost()
		}
		return 2*m.Lost() + 1
	}
	return cmp.Or(worth(b)-worth(a), b.Before.Len()-a.Before.Len())
}

// losing reports whether a player loses with best play after some lines.
func (r Review) losing(player triangles.Player, lines int) bool {
	if player == triangles.First {
		return r.Margins[lines] < 0
	}
	return r.Margins[lines] > 0
}

// LostInTheOpening reports whether a player lost the game with no mistake that could have been seen.
func (r Review) LostInTheOpening(player triangles.Player) bool {
	_, erred := r.Lesson(player)
	return r.Game.Board().Over() && r.losing(player, r.Game.Len()) && !erred
}

// Excuse is a sentence to add to a player's lesson, if they were losing from the end of the opening to the end of the game.
func (r Review) Excuse(player triangles.Player) string {
	for lines := r.Opening; lines <= r.Game.Len(); lines++ {
		if !r.losing(player, lines) {
			return ""
		}
	}
	if index, _ := r.Lesson(player); index < r.Opening {
		return ""
	}
	return " The game was already lost in the opening."
}

// Summary tells one player what the game has to teach them. names are by player.
func (r Review) Summary(player triangles.Player, names [2]string) string {
	switch {
	case !r.Knows(r.Game.Len()):
		return tooLarge
	case r.From > 0:
		return r.firstVerdict(names) + ". " + r.judgement(player, names[player])
	}
	return r.judgement(player, names[player])
}

func (r Review) judgement(player triangles.Player, name string) string {
	index, erred := r.Lesson(player)
	switch {
	case erred:
		return fmt.Sprintf("For %s, the line to learn from is line %d: it %s.%s", name, index+1, r.Mistakes[index].Harm(), r.Excuse(player))
	case r.LostInTheOpening(player):
		return r.earlyLoss(player, name)
	case r.Opening == r.Game.Len() && !r.Game.Board().Over():
		return "This is still the opening: too many safe lines are left to count."
	case r.From > 0:
		return name + " made no mistake in it."
	}
	return name + " made no mistake that a person could have seen."
}

func (r Review) earlyLoss(player triangles.Player, name string) string {
	if r.From > 0 {
		return fmt.Sprintf("%s played it well, but the game was lost before.", name)
	}
	for lines := range r.Margins {
		if !r.losing(player, lines) {
			return fmt.Sprintf("The opening alone lost this game, and %s played the rest well.", name)
		}
	}
	return fmt.Sprintf("Against play this good, the second player loses from the start. %s played the ending well.", name)
}

// Foretell says what the Forecast comes to, or returns "" if it has no long chain.
func (r Review) Foretell(names [2]string) string {
	long := r.Forecast.firstLong()
	if !long.OpensLong() {
		return ""
	}
	return "From here it can be counted. " + r.Forecast.ToFirstLong().leadIn() + long.fallsTo(names[long.Player])
}

// Harm says what a mistake did, as in "cost 2 triangles in the end, and turned a win into a loss".
func (m Mistake) Harm() string {
	harm := "cost " + counted(m.Lost()) + " in the end"
	if swing := m.Swing(); swing != "" {
		harm += ", and turned " + swing
	}
	return harm
}
