package builds

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/assets/starters"
	"quartet/engine/classroom/handins"
	"quartet/engine/triangles/launch"
)

func kit(language string) string {
	kits := starters.Kits()
	found := kits[slices.IndexFunc(kits, func(k starters.Kit) bool { return k.Language == language })]
	files, _ := found.Files()
	return string(files[found.Source])
}

func filesOf(texts map[string]string) (files []handins.File) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, handins.File{Name: name, Data: []byte(texts[name])})
	}
	return files
}

func TestTheBotIsFoundAmongAStudentsFiles(t *testing.T) {
	own := kit("python") + "# improved"
	for want, texts := range map[string]map[string]string{
		"":            {"essay.pdf": "%PDF", "bot.class": "\xca\xfe", "styled.py": `{\rtf1 import socket}`},
		"bot.py":      {"bot.py": own, "bot_old.py": own + "?", "test_bot.py": "import bot, socket", "helper.py": "x = 1"},
		"bot (1).py":  {"bot.py": own, "bot (1).py": own + "!"},
		"mine.py":     {"bot.py": kit("python"), "mine.py": own},
		"src/main.py": {"src/main.py": "from wire import play", "src/wire.py": "import socket"},
		"Bot.java":    {"Bot.java": kit("java"), "plot.py": "print(1)"},
		"game.c":      {"game.c": "int main(void) {}", "aid.c": "int aid(void) { /* socket */ }"},
		"BOT.CPP":     {"BOT.CPP": "no main here"},
		"a/bot.go":    {"a/bot.go": kit("go"), "a/backup/bot.go": kit("go")},
	} {
		if project, found := Find(filesOf(texts)); found != (want != "") || project.Entry() != want {
			t.Errorf("found %q, and not %q", project.Entry(), want)
		}
	}
}

func TestALaterUploadWinsAndTheOtherIsNamed(t *testing.T) {
	files := filesOf(map[string]string{"aid.py": "x = 1", "bot.py": kit("python") + "#", "bot_final.py": kit("python") + "##"})
	files[1].Upload, files[2].Upload = 1, 2
	if project, _ := Find(files); fmt.Sprint(project.Notes) != "[bot_final.py was run, and not bot.py, which could also be the bot]" {
		t.Errorf("got %q", project.Notes)
	}
}

func TestAStrayByteIsNotedOnlyOutsideAComment(t *testing.T) {
	for text, want := range map[string]string{
		"/* \xa3ukasz\n */ int main(void) {} // \xbfle":  "[]",
		"/* \xa3ukasz\n */ int main(void) { int \xbf; }": `[bot.c:2: "int main(void) { int �; …" has a character that is not UTF-8`,
	} {
		project, found := Find(filesOf(map[string]string{"bot.c": text}))
		if !found || !strings.HasPrefix(fmt.Sprint(project.Notes), want) {
			t.Errorf("%q: got %q", text, project.Notes)
		}
	}
}

func TestOnlyABotThatIgnoresTheVariableGetsTheFixedPort(t *testing.T) {
	for text, want := range map[string]bool{kit("python"): false, `connect(("localhost", 8000))`: true, "print(1)": false, "#port = environ['TRIANGLE_PORT']\nport = 8000": true} {
		if project, _ := Find(filesOf(map[string]string{"bot.py": text})); project.FixedPort() != want {
			t.Errorf("%.40q: got %v", text, !want)
		}
	}
}

func TestJavaFilesAreNamedAfterWhatTheyDeclare(t *testing.T) {
	for text, want := range map[string]string{
		"public class Bot { static class In {} public static void main(String[] a) {} }":              "Bot.java Bot",
		"package a.b;\n// public class Old {\npublic final class Bot { void main() {} }":              "a/b/Bot.java a.b.Bot",
		"class Aid { char c = '{'; }\nclass Run { String s = \"class X\"; static void main(X a) {} }": "Bot (1).java Run",
	} {
		if file, class := javaNames(source{name: "Bot (1).java", text: text}); file+" "+class != want {
			t.Errorf("%q gave %s and %s", text, file, class)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("Bot.java", "package a;\npublic class B { void main() {} }")
	f.Add("bot.py", "import a, b")
	f.Fuzz(func(t *testing.T, name, text string) {
		if project, found := Find(filesOf(map[string]string{name: text})); found && project.Entry() != name {
			t.Errorf("found %q", project.Entry())
		}
		if file, _ := javaNames(source{name: "Bot.java", text: text}); strings.Contains(file, "..") {
			t.Errorf("%q would be saved as %q", text, file)
		}
	})
}

func TestARostersBotOwnsTheFolderThatNoOtherUses(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"all/a/src/bot", "all/b c/bot", "shared/x", "shared/y", "top"} {
		if err := create(dir, name, nil); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(dir, "d"), 0o755); err != nil {
		t.Fatal(err)
	}
	wanted := map[string]string{
		"python3 all/a/src/bot": "[] [/all/a]", `"all/b c/bot" --fast`: "[] [/all/b c]", "cd d&&java Bot": "[] [/d]",
		"shared/x": "[/shared] []", "shared/y": "[/shared] []", "./top ..": "[/top ] []",
	}
	commands := slices.Collect(maps.Keys(wanted))
	named, users := survey(commands, dir)
	for i, command := range commands {
		var limits launch.Confinement
		named[i].grant(&limits, users, dir)
		if got := filepath.ToSlash(strings.ReplaceAll(fmt.Sprint(limits.Read, limits.Write), dir, "")); got != wanted[command] {
			t.Errorf("%s may read and write %s", command, got)
		}
	}
}

func FuzzNotebook(f *testing.F) {
	f.Add(`{"cells": [{"cell_type": "code", "source": ["%%writefile ../a.py\n", "x"]}, {"cell_type": "code", "source": "%%writefile b.py\n!ls"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		files, notes := openNotebooks(filesOf(map[string]string{"bot.ipynb": text}))
		if (len(files) == 0) != (len(notes) == 1) {
			t.Errorf("got %d files, and the notes %q", len(files), notes)
		}
		for _, file := range files {
			if !fs.ValidPath(file.Name) {
				t.Errorf("it would write %q", file.Name)
			}
		}
	})
}
