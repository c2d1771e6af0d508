// Package starters embeds the kits from which students write Triangles bots.
package starters

import (
	"embed"
	"fmt"
	"path"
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

// Kits returns a kit for each language.
func Kits() []Kit {
	return []Kit{
		{"python", "bot.py", "", "python3 bot.py", "choose_line"},
		{"c", "bot.c", "cc -O2 -Wall -o bot bot.c", "./bot", "choose_line"},
		{"cpp", "bot.cpp", "c++ -std=c++17 -O2 -Wall -o bot bot.cpp", "./bot", "choose_line"},
		{"java", "Bot.java", "javac Bot.java", "java Bot", "chooseLine"},
		{"go", "bot.go", "go build -o bot bot.go", "./bot", "chooseLine"},
	}
}

// Command builds the bot if it needs that, and runs it.
func (k Kit) Command() string {
	if k.Build == "" {
		return k.Run
	}
	return k.Build + " && " + k.Run
}

// Files returns the kit's files by name.
func (k Kit) Files() (map[string][]byte, error) {
	source, err := files.ReadFile(path.Join(k.Language, k.Source))
	if err != nil {
		return nil, err
	}
	readme, err := files.ReadFile("kit-readme.txt")
	return map[string][]byte{k.Source: source, "README.txt": fmt.Appendf(nil, string(readme), k.function, k.Source, k.Command())}, err
}
