package host

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// webFolder is a folder that no path or link leads out of. It is looked up for each file, so a new release may replace it.
type webFolder string

func (f webFolder) Open(name string) (fs.File, error) {
	file, err := os.OpenInRoot(string(f), name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// OpenWeb returns the web build in a folder, for Web. It refuses a folder that holds none.
func OpenWeb(folder string) (fs.FS, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no folder %s", folder)
	}
	build := webFolder(folder)
	for _, name := range []string{pageFile, packedFile} {
		if info, err := fs.Stat(build, name); err != nil || !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a web build of Quartet, since it has no %s", folder, name)
		}
	}
	return build, nil
}

// PackagedWeb returns the web build that came with the running program, or nil if there is none.
func PackagedWeb() fs.FS {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	return webOf(program)
}

// webPlaces say where a web build may be, from a program's folder.
var webPlaces = []string{
	"web",                                // in a package for Linux or Windows
	"../share/quartet/web",               // installed in a bin folder
	"../Resources/web",                   // from the game in a Mac's bundle
	"Quartet.app/Contents/Resources/web", // from quartet-cli beside that
}

func webOf(program string) fs.FS {
	program, err := filepath.EvalSymlinks(program) // it may have been linked into a folder on the PATH
	if err != nil {
		return nil
	}
	for _, place := range webPlaces {
		if build, err := OpenWeb(filepath.Join(filepath.Dir(program), place)); err == nil {
			return build
		}
	}
	return nil
}
