package builds

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"quartet/engine/triangles/launch"
)

// tool is a language's compiler or interpreter on this machine. Each is asked where it really is, since what is
// on the PATH may be a version manager's stand-in, which a confined program could not use.
type tool struct {
	program string
	// needs are the files and folders that it reads, and env its variables.
	needs, env []string
}

// MissingTool is the teacher's machine's fault, and no student's.
type MissingTool struct{ Language, Wanted string }

func (m *MissingTool) Error() string {
	return fmt.Sprintf("this machine cannot run %s: no working %s is on the PATH", m.Language, m.Wanted)
}

// ask runs the first of some programs that works, and returns its path and all that it printed.
func ask(names []string, args ...string) (program, answer string, found bool) {
	for _, name := range names {
		cmd := exec.Command(name, args...)
		launch.HideConsole(cmd)
		cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local", "PYTHONIOENCODING=utf-8")
		if output, err := cmd.CombinedOutput(); err == nil {
			return cmd.Path, strings.ReplaceAll(string(output), "\r\n", "\n"), true
		}
	}
	return "", "", false
}

// reported finds a line of the form "name = value", among any warnings.
func reported(answer, name string) string {
	if line := regexp.MustCompile(`(?m)^\s*` + regexp.QuoteMeta(name) + ` = (.*)`).FindStringSubmatch(answer); line != nil {
		return line[1]
	}
	return ""
}

// installedIn lists the parts of a prefix that hold tools. The whole may be someone's home.
func installedIn(prefix string) (parts []string) {
	entries, _ := os.ReadDir(prefix)
	for _, entry := range entries {
		if name := entry.Name(); toolPart.MatchString(name) {
			parts = append(parts, filepath.Join(prefix, name))
		}
	}
	return parts
}

var toolPart = regexp.MustCompile(`^(bin|lib(32|64|exec)?|include|.*-linux-.*|pyvenv\.cfg)$`)

var findPython = sync.OnceValues(func() (tool, error) {
	const where = `import site, sys; print(f"program = {sys.executable}\nprefix = {sys.prefix}\nbase = {sys.base_prefix}\n` +
		`user = {site.getuserbase()}\npackages = {site.getusersitepackages()}")`
	_, answer, found := ask([]string{"python3", "py", "python"}, "-I", "-c", where) // -I imports nothing from the present folder
	if !found {
		return tool{}, &MissingTool{"Python", "python3"}
	}
	needs := append(installedIn(reported(answer, "prefix")), installedIn(reported(answer, "base"))...)
	return tool{
		program: reported(answer, "program"), needs: append(needs, reported(answer, "packages")),
		env: []string{"PYTHONUSERBASE=" + reported(answer, "user"), "PYTHONUTF8=1"},
	}, nil
})

func findCompiler(language string, names ...string) func() (tool, error) {
	return sync.OnceValues(func() (tool, error) {
		program, _, found := ask(names, "--version")
		if !found {
			return tool{}, &MissingTool{language, strings.Join(names, " or ")}
		}
		actual, err := filepath.EvalSymlinks(program)
		return tool{program: program, needs: append(installedIn(filepath.Dir(filepath.Dir(actual))), program)}, err
	})
}

var findC, findCPlusPlus = findCompiler("C", "cc", "gcc", "clang"), findCompiler("C++", "c++", "g++", "clang++")

var findJava = sync.OnceValues(func() (tool, error) {
	_, answer, found := ask([]string{"javac"}, "-J-XshowSettings:properties", "-version")
	home := strings.TrimSuffix(reported(answer, "java.home"), string(filepath.Separator)+"jre") // Java 8 names the runtime within the kit
	if !found || home == "" {
		return tool{}, &MissingTool{"Java", "javac"}
	}
	return tool{program: filepath.Join(home, "bin", "java"), needs: []string{home}}, nil
})

var findGo = sync.OnceValues(func() (tool, error) {
	_, answer, found := ask([]string{"go"}, "env", "GOROOT")
	if !found {
		return tool{}, &MissingTool{"Go", "go"}
	}
	root := strings.TrimSpace(answer)
	return tool{program: filepath.Join(root, "bin", "go"), needs: []string{root}, env: []string{"GOROOT=" + root}}, nil
})
