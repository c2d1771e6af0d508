package ui

// Either returns yes or no, as the condition is. It is for a plain choice of two values: both are worked out,
// and anything more reads better as an if or a switch.
func Either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
