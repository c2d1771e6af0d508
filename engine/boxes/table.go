package boxes

// Player is a side: A moves first.
type Player int

// The two sides. They index arrays.
const (
	A Player = iota
	B
)

func (p Player) String() string { return [...]string{"A", "B"}[p] }

// Table is a position. It is a value: Drop returns a new one.
type Table struct {
	Boxes  [4]Box
	Scores [2]Number
	Mover  Player
}

// Turn is a token as it was played.
type Turn struct {
	Player Player
	Token  Number
	// Box indexes the box that absorbed the token.
	Box   int
	Score Number
	// After is the position that the turn left.
	After Table
}

// Formula returns the turn's score as arithmetic on its tokens.
func (t Turn) Formula() string { return t.After.Boxes[t.Box].Formula() }

// Colour returns that of the box which absorbed the token.
func (t Turn) Colour() Colour { return t.After.Boxes[t.Box].Colour }

// NewTable returns the starting position.
func NewTable() Table {
	var table Table
	for i, colour := range [...]Colour{Green, Green, Blue, Blue} {
		table.Boxes[i] = Box{Colour: colour, Weight: Whole(int64(i)).over(10)}
	}
	return table
}

// Lightest indexes the box that takes the next token: the first, among equals.
func (t Table) Lightest() int {
	lightest := 0
	for i := 1; i < len(t.Boxes); i++ {
		if t.Boxes[i].Weight.Cmp(t.Boxes[lightest].Weight) < 0 {
			lightest = i
		}
	}
	return lightest
}

// Drop plays a token for the mover.
func (t Table) Drop(token Number) Turn {
	box, player := t.Lightest(), t.Mover
	t.Boxes[box] = t.Boxes[box].absorb(token)
	score := t.Boxes[box].score()
	t.Scores[player] = t.Scores[player].Add(score)
	t.Mover = 1 - player
	return Turn{Player: player, Token: token, Box: box, Score: score, After: t}
}

// Leader returns the player with the higher total, or false when they are level.
func (t Table) Leader() (Player, bool) {
	order := t.Scores[A].Cmp(t.Scores[B])
	if order < 0 {
		return B, true
	}
	return A, order > 0
}

// Play drops the tokens in order on a new table.
func Play(tokens []Number) []Turn {
	table, turns := NewTable(), make([]Turn, len(tokens))
	for i, token := range tokens {
		turns[i] = table.Drop(token)
		table = turns[i].After
	}
	return turns
}
