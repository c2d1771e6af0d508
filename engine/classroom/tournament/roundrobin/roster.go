// Package roundrobin plays a round robin of Triangles bots, and ranks them.
package roundrobin

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/engine/text/textfile"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/launch"
)

// Limits of a roster.
const (
	MaxEntrants   = 200
	MaxNameLength = 60
)

// Entrant is a bot in a roster.
type Entrant struct {
	Name string
	// Command is run by the system's shell. It is empty for a built-in Level.
	Command string
	Level   bots.Level
	// FixedPort marks a bot that can only reach port 8000.
	FixedPort bool
	// Version, if set, names the state of the bot's files. Games that were saved under another are played again.
	Version string
	// Program, if set, is run in place of Command, which then only tells whether a saved game is still this bot's.
	Program *launch.Program
	// Copies, if set, gives each game its own Program.
	Copies Lender
}

// Lender has copies of a program.
type Lender interface {
	// Borrow returns one that nobody else is using, until it is given back.
	Borrow() (program launch.Program, giveBack func(), err error)
}

// program is what the entrant runs, to tell whether a saved game is still its own.
func (e Entrant) program() string {
	if e.Command == "" {
		return "level " + e.Level.String()
	}
	if e.Version != "" {
		return e.Command + " # version " + e.Version
	}
	return e.Command
}

// ParseRoster reads lines of the forms "NAME: COMMAND", "NAME: port8000 COMMAND" and "NAME: level LEVEL".
// Blank lines and those that start with # are skipped. Its errors are *textfile.Error.
func ParseRoster(file textfile.File) ([]Entrant, error) {
	var roster []Entrant
	lineOf := map[string]int{}
	for i, line := range file.Lines() {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		entrant, err := parseEntrant(line)
		earlier := lineOf[strings.ToLower(entrant.Name)]
		switch {
		case err != nil:
			return nil, file.Errorf(i+1, "%v", err)
		case earlier > 0:
			return nil, file.Errorf(i+1, "the name %s is on line %d too; give each bot its own", textfile.Quote(entrant.Name), earlier)
		case len(roster) == MaxEntrants:
			return nil, file.Errorf(i+1, "the roster is over the limit of %d bots; split it", MaxEntrants)
		}
		roster = append(roster, entrant)
		lineOf[strings.ToLower(entrant.Name)] = i + 1
	}
	if len(roster) < 2 {
		return nil, file.Errorf(1, "a tournament needs two bots or more; write a line for each, such as \"house: level greedy\"")
	}
	return roster, nil
}

func parseEntrant(line string) (e Entrant, err error) {
	name, command, _ := strings.Cut(line, ":")
	e.Name = strings.TrimSpace(name)
	e.Command = strings.TrimSpace(strings.NewReplacer("“", `"`, "”", `"`).Replace(command))
	if words := strings.Fields(e.Command); len(words) > 0 {
		rest := strings.TrimSpace(e.Command[len(words[0]):])
		switch strings.ToLower(words[0]) {
		case "port8000":
			e.Command, e.FixedPort = rest, true
		case "level":
			e.Command = ""
			level, _, _ := strings.Cut(rest, "#") // after a command, the shell drops a remark
			level = strings.TrimSpace(level)
			e.Level, err = bots.ParseLevel(level)
			return e, errors.Join(checkName(e.Name), cmp.Or(textfile.CheckDecoded(level), err))
		}
	}
	if e.Command == "" {
		return e, errors.New(`there is no command; write a name, a colon and a command, such as "team1: python3 team1/bot.py"`)
	}
	run, _, _ := strings.Cut(e.Command, " #") // the shell drops a remark
	return e, cmp.Or(checkName(e.Name), textfile.CheckDecoded(run))
}

func checkName(name string) error {
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%s will not do as a name; write 1 to %d printable characters before the colon", textfile.Quote(name), MaxNameLength)
	}
	return textfile.CheckDecoded(name)
}
