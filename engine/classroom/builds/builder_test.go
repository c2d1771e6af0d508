//go:build e2e

package builds

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"quartet/engine/classroom/exam"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/solver"
)

func openConfined(t *testing.T) *Builder {
	builder, err := Open(Limits{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(builder.Close)
	return builder
}

func expectWholeExam(t *testing.T, name string, program launch.Program, search *solver.Solver) {
	t.Helper()
	result, err := exam.Sitting{Paper: exam.Practice(), Terms: exam.Terms{Timeout: time.Minute, ConnectTimeout: time.Minute}, Program: program}.Run(t.Context(), search)
	if err != nil || result.Absent != "" || result.Unanswered() > 0 {
		t.Errorf("%s: %v %s %s\n%s", name, err, result.Absent, result.Shortfall(), result.Output)
	}
}

func TestHandInsOfEveryLanguageBuildAndPlayConfined(t *testing.T) {
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(kit("python"), "\n", "\r\n"))
	builder, search := openConfined(t), new(solver.Solver)
	for name, texts := range map[string]map[string]string{
		"Python in UTF-16": {"-my bot.py": notepad},
		"Python with data": {"work/src/bot.py": "import aid\nopen('book.txt').read()\nopen('log.txt', 'w')\n" + kit("python"), "work/src/aid.py": "", "work/book.txt": ""},
		"C in parts": {
			"src/bot.c": kit("c") + "\n#include \"aid.h\"\nint use(void) { return aid(); }", "include/aid.h": "int aid(void);",
			"src/aid.c": "int aid(void) { return 1; }", "src/aid_old.c": "int aid(void) { return 0; }", "src/test.c": "int main(void) {}",
		},
		"C++": {"bot.cc": kit("cpp")},
		"Java, renamed and in a package": {
			"bot (1).java": "\ufeffpackage edu.x;\n" + kit("java") + "class Use { Aid a; }", "Aid.java": "package edu.x; // \xe9\npublic class Aid {}",
			"BotTest.java": "import org.junit.Test; class BotTest {}",
		},
		"Go in a module": {
			"go.mod": "module p\ngo 1.21\n", "bot.go": kit("go") + "var _ = aid", "aid.go": "package main\nimport \"p/sub\"\nvar aid = sub.N",
			"sub/sub.go": "package sub\nvar N = 1",
		},
		"Go alone": {"bot.go": kit("go")},
	} {
		project, _ := Find(filesOf(texts))
		program, log, err := builder.Build(t.Context(), project)
		if err != nil {
			t.Errorf("%s: %v\n%s", name, err, log)
			continue
		}
		expectWholeExam(t, name, program, search)
	}
}

func TestACompilerCannotQuoteTheTeachersFiles(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "answers")
	if err := os.WriteFile(secret, []byte("the model answer"), 0o644); err != nil {
		t.Fatal(err)
	}
	project, _ := Find(filesOf(map[string]string{"bot.c": "#include \"" + secret + "\"\nint main(void) {}"}))
	_, log, err := openConfined(t).Build(t.Context(), project)
	if _, failed := errors.AsType[*launch.Failure](err); !failed || !strings.Contains(log, "Permission denied") || strings.Contains(log, "model answer") {
		t.Errorf("got %v:\n%s", err, log)
	}
}

func TestAConfinedRosterBotPlaysAndCannotReadItsRival(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(create(dir, "a/bot.py", []byte(kit("python"))), create(dir, "b/bot.py", nil)); err != nil {
		t.Fatal(err)
	}
	programs, err := openConfined(t).Confine([]string{"cd a && ! cat ../b/bot.py && python3 bot.py", "python3 b/bot.py"}, dir)
	if err != nil {
		t.Fatal(err)
	}
	expectWholeExam(t, "a", programs[0], new(solver.Solver))
}
