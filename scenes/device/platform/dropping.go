package platform

import "errors"

// MostDropped is how many files may be dropped at once.
const MostDropped = 2

var ErrTooManyDropped = errors.New("drop at most two files at a time: a field and a script")
