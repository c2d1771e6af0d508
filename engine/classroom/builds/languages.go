package builds

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// language is how the programs of one kit are found and built.
type language struct {
	name, kit  string
	extensions []string
	// entries keeps the files in which a program could start.
	entries func(all []source) []source
	tool    func() (tool, error)
	// recipe may add files to the folder.
	recipe func(p Project, t tool, at site) (recipe, error)
}

// site is where a program is built and run.
type site struct {
	folder string
	// cache may be shared by all builds, since they run none of a student's code.
	cache    string
	memoryMB int
	// pythonStartup is a folder that stays on PYTHONPATH.
	pythonStartup string
}

// recipe has the arguments that build a program, if it needs that, and those that run it.
type recipe struct {
	build, run, buildEnv, runEnv []string
	// olderBuilds are tried if build fails, since a language's new standard refuses some of its old programs.
	olderBuilds [][]string
	// workingFolder, if set, replaces the project's own.
	workingFolder string
}

var (
	cMain    = regexp.MustCompile(`(?m)^\s*(?:(?:int|void|auto)\s+)?main\s*\(`)
	javaMain = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	goMain   = regexp.MustCompile(`(?m)^func\s+main\s*\(`)
)

var languages = []*language{
	{"Python", "python", []string{".py", ".ipynb"}, pythonEntries, findPython, pythonRecipe},
	{"C", "c", []string{".c"}, matching(cMain), findC, cRecipe("c")},
	{"C++", "cpp", []string{".cpp", ".cc", ".cxx"}, matching(cMain), findCPlusPlus, cRecipe("c++", "gnu++2a", "gnu++17")},
	{"Java", "java", []string{".java"}, matching(javaMain), findJava, javaRecipe},
	{"Go", "go", []string{".go"}, matching(goMain), findGo, goRecipe},
}

func languageOf(name string) *language {
	for _, l := range languages {
		if slices.Contains(l.extensions, strings.ToLower(path.Ext(name))) {
			return l
		}
	}
	return nil
}

func matching(main *regexp.Regexp) func([]source) []source {
	return func(all []source) []source {
		return slices.DeleteFunc(slices.Clone(all), func(s source) bool { return !main.MatchString(s.text) })
	}
}

// argument names a file so that no tool takes it for a flag.
func argument(name string) string { return "." + string(filepath.Separator) + filepath.FromSlash(name) }

func (at site) program() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(at.folder, "quartet-bot.exe")
	}
	return filepath.Join(at.folder, "quartet-bot")
}

var cInclude = regexp.MustCompile(`(?m)^\s*#\s*include\s*"(?:.*/)?(.*)"`)

// cRecipe links the entry with every file that has no main of its own, is not included by another, and is no old copy.
// The standards, if any, are tried in their order.
func cRecipe(dialect string, standards ...string) func(Project, tool, site) (recipe, error) {
	return func(p Project, t tool, at site) (recipe, error) {
		build := []string{t.program, "-O2", "-Wall", "-pthread", "-o", at.program(), "-x", dialect}
		included := map[string]bool{}
		for _, s := range append(slices.Clone(p.others), p.entry) {
			for _, include := range cInclude.FindAllStringSubmatch(s.text, -1) {
				included[include[1]] = true
			}
		}
		for _, file := range p.files {
			if headers := "-iquote" + argument(path.Dir(file.Name)); isHeader(file.Name) && !slices.Contains(build, headers) {
				build = append(build, headers)
			}
		}
		build = append(build, argument(p.entry.name))
		for _, other := range p.others {
			if !cMain.MatchString(other.text) && !included[path.Base(other.name)] && !aside.MatchString(other.stem()) {
				build = append(build, argument(other.name))
			}
		}
		build = append(build, "-lm")
		if runtime.GOOS == "windows" {
			build = append(build, "-lws2_32")
		}
		steps := recipe{build: build, run: []string{at.program()}}
		for i, standard := range standards {
			command := append(slices.Clone(build), "-std="+standard)
			if i == 0 {
				steps.build = command
			} else {
				steps.olderBuilds = append(steps.olderBuilds, command)
			}
		}
		return steps, nil
	}
}

var (
	javaPackage = regexp.MustCompile(`(?m)^\s*package\s+([\pL\pN_.]+)\s*;`)
	// javaType matches a declaration, and javaNoise the comments and literals that may hold braces.
	javaType  = regexp.MustCompile(`\b(public\s+)?(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s+([\pL_$][\pL\pN_$]*)`)
	javaNoise = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
)

