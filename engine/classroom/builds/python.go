package builds

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"quartet/engine/classroom/handins"
)

var pythonImport = regexp.MustCompile(`(?m)^\s*(?:import|from)\s+(.*)`)

// pythonEntries leaves out a module that another imports, unless it can also be run. A package starts at its __main__.py.
func pythonEntries(all []source) []source {
	imported := map[string]bool{"__init__": true}
	for _, s := range all {
		for _, statement := range pythonImport.FindAllStringSubmatch(s.text, -1) {
			for word := range strings.FieldsFuncSeq(statement[1], func(char rune) bool { return strings.ContainsRune(" ,.()", char) }) {
				imported[word] = imported[word] || word != s.stem()
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(s source) bool {
		if s.startsPackage() {
			return false
		}
		startsItsPackage := func(other source) bool { return other.startsPackage() && other.liesBesideOrAbove(s) }
		return imported[s.stem()] && (!strings.Contains(s.text, "__main__") || slices.ContainsFunc(all, startsItsPackage))
	})
}

func (s source) startsPackage() bool { return path.Base(s.name) == "__main__.py" }

func (s source) liesBesideOrAbove(other source) bool {
	return path.Dir(s.name) == "." || strings.HasPrefix(other.name, path.Dir(s.name)+"/")
}

// pythonRecipe runs a script by its path, and a part of a package as "python -m" would.
func pythonRecipe(p Project, t tool, at site) (recipe, error) {
	onDisk := func(name string) string { return filepath.Join(at.folder, filepath.FromSlash(name)) }
	folder, name := p.pythonPackage()
	if folder == "" {
		return recipe{run: []string{t.program, onDisk(p.entry.name)}}, nil
	}
	above, inside := path.Dir(folder), strings.TrimPrefix(p.entry.name, folder+"/")
	steps := recipe{workingFolder: withoutSources(above)}
	if name != path.Base(folder) { // it was handed in without its own folder, or that was renamed
		above = "quartet-python"
		steps.workingFolder = withoutSources(folder)
		for _, file := range p.files {
			if rest, within := strings.CutPrefix(file.Name, folder+"/"); within || folder == "." {
				if err := create(at.folder, path.Join(above, name, rest), file.Data); err != nil {
					return recipe{}, err
				}
			}
		}
	}
	module := name + "." + strings.ReplaceAll(strings.TrimSuffix(inside, path.Ext(inside)), "/", ".")
	steps.run = []string{t.program, "-m", module}
	steps.runEnv = []string{"PYTHONPATH=" + onDisk(above) + string(filepath.ListSeparator) + at.pythonStartup}
	return steps, nil
}

var (
	relativeImport = regexp.MustCompile(`(?m)^from\s+\.`)
	// absoluteImport finds the first two names of "import a.b", "from a.b import c" and "from a import b".
	absoluteImport = regexp.MustCompile(`(?m)^\s*(?:import|from)\s+(\w+)(?:\.|\s+import\s+\(?\s*)(\w+)`)
	pythonName     = regexp.MustCompile(`^\w+$`)
)

// pythonPackage returns the folder of the package that the entry is written as a part of, and the name that it is
// imported by. Both are empty for a script.
func (p Project) pythonPackage() (folder, name string) {
	own := path.Dir(p.entry.name)
	if isNotebook(p.entry.name) {
		return "", ""
	}
	for _, statement := range absoluteImport.FindAllStringSubmatch(p.entry.text, -1) {
		if first := statement[1]; !p.hasModule(own, first) {
			for folder = own; folder != "."; folder = path.Dir(folder) {
				if path.Base(folder) == first && (p.hasModule(folder, statement[2]) || p.hasModule(folder, "__init__")) {
					return folder, first
				}
			}
		}
	}
	isRelative := relativeImport.MatchString(p.entry.text)
	if !isRelative && !p.entry.startsPackage() {
		return "", ""
	}
	folder = own
	for folder != "." && p.hasModule(path.Dir(folder), "__init__") {
		folder = path.Dir(folder)
	}
	name = p.importedName(folder)
	switch {
	case name != "":
		return folder, name
	case !isRelative:
		return "", ""
	case pythonName.MatchString(path.Base(folder)):
		return folder, path.Base(folder)
	}
	return folder, "handed_in"
}

// importedName is what the entry calls a folder when it imports a module of that folder, or empty if it never names it.
func (p Project) importedName(folder string) string {
	for _, statement := range absoluteImport.FindAllStringSubmatch(p.entry.text, -1) {
		if !p.hasModule(folder, statement[1]) && p.hasModule(folder, statement[2]) {
			return statement[1]
		}
	}
	return ""
}

func (p Project) hasModule(folder, name string) bool {
	module := path.Join(folder, name)
	return slices.ContainsFunc(p.files, func(file handins.File) bool {
		return file.Name == module+".py" || strings.HasPrefix(file.Name, module+"/") && strings.HasSuffix(file.Name, ".py")
	})
}

// pythonStartup is run before a confined bot. Since 3.14, multiprocessing starts its workers from a server on a named
// socket, which confinement refuses, so this brings back the earlier way. The bot can still choose another.
const pythonStartup = `import sys
if sys.version_info >= (3, 14):
    import multiprocessing
    multiprocessing.context._default_context._default_context = multiprocessing.get_context("fork")
`

// pythonStartupFolder is on a confined bot's PYTHONPATH.
func (b *Builder) pythonStartupFolder() string { return filepath.Join(b.folder, "python") }
