package contract

import "quartet/scenes/kit/ui"

// Desktop is what only a desktop offers: paths on its disk, and its other programs.
type Desktop interface {
	// Home is the user's own folder.
	Home() string
	// ChoosePath asks for a file, or with folders set, for a file or a folder. Nothing is read, so it may be of any size.
	ChoosePath(window ui.Window, title string, folders bool, take func(path string))
	// Browse shows a page or a folder in the system's program for it. It may last as long as that does.
	Browse(path string) error
}

// PathTaker is a View that takes what is dropped on it by its paths, unread. It reports whether they were meant for it.
type PathTaker interface{ TakePaths(paths []string) bool }

// Closer is a View with work that must be brought to an end before the window goes.
type Closer interface{ Close() }

// Outing is a look at somebody else's work, in a game that is opened just for that.
type Outing struct {
	Link, Title string
	// Back labels the button that leads back.
	Back string
}
