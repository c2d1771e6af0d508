package tournament

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"quartet/engine/classroom"
	"quartet/engine/classroom/builds"
	"quartet/engine/classroom/tournament/roundrobin"
	"quartet/engine/text/textfile"
)

// versionsFile, in the folder of results, says what each of a roster's bots was made of when it last played.
const versionsFile = ".bots.json"

// version is one state of a bot's files.
type version struct {
	// Name goes into the bot's saved games. It is empty for the first version.
	Name string `json:"name"`
	// Files has a digest for each path from the roster's folder.
	Files map[string]string `json:"files"`
	// Settled is set once Files has what the bot itself wrote as it played. A run that was killed leaves it unset.
	Settled bool `json:"settled"`
	// ForfeitedConfined is set for a bot that may do better without confinement.
	ForfeitedConfined bool `json:"forfeitedConfined"`
}

// versions tells a roster's bot that was mended from one that only writes files of its own.
type versions struct {
	Options
	roster []roundrobin.Entrant
	// byBot also keeps the bots that have left the roster, as the saved games do.
	byBot map[string]version
}

func botKey(entrant roundrobin.Entrant) string { return entrant.Name + ": " + entrant.Command }

// openVersions gives each bot of the roster its Version, which is a new one if its saved games no longer count.
func openVersions(roster []roundrobin.Entrant, o Options, listener classroom.Listener) (versions, error) {
	v := versions{Options: o, roster: roster, byBot: map[string]version{}}
	data, err := os.ReadFile(filepath.Join(o.Out, versionsFile))
	if err != nil || json.Unmarshal(data, &v.byBot) != nil || v.byBot == nil {
		v.byBot = map[string]version{}
	}
	firstLook := len(v.byBot) == 0
	present, err := v.digests()
	if err != nil {
		return v, err
	}
	for i, entrant := range roster {
		earlier, known := v.byBot[botKey(entrant)]
		now := version{Name: earlier.Name, Files: present[i], ForfeitedConfined: earlier.ForfeitedConfined}
		why := ""
		switch {
		case known && v.differ(earlier, now), firstLook && v.newerThanGames(now):
			why = "its files have changed"
		case earlier.ForfeitedConfined && o.Unconfined:
			why = "it forfeited when it was confined"
		}
		if why != "" {
			now.Name, now.ForfeitedConfined = rand.Text()[:8], false
			listener.Warnf("Playing again: %s, since %s", textfile.Plain(entrant.Name), why)
		}
		v.byBot[botKey(entrant)] = now
		roster[i].Version = now.Name
	}
	return v, v.save()
}

func (v versions) differ(earlier, now version) bool {
	for _, files := range []map[string]string{earlier.Files, now.Files} {
		for name := range files {
			if earlier.Files[name] != now.Files[name] && (earlier.Settled || builds.IsProgram(v.pathOf(name))) {
				return true
			}
		}
	}
	return false
}

// newerThanGames is all that can be told in the results of a release that kept no versions.
func (v versions) newerThanGames(now version) bool {
	games, err := os.Stat(filepath.Join(v.Out, roundrobin.GamesFile))
	if err != nil {
		return false
	}
	for name := range now.Files {
		if info, err := os.Stat(v.pathOf(name)); err == nil && info.ModTime().After(games.ModTime()) {
			return true
		}
	}
	return false
}

// settle takes in what the bots wrote as they played. A source that changed meanwhile was edited, and counts next time.
func (v versions) settle(games []roundrobin.Record) error {
	present, err := v.digests()
	if err != nil {
		return err
	}
	forfeited := map[string]bool{}
	for _, game := range games {
		for side, name := range game.Names {
			forfeited[name] = forfeited[name] || game.Fouls[side] != nil
		}
	}
	for i, entrant := range v.roster {
		bot := v.byBot[botKey(entrant)]
		maps.DeleteFunc(bot.Files, func(name, _ string) bool { return !builds.IsSource(name) })
		for name, digest := range present[i] {
			if !builds.IsSource(name) {
				bot.Files[name] = digest
			}
		}
		bot.Settled = true
		bot.ForfeitedConfined = bot.ForfeitedConfined || !v.Unconfined && forfeited[entrant.Name]
		v.byBot[botKey(entrant)] = bot
	}
	return v.save()
}

func (v versions) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(v.Dir, name)
}

// digests reads the files of each bot.
func (v versions) digests() ([]map[string]string, error) {
	dir, err := filepath.Abs(v.Dir)
	if err != nil {
		return nil, err
	}
	paths, err := builds.RosterFiles(commandsOf(v.roster), dir, v.Out)
	if err != nil {
		return nil, err
	}
	all, read := make([]map[string]string, len(paths)), map[string]string{}
	for i := range paths {
		all[i] = map[string]string{}
		for _, path := range paths[i] {
			if read[path] == "" {
				read[path] = digestOf(path)
			}
			name := strings.TrimPrefix(path, dir+string(filepath.Separator))
			all[i][strings.ToValidUTF8(name, "?")] = read[path]
		}
	}
	return all, nil
}

// digestOf has the file's mode, since to make a program executable mends it too.
func digestOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return "unreadable"
	}
	defer file.Close()
	sum := sha256.New()
	info, statErr := file.Stat()
	if _, err := io.Copy(sum, file); err != nil || statErr != nil {
		return "unreadable"
	}
	return fmt.Sprintf("%.12x %o", sum.Sum(nil), info.Mode()&0o100)
}

func (v versions) save() error {
	return textfile.Replace(filepath.Join(v.Out, versionsFile), func(w io.Writer) error { return json.NewEncoder(w).Encode(v.byBot) })
}
