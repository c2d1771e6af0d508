package grading

// CanConfine lets a test stand in for another machine.
var CanConfine = &canConfine
