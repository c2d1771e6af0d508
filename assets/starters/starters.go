// Package starters embeds the kits from which students write Triangles bots.
package starters

import (
	"archive/zip"
	"embed"
	"fmt"
	"io"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"
)

//go:embed python/*.py c/*.c cpp/*.cpp java/*.java go/*.go kit-readme.txt
var files embed.FS

// Kit is a starter bot in one language.
type Kit struct {
	Language, Source string
	// Build is empty where Run needs nothing before it.
	Build, Run string
	function   string
}

// Kits returns a kit for each language, with the commands for this system.
func Kits() []Kit {
	if runtime.GOOS == "windows" {
		return windowsKits()
	}
	return unixKits()
}

// windowsKits have commands that both cmd.exe and PowerShell take. C and C++ are built with MinGW.
func windowsKits() []Kit {
	return []Kit{
		{"python", "bot.py", "", "py bot.py", "choose_line"},
		{"c", "bot.c", "gcc -O2 -Wall -o bot.exe bot.c -lws2_32", `.\bot.exe`, "choose_line"},
		{"cpp", "bot.cpp", "g++ -std=c++17 -O2 -Wall -o bot.exe bot.cpp -lws2_32", `.\bot.exe`, "choose_line"},
		{"java", "Bot.java", "javac Bot.java", "java Bot", "chooseLine"},
		{"go", "bot.go", "go build -o bot.exe bot.go", `.\bot.exe`, "chooseLine"},
	}
}

func unixKits() []Kit {
	return []Kit{
		{"python", "bot.py", "", "python3 bot.py", "choose_line"},
		{"c", "bot.c", "cc -O2 -Wall -o bot bot.c", "./bot", "choose_line"},
		{"cpp", "bot.cpp", "c++ -std=c++17 -O2 -Wall -o bot bot.cpp", "./bot", "choose_line"},
		{"java", "Bot.java", "javac Bot.java", "java Bot", "chooseLine"},
		{"go", "bot.go", "go build -o bot bot.go", "./bot", "chooseLine"},
	}
}

// Steps build the bot if it needs that, and run it. They are typed a line each, since Windows PowerShell has no &&.
func (k Kit) Steps() []string {
	if k.Build == "" {
		return []string{k.Run}
	}
	return []string{k.Build, k.Run}
}

// Files returns the kit's files by name. Its README has every system's commands, since kits are handed on.
func (k Kit) Files() (map[string][]byte, error) {
	source, err := files.ReadFile(path.Join(k.Language, k.Source))
	if err != nil {
		return nil, err
	}
	readme, err := files.ReadFile("kit-readme.txt")
	same := slices.IndexFunc(unixKits(), func(kit Kit) bool { return kit.Language == k.Language })
	unix, windows := unixKits()[same], windowsKits()[same]
	const nextLine = "\n       "
	readme = fmt.Appendf(nil, string(readme), k.function, k.Source,
		strings.Join(unix.Steps(), nextLine), strings.Join(windows.Steps(), nextLine), unix.Run, windows.Run)
	return map[string][]byte{k.Source: source, "README.txt": readme}, err
}

// WriteZip writes the kit's files as a zip.
func (k Kit) WriteZip(w io.Writer) error {
	files, err := k.Files()
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		if _, err := file.Write(files[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
