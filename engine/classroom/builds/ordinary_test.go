//go:build e2e

package builds

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

func notebookOf(cells ...string) string {
	all := []map[string]any{{"cell_type": "markdown", "source": "# My bot isn't Python"}}
	for _, cell := range cells {
		all = append(all, map[string]any{"cell_type": "code", "source": strings.SplitAfter(cell, "\n")})
	}
	text, _ := json.Marshal(map[string]any{"cells": all})
	return string(text)
}

func TestOrdinaryProgramsRunConfined(t *testing.T) {
	python := kit("python")
	// first does some work as the kit starts, so that it connects only if that went well.
	first := func(work string) map[string]string {
		work = "if __name__ == '__main__':\n    " + strings.ReplaceAll(work, "\n", "\n    ")
		return map[string]string{"bot.py": strings.Replace(python, "if __name__", work+"\nif __name__", 1), "book.txt": "x"}
	}
	pool := "import multiprocessing as m\nc = m.get_context('%s')\nassert c.Pool(2).map(abs, [-1]) == [1]\nq = c.Queue(); q.put(c.Value('i', 3).value); q.get()"
	const resource = `static { try { Bot.class.getResourceAsStream("/book.txt").read(); } catch (Exception e) { System.exit(1); } }`
	java := kit("java")
	java = java[:strings.LastIndex(java, "}")] + resource + "}"
	builder := openConfined(t)
	for name, texts := range map[string]map[string]string{
		"a package": {
			"hw/mybot/__init__.py": "", "hw/mybot/words.py": "", "hw/book.txt": "",
			"hw/mybot/client.py": "from . import words\nopen('book.txt')\n" + python, "hw/mybot/__main__.py": "from .client import main\nmain()",
		},
		"a package that names itself": {"src/mybot/client.py": python, "src/mybot/__main__.py": "from mybot.client import main\nmain()"},
		"a package's files alone":     {"client.py": python, "__main__.py": "from .client import main\nmain()"},
		"a package that was renamed":  {"my bot/client.py": python, "my bot/__main__.py": "from mybot import client\nclient.main()"},
		"a folder that is run":        {"mybot/client.py": python, "mybot/__main__.py": "import client\nclient.main()"},
		"a module of a package":       {"a/__init__.py": "", "a/words.py": "", "a/b/__init__.py": "", "a/b/bot.py": "from .. import words\n" + python},
		"a notebook":                  {"bot.ipynb": notebookOf("%matplotlib inline\n!pip install x", "%%bash\nls -l", "%%time\nn = (5\n  % 2\n  != 0)", python)},
		"a notebook that writes":      {"hw.ipynb": notebookOf("%%writefile bot.py\n"+python, "!python bot.py")},
		"a pool as it comes":          first(strings.Replace(pool, "'%s'", "", 1)),
		"a pool of forks":             first(strings.Replace(pool, "%s", "fork", 1)),
		"a pool that is spawned":      first(strings.Replace(pool, "%s", "spawn", 1)),
		"copies of files":             first("import shutil, tempfile\nshutil.copy('book.txt', 'a')\nshutil.copy2('a', tempfile.mkdtemp())"),
		"a table shared by forks": first("import time\ntable = b'x' * 300_000_000\nfor _ in range(3):\n" +
			"    if not os.fork(): time.sleep(600)\ntime.sleep(0.5)"),
		"Java with resources": {"p/src/main/java/Bot.java": java, "p/src/main/resources/book.txt": "x"},
		"C++20":               {"bot.cpp": kit("cpp") + "\n#include <bit>\ntemplate <class T> concept Any = true;\nint bits = std::popcount(3u);"},
		"C++17 only":          {"bot.cpp": kit("cpp") + "\nint concept = 1;"},
	} {
		project, found := Find(filesOf(texts))
		if !found {
			t.Errorf("%s: no program was found", name)
			continue
		}
		program, output, err := builder.Build(t.Context(), project)
		if err == nil {
			output, err = tryConnecting(t.Context(), program, 0, time.Minute)
		}
		if err != nil {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}

func TestCopiesOfABotThatRunAtOnceShareNoFiles(t *testing.T) {
	builder := openConfined(t)
	project, _ := Find(filesOf(map[string]string{"work/bot.py": "open('lock', 'x')\n" + kit("python")}))
	original, _, err := builder.Build(t.Context(), project)
	if err != nil {
		t.Fatal(err)
	}
	copies := builder.Copies(original)
	for range 2 {
		program, giveBack, err := copies.Borrow()
		if err != nil {
			t.Fatal(err)
		}
		defer giveBack()
		if output, err := tryConnecting(t.Context(), program, 0, time.Minute); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
	}
}
