package rps

// Opponent is a computer player. Choose is called once before each round, and Observe once after it.
type Opponent interface {
	Choose() Move
	Observe(own, other Move)
}

// Explainer is an Opponent that can say, in a sentence to the human, why it chose its last move.
type Explainer interface{ Why() string }
