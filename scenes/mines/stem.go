package mines

import (
	"regexp"
	"slices"
	"strings"
)

// longestStem leaves room for what a course site puts in front of a file's name.
const longestStem = 40

var (
	unsafeInStem = regexp.MustCompile(`[^A-Za-z0-9-]+`)
	// Windows takes these for devices, whatever ending follows.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9]|lpt[0-9])$`)
)

// safeStem makes of any text a file's name without its ending, which every system, shell, zip and course site
// leaves as it is. A safe stem comes back unchanged.
func safeStem(text string) string {
	stem := strings.TrimLeft(unsafeInStem.ReplaceAllString(text, "_"), "_-")
	stem = strings.TrimRight(stem[:min(len(stem), longestStem)], "_-")
	switch {
	case stem == "":
		return "homework"
	case deviceName.MatchString(stem):
		return stem + "_homework"
	}
	return stem
}

// stemOfTitle takes the first words, since a stem heads a column of the gradebook. It keeps the commonest
// accented letters, as plain ones.
func stemOfTitle(title string) string {
	const handy = 24 // characters
	accented, plain := []rune("àáâãäåçèéêëìíîïñòóôõöøùúûüý"), []rune("aaaaaaceeeeiiiinoooooouuuuy")
	unaccent := func(char rune) rune {
		if i := slices.Index(accented, char); i >= 0 {
			return plain[i]
		}
		return char
	}
	stem := safeStem(strings.Map(unaccent, strings.ToLower(title)))
	for len(stem) > handy && strings.Contains(stem, "_") {
		stem = stem[:strings.LastIndex(stem, "_")]
	}
	return safeStem(stem)
}
