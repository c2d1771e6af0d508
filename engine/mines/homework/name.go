package homework

import (
	"regexp"
	"slices"
	"strings"
)

// LongestName leaves room for what a course site puts in front of a file's name.
const LongestName = 40

var (
	unsafeInName = regexp.MustCompile(`[^A-Za-z0-9-]+`)
	// Windows takes these for devices, whatever ending follows.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9]|lpt[0-9])$`)
)

// SafeName makes of any text a file's name without its ending, which every system, shell, zip and course site
// leaves as it is. A safe name comes back unchanged.
func SafeName(text string) string {
	name := strings.TrimLeft(unsafeInName.ReplaceAllString(text, "_"), "_-")
	name = strings.TrimRight(name[:min(len(name), LongestName)], "_-")
	switch {
	case name == "":
		return "homework"
	case deviceName.MatchString(name):
		return name + "_homework"
	}
	return name
}

// NameOfTitle takes the first words, since a name heads a column of the gradebook. It keeps the commonest
// accented letters, as plain ones.
func NameOfTitle(title string) string {
	const handy = 24 // characters
	accented, plain := []rune("àáâãäåçèéêëìíîïñòóôõöøùúûüý"), []rune("aaaaaaceeeeiiiinoooooouuuuy")
	unaccent := func(char rune) rune {
		if i := slices.Index(accented, char); i >= 0 {
			return plain[i]
		}
		return char
	}
	name := SafeName(strings.Map(unaccent, strings.ToLower(title)))
	for len(name) > handy && strings.Contains(name, "_") {
		name = name[:strings.LastIndex(name, "_")]
	}
	return SafeName(name)
}
