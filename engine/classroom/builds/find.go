package builds

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/classroom/handins"
	"quartet/engine/text/textfile"
)

// source is a file of a program.
type source struct {
	name, text string
	upload     uint64
}

func (s source) stem() string { return strings.TrimSuffix(path.Base(s.name), path.Ext(s.name)) }

// Project is a student's work, and the program that was found in it.
type Project struct {
	language *language
	// entry is where the program starts, and others are the rest of its language's files.
	entry  source
	others []source
	files  []handins.File
	// Notes say what could have been read another way.
	Notes []string
}

// Language is named as people write it.
func (p Project) Language() string { return p.language.name }

// Entry is the file in which the program starts.
func (p Project) Entry() string { return p.entry.name }

var pythonComment, cComment = regexp.MustCompile(`#.*`), regexp.MustCompile(`(?s:/\*.*?\*/)|//.*`)

func (p Project) mentions(words string) bool {
	return slices.ContainsFunc(p.files, func(file handins.File) bool {
		return isCode(file.Name) && bytes.Contains(withoutComments(file), []byte(words))
	})
}

// withoutComments keeps each line in its place.
func withoutComments(file handins.File) []byte {
	comments := cComment
	if strings.EqualFold(path.Ext(file.Name), ".py") || isNotebook(file.Name) {
		comments = pythonComment
	}
	return comments.ReplaceAllFunc(file.Data, func(comment []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(comment, []byte("\n")))
	})
}

// checkCode names the first line that is not UTF-8. That is only a note, since in a string it may do no harm.
func checkCode(name string, code []byte) error {
	file := textfile.File{Name: name, Text: string(code)}
	for i, line := range file.Lines() {
		if err := textfile.CheckDecoded(strings.TrimSpace(line)); err != nil {
			return file.Errorf(i+1, "%v", err)
		}
	}
	return nil
}

// FixedPort is true of a bot that surely connects to port 8000, since it never looks for another.
func (p Project) FixedPort() bool { return p.mentions("8000") && !p.mentions("TRIANGLE_PORT") }

