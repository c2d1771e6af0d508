package nash

import "quartet/engine/timeline"

// Classic is a well-known game, with a sentence on what it shows.
type Classic struct {
	Game
	About string
}

// Classics returns the games that every course meets.
func Classics() []Classic {
	return []Classic{
		classic("Prisoner's dilemma", "Cooperate,Defect", "3,0;5,1", "3,5;0,1",
			"Each does better by defecting, and both do worse."),
		classic("Matching pennies", "Heads,Tails", "1,-1;-1,1", "",
			"One wants the coins to match, and the other does not."),
		classic("Stag hunt", "Stag,Hare", "4,0;3,3", "4,3;0,3",
			"The stag takes two hunters. A hare is safe."),
		classic("Chicken", "Swerve,Straight", "0,-1;1,-10", "0,1;-1,-10",
			"Whoever swerves loses face. If neither does, they crash."),
		classic("Battle of the sexes", "Opera,Football", "3,0;0,2", "2,0;0,3",
			"Both want to meet, but each at a different place."),
		classic("Rock pays double", "", "0,-1,2;1,0,-1;-2,1,0", "",
			"A win with rock counts twice. So should you play more rock?"),
	}
}

func classic(title, moves, human, cpu, about string) Classic {
	game, err := ParseGame(timeline.Terms{TitleTerm: title, RowsTerm: moves, HumanTerm: human, CPUTerm: cpu})
	if err != nil {
		panic(err)
	}
	return Classic{game, about}
}

// Retitled returns the game with a title that does not pass it off as a classic which it is no longer.
func (g Game) Retitled() Game {
	for _, classic := range Classics() {
		if g.Title == classic.Title && !g.Equal(classic.Table) {
			g.Title += ", changed"
		}
	}
	return g
}
