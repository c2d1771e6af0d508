package solver

import "sync"

var idle = sync.Pool{New: func() any { return new(Solver) }}

// Borrow returns a solver that nobody else is using, and that may remember earlier searches. Return it afterwards.
func Borrow() *Solver { return idle.Get().(*Solver) }

// Return gives back a solver from Borrow.
func (s *Solver) Return() { idle.Put(s) }