// Fingerprint changes with any of the files.
func (p Project) Fingerprint() string {
	sum := sha256.New()
	for _, file := range p.files {
		fmt.Fprintf(sum, "%q %d %s", file.Name, len(file.Data), file.Data)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

func isCode(name string) bool { return languageOf(name) != nil || isHeader(name) }

func isHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh"}, strings.ToLower(path.Ext(name)))
}

// decode rewrites source files as plain UTF-8, since compilers refuse much of what editors save, such as a byte-order mark.
func decode(handedIn []handins.File) (files []handins.File, sources map[*language][]source, notes []string) {
	files, notes = openNotebooks(handedIn)
	sources = map[*language][]source{}
	for i, file := range files {
		if !isCode(file.Name) {
			continue
		}
		text, err := textfile.Read(handins.Shorten(file.Name), bytes.NewReader(file.Data))
		if err != nil {
			notes = append(notes, err.Error())
			continue
		}
		files[i].Data = []byte(text.Text)
		if err := checkCode(text.Name, withoutComments(files[i])); err != nil {
			notes = append(notes, err.Error())
		}
		written := languageOf(file.Name)
		sources[written] = append(sources[written], source{file.Name, text.Text, file.Upload})
	}
	return files, sources, notes
}

// Find picks the file that is most likely the student's bot, in any of the kits' languages. With none, the project has only Notes.
func Find(handedIn []handins.File) (best Project, found bool) {
	files, sources, notes := decode(handedIn)
	var projects []Project
	for _, language := range languages {
		all := sources[language]
		starts := language.entries(all)
		if len(starts) == 0 && len(all) > 0 { // the compiler will say what it lacks
			starts = all[:1]
		}
		for _, entry := range starts {
			others := slices.DeleteFunc(slices.Clone(all), func(other source) bool { return other.name == entry.name })
			projects = append(projects, Project{language: language, entry: entry, others: others, files: files, Notes: notes})
		}
	}
	if len(projects) == 0 {
		return Project{Notes: notes}, false
	}
	best = slices.MaxFunc(projects, func(a, b Project) int { return slices.Compare(a.likelihood(), b.likelihood()) })
	var rivals []string
	for _, p := range projects {
		if p.Entry() != best.Entry() && (p.connects() || !best.connects()) {
			rivals = append(rivals, handins.Shorten(p.Entry()))
		}
	}
	if len(rivals) > 0 {
		const mostNamed = 3
		others := strings.Join(rivals[:min(len(rivals), mostNamed)], " or ")
		best.Notes = append(best.Notes, fmt.Sprintf("%s was run, and not %s, which could also be the bot", handins.Shorten(best.Entry()), others))
	}
	if best.isKit() && len(best.others) == 0 {
		best.Notes = append(best.Notes, "this is the starter kit, unchanged")
	}
	return best, true
}

var (
	connecting = regexp.MustCompile(`(?i)socket|net\.Dial|open_connection`)
	// aside matches the stem of a file that is kept beside the real one.
	aside = regexp.MustCompile(`(?i)(^|[^a-z])(tests?|old|backup|bak|orig|original)($|[^a-z])|[a-z](?-i:Tests?|Old)$`)
	// copyNumber is what a browser or a file manager gives to a later file of the same name.
	copyNumber = regexp.MustCompile(`\((\d{1,3})\)$`)
)

func (p Project) connects() bool { return connecting.MatchString(p.startingCode()) }

// HasBot reports whether some files hold a program that opens a connection, as a bot must.
func HasBot(files []handins.File) bool {
	project, found := Find(files)
	return found && slices.ContainsFunc(append(project.others, project.entry), func(s source) bool { return connecting.MatchString(s.text) })
}

var importLine, identifier = regexp.MustCompile(`(?m)^\s*(from|import) .*`), regexp.MustCompile(`\w+`)

// Used returns the files that seem to be a part of the program: its entry, what is compiled with it, and what its code names.
func (p Project) Used() (used []handins.File) {
	imported, code := map[string]bool{}, []string{}
	for _, s := range append(slices.Clone(p.others), p.entry) {
		code = append(code, s.text)
		for _, line := range importLine.FindAllString(s.text, -1) {
			for _, word := range identifier.FindAllString(line, -1) {
				imported[word] = true
			}
		}
	}
	for _, file := range p.files {
		name := path.Base(file.Name)
		isModule := strings.EqualFold(path.Ext(name), ".py")
		isImported := isModule && imported[strings.TrimSuffix(name, path.Ext(name))]
		isCompiled := !isModule && languageOf(name) == p.language
		isNamed := slices.ContainsFunc(code, func(text string) bool { return strings.Contains(text, name) })
		if file.Name == p.entry.name || isImported || isCompiled || isNamed {
			used = append(used, file)
		}
	}
	return used
}

// startingCode is the entry's text, or for a Python package all of its modules', since __main__.py may only call them.
func (p Project) startingCode() string {
	code := []string{p.entry.text}
	for _, other := range p.others {
		if p.entry.startsPackage() && p.entry.liesBesideOrAbove(other) {
			code = append(code, other.text)
		}
	}
	return strings.Join(code, "\n")
}

// likelihood lists the signs of being the bot, the weightiest first.
func (p Project) likelihood() []int64 {
	one := map[bool]int64{true: 1}
	stem, code := p.entry.stem(), p.startingCode()
	laterCopy, _ := strconv.ParseInt(strings.Trim(copyNumber.FindString(stem), "()"), 10, 64) // 0 where there is none
	return []int64{
		one[p.connects()],
		one[!aside.MatchString(stem)],
		one[!p.isKit()],
		one[strings.Contains(code, "TRIANGLE_PORT") || strings.Contains(code, "8000")],
		one[!isNotebook(p.entry.name)],
		int64(p.entry.upload),
		laterCopy,
		one[strings.EqualFold(stem, "bot") || strings.EqualFold(stem, "main") || p.entry.startsPackage()],
		-int64(strings.Count(p.entry.name, "/")),
	}
}

// workingFolder is where the author most likely ran it, and so where its data files are looked for.
func (p Project) workingFolder() string { return withoutSources(path.Dir(p.entry.name)) }

// withoutSources goes up from a folder to the one that holds src, if it is in that.
func withoutSources(folder string) string {
	folders := strings.Split(folder, "/")
	if sources := slices.Index(folders, "src"); sources >= 0 {
		folders = folders[:sources]
	}
	return filepath.Join(".", filepath.Join(folders...))
}

func (p Project) isKit() bool {
	return strings.TrimSpace(p.entry.text) == strings.TrimSpace(string(p.language.starter().Data))
}
