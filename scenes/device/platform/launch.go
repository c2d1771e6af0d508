package platform

import (
	"cmp"
	"os"
	"runtime"
	"strings"
)

// Prepare mends the surroundings that a Mac app starts in. It must come before any file is opened.
func Prepare() {
	if runtime.GOOS == "darwin" {
		useUTF8()
		leaveBundle()
	}
}

// useUTF8 is for pbcopy and pbpaste, which take their encoding from the locale. Finder sets none.
func useUTF8() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	if !strings.HasSuffix(strings.ToUpper(locale), "UTF-8") {
		_ = os.Setenv("LANG", "en_US.UTF-8") // these fail only for a malformed name
		_ = os.Unsetenv("LC_CTYPE")
		_ = os.Unsetenv("LC_ALL")
	}
}

// leaveBundle undoes Ebitengine's move into the app's Resources, where the command line's files are not
// found and a saved file would break the seal. It goes back to the shell's folder, or from Finder, home.
func leaveBundle() {
	if here, _ := os.Getwd(); !strings.HasSuffix(here, ".app/Contents/Resources") {
		return
	}
	if shellFolder := os.Getenv("PWD"); shellFolder != "/" {
		if err := os.Chdir(shellFolder); err == nil {
			return
		}
	}
	_ = os.Chdir(os.Getenv("HOME")) // failing that, the picker still leads anywhere
}
