package handins

import (
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// tidyName gives a path one spelling, since macOS keeps accents apart from their letters, and a zip from Windows can
// leave backslashes even once it is unpacked. Each byte that is not UTF-8 becomes U+FFFD.
func tidyName(raw string) string {
	return strings.ReplaceAll(norm.NFC.String(string([]rune(raw))), `\`, "/")
}

// splitPath keeps "..", and an empty first part for an absolute path, so that leadsOutside can see them.
func splitPath(name string) []string {
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
	if len(parts) > 0 && strings.HasPrefix(name, "/") {
		return slices.Insert(parts, 0, "")
	}
	return parts
}

func leadsOutside(parts []string) bool {
	isDrive := len(parts[0]) == 2 && parts[0][1] == ':'
	return parts[0] == "" || isDrive || slices.Contains(parts, "..")
}

// Hidden reports whether a file or folder is one that a system or a tool leaves behind unasked.
func Hidden(name string) bool {
	switch strings.ToLower(name) {
	case "..":
		return false
	case "__macosx", "__pycache__", "thumbs.db", "desktop.ini":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

// IsZip goes by the name, since documents and jars are zips inside too.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// device matches the names that Windows keeps for itself, whatever their extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// portable changes one part of a path as little as lets every system create it.
func portable(part string) string {
	part = strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char) || strings.ContainsRune(`<>:"/\|?*`, char) {
			return '_'
		}
		return char
	}, part)
	const longest, kept = 200, 90
	if len(part) > longest {
		part = strings.ToValidUTF8(part[:kept]+"…"+part[len(part)-kept:], "")
	}
	part = strings.TrimRight(part, ". ")
	if part == "" || device.MatchString(part) {
		return "_" + part
	}
	return part
}

// Words returns a name's words in lower case, without accents or punctuation.
func Words(name string) []string {
	bare := strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Diacritic, char) && unicode.IsMark(char) || char == '\'' || char == '’' {
			return -1
		}
		return unicode.ToLower(char)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(bare, func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Number, unicode.Mark) })
}

var (
	plainID  = regexp.MustCompile(`^[a-z0-9]{1,40}$`)
	notPlain = regexp.MustCompile(`[^a-z0-9]+`)
)

// FileName is a name for the student's page or folder, such as "one_101". It is safe on every system and in a
// link, and differs for each ID, even where case is ignored.
func (s Student) FileName() string {
	name := notPlain.ReplaceAllString(strings.Join(Words(s.Name), " "), "-")
	name = strings.Trim(name[:min(len(name), 40)], "-")
	if name == "" || name == s.ID {
		name = "student"
	}
	if plainID.MatchString(s.ID) {
		return name + "_" + s.ID
	}
	sum := sha256.Sum256([]byte(s.ID))
	return fmt.Sprintf("%s--%x", name, sum[:6])
}