// javaNames returns where the compiler expects a file, whatever it was handed in as, and its class that has main.
func javaNames(s source) (file, mainClass string) {
	code := javaNoise.ReplaceAllString(s.text, " ")
	public, main := s.stem(), s.stem()
	depth, counted, mainAt := 0, 0, javaMain.FindStringIndex(code)
	for _, at := range javaType.FindAllStringSubmatchIndex(code, -1) {
		depth += strings.Count(code[counted:at[0]], "{") - strings.Count(code[counted:at[0]], "}")
		counted = at[0]
		if depth != 0 {
			continue
		}
		if at[2] >= 0 {
			public = code[at[4]:at[5]]
		}
		if mainAt != nil && at[0] < mainAt[0] {
			main = code[at[4]:at[5]]
		}
	}
	prefix := ""
	if declared := javaPackage.FindStringSubmatch(code); declared != nil {
		prefix = declared[1] + "."
	}
	return path.Join(strings.ReplaceAll(prefix, ".", "/"), public+".java"), prefix + main
}

// javaRecipe lays the files out by package and class. The compiler then takes those that the entry needs, and so no tests.
func javaRecipe(p Project, t tool, at site) (recipe, error) {
	const sources, classes = "quartet-java", "quartet-classes"
	var build []string
	for _, s := range append(slices.Clone(p.others), p.entry) { // the entry is last, so it replaces any copy of itself
		file, _ := javaNames(s)
		file = path.Join(sources, file)
		if err := create(at.folder, file, []byte(s.text)); err != nil {
			return recipe{}, err
		}
		build = []string{argument(file)}
	}
	_, mainClass := javaNames(p.entry)
	compiler := filepath.Join(filepath.Dir(t.program), "javac")
	flags := []string{compiler, "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-proc:none", "-sourcepath", sources, "-d", classes}
	return recipe{
		build: slices.Concat(flags, build),
		run: []string{
			t.program, "-XX:-UsePerfData", "-XX:+UseSerialGC", fmt.Sprintf("-Xmx%dm", at.memoryMB*3/4), "-Djava.io.tmpdir=" + at.folder,
			"-cp", javaClassPath(p, at, classes), mainClass,
		},
	}, os.MkdirAll(filepath.Join(at.folder, classes), 0o755)
}

// javaClassPath adds the folders from which Maven, Gradle and the editors copy resources.
func javaClassPath(p Project, at site, classes string) string {
	folders := []string{classes}
	for _, file := range p.files {
		if before, _, found := strings.Cut("/"+file.Name, "/resources/"); found && !strings.HasSuffix(before, "/test") {
			folders = append(folders, before+"/resources")
		}
	}
	laidOut, _ := javaNames(p.entry)
	folders = append(folders, strings.TrimSuffix(path.Dir(p.entry.name), path.Dir(laidOut)))
	for i, folder := range folders {
		folders[i] = filepath.Join(at.folder, filepath.FromSlash(folder))
	}
	return strings.Join(slices.Compact(folders), string(filepath.ListSeparator))
}

// goRecipe builds the entry with its neighbours. Nothing is downloaded, and without cgo no flag of the student's reaches a compiler.
func goRecipe(p Project, t tool, at site) (recipe, error) {
	build := []string{t.program, "build", "-C", argument(path.Dir(p.entry.name)), "-buildvcs=false", "-o", at.program(), argument(path.Base(p.entry.name))}
	for _, other := range p.others {
		if path.Dir(other.name) == path.Dir(p.entry.name) && !goMain.MatchString(other.text) && !strings.HasSuffix(other.name, "_test.go") {
			build = append(build, argument(path.Base(other.name)))
		}
	}
	env := []string{"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off", "GOFLAGS=", "GOWORK=off", "GOCACHE=" + at.cache, "GOPATH=" + filepath.Join(at.folder, "quartet-go")}
	// With a compiler for each processor of a large machine, a build would pass its limits.
	const mostCompilers = 4
	env = append(env, fmt.Sprint("GOMAXPROCS=", min(runtime.NumCPU(), mostCompilers)))
	return recipe{build: build, run: []string{at.program()}, buildEnv: env}, nil
}
