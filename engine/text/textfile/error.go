package textfile

import (
	"fmt"
	"strconv"
)

// Error is a fault in a user's input.
type Error struct {
	Name string
	// Line counts from 1, and is 0 when the fault is in the file as a whole.
	Line int
	// Problem says what is wrong and how to mend it.
	Problem string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Name + ": " + e.Problem
	}
	return fmt.Sprintf("%s:%d: %s", e.Name, e.Line, e.Problem)
}

// Errorf returns an *Error for a line of the file.
func (f File) Errorf(line int, format string, args ...any) error {
	return &Error{Name: f.Name, Line: line, Problem: fmt.Sprintf(format, args...)}
}

// Quote shows a piece of input in a message: short, and with control characters escaped.
func Quote(text string) string {
	const longest = 24
	count := 0
	for i := range text {
		count++
		if count > longest {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
