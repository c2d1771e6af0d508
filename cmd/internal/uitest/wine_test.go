//go:build e2e

package uitest

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const mingw = "x86_64-w64-mingw32-gcc"

// wine is a Windows of our own, with the package in C:\quartet. The tests share it, since one is slow to make.
type wine struct {
	*testing.T
	prefix  string
	display *Display
	// folder is the working folder, on drive C.
	folder string
}

func TestWindowsUnderWine(t *testing.T) {
	shared := bootWine(t)
	for _, test := range []struct {
		name string
		run  func(wine)
	}{
		{"the game plays, types, copies and saves", wine.playAndRestart},
		{"files open from the command line and the picker", wine.openFiles},
		{"a held save is waited for", wine.holdTheSave},
		{"errors come in a message box", wine.showErrors},
		{"a kit plays a tournament", wine.playATournament},
		{"patterns are expanded", wine.gradePatterns},
	} {
		t.Run(test.name, func(t *testing.T) {
			w := shared
			var err error
			w.T = t
			w.folder, err = os.MkdirTemp(w.onC(), "work")
			w.check(err)
			w.check(os.RemoveAll(filepath.Dir(w.save())))
			test.run(w)
		})
	}
}

func bootWine(t *testing.T) wine {
	w := wine{T: t, prefix: t.TempDir()}
	var err error
	w.display, err = NewDisplay(1280, 900)
	w.check(err)
	t.Cleanup(w.display.Close)
	for name, value := range map[string]string{
		"WINEPREFIX": w.prefix, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=",
		"WINEPATH": `C:\quartet`, "DISPLAY": w.display.Name, "USER": "player", "LC_ALL": "C.UTF-8",
	} {
		t.Setenv(name, value)
	}
	// The server is this prefix's alone, and ends every process in it. It is told to last, or it would restart for each command.
	w.check(exec.Command("wineserver", "--persistent").Run())
	t.Cleanup(func() {
		w.check(exec.Command("wineserver", "--kill").Run())
		w.check(exec.Command("wineserver", "--wait").Run())
	})
	w.check(w.command("wineboot", "--init").Run())
	w.check(os.CopyFS(w.onC("quartet"), os.DirFS(filepath.Join(dist, "windows"))))
	w.run(0, mingw, "-shared", "-o", w.onC("windows/system32/bcryptprimitives.dll"), "testdata/wine/prng.c", "-ladvapi32")
	w.run(0, mingw, "-o", w.onC("quartet/other.exe"), "testdata/wine/other.c")
	return w
}

func (w wine) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w wine) onC(names ...string) string {
	return filepath.Join(w.prefix, "drive_c", filepath.Join(names...))
}

func (w wine) save() string { return w.onC("users/player/AppData/Roaming/quartet/save.json") }

// command runs a program whose name ends in .exe under Wine, and any other as it is.
func (w wine) command(args ...string) *exec.Cmd {
	if strings.HasSuffix(args[0], ".exe") {
		args = append([]string{"wine"}, args...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	w.Cleanup(cancel)
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Dir = w.folder
	return command
}

// run checks a command's exit code, and returns its output. That goes through a file, since Wine's own
// processes may inherit it, and would keep a pipe open.
func (w wine) run(code int, args ...string) string {
	w.Helper()
	output, err := os.CreateTemp(w.prefix, "output")
	w.check(err)
	defer output.Close()
	command := w.command(args...)
	command.Stdout, command.Stderr = output, output
	err = command.Run()
	text, _ := os.ReadFile(output.Name())
	if command.ProcessState.ExitCode() != code {
		w.Fatalf("%q: %v, and not code %d\n%s", args, err, code, text)
	}
	return string(text)
}

func (w wine) expect(text string, words ...string) {
	w.Helper()
	for _, want := range words {
		if !strings.Contains(text, want) {
			w.Errorf("there is no %q in:\n%s", want, text)
		}
	}
}

// hold has a scanner, which shares nothing, or a spreadsheet, which lets others read, keep a file open.
func (w wine) hold(program, path string) (release func()) {
	holder := w.command("other.exe", program, path)
	input, err := holder.StdinPipe()
	w.check(err)
	output, err := holder.StdoutPipe()
	w.check(err)
	w.check(holder.Start())
	release = sync.OnceFunc(func() {
		w.check(input.Close())
		w.check(holder.Wait())
	})
	w.Cleanup(release)
	_, err = bufio.NewReader(output).ReadString('\n')
	w.check(err)
	return release
}

func (w wine) open(args ...string) (User, *Window) {
	window, err := w.display.Open("wine", w.folder, append([]string{w.onC("quartet/quartet.exe")}, args...)...)
	w.check(err)
	w.Cleanup(window.Close)
	return User{window, w.T}, window
}

func (w wine) awaitSaved(u User, text string) {
	w.Helper()
	u.Until("the save to hold "+text, func(Outline) bool {
		saved, _ := os.ReadFile(w.save())
		return strings.Contains(string(saved), text)
	})
}

func (w wine) playAndRestart() {
	u, window := w.open()
	playTriangles(u)
	u.Tap("Mine clearing", "Choose…", "Fire, then move", "Script")
	u.Type("gamma west\nwest gamma")
	u.Press("ctrl+a", "ctrl+c")
	u.Tap("Play")
	u.Expect("Three stars")
	w.expect(w.run(0, "other.exe", "paste"), "gamma west", "west gamma")
	w.awaitSaved(u, "mines/stars/Fire, then move")
	window.Close()

	u, _ = w.open()
	u.Tap("Your games")
	u.Expect("Player 2 wins 12–6", "Fire, then move")
}

func (w wine) openFiles() {
	write(w.T, w.folder, "Zoë's field.txt", "h....\r\n")
	write(w.T, w.folder, "script.txt", "\r\n\r\nWest Gamma\r\n")
	write(w.T, w.folder, "short.txt", "north\r\n")
	u, _ := w.open("script.txt", `C:\`+filepath.Base(w.folder)+`\Zoë's field.txt`)
	u.Expect("pass (3)")
	u.Tap("Open", "File name")
	u.Type("short.txt\n")
	u.Expect("fail (0)")
	u.Tap("Save", "The report", "Save")
	u.Expect("Saved short.txt.out")
	report, err := os.ReadFile(filepath.Join(w.folder, "short.txt.out"))
	w.check(err)
	w.expect(string(report), "north", "fail (0)")
}

func (w wine) holdTheSave() {
	const save = `C:\users\player\AppData\Roaming\quartet\save.json`
	u, window := w.open("--scene", "triangles")
	u.Type("0001")
	w.awaitSaved(u, "0001")
	window.Close()

	release := w.hold("scanner", save)
	u, _ = w.open()
	release()
	u.Tap("Continue: Triangles")
	u.Expect("0001")

	release = w.hold("spreadsheet", save)
	u.Type("0010")
	u.Until("a write to begin", func(Outline) bool {
		drafts, _ := filepath.Glob(filepath.Join(filepath.Dir(w.save()), ".quartet-*.tmp"))
		return len(drafts) > 0
	})
	release()
	w.awaitSaved(u, "0001,0010")
	u.Type("1001") // which a warning would cover
	u.Expect("Triangle! Player 1 goes again")
}

func (w wine) showErrors() {
	w.expect(w.run(2, "other.exe", "explorer", "quartet.exe absent.field"), "absent.field: there is no such file")
	w.expect(w.run(2, "other.exe", "explorer", "quartet.exe --colour"), "not defined: -colour", "-scene")
	w.expect(w.run(0, "other.exe", "explorer", "quartet.exe --version"), "quartet version")
	w.expect(w.run(2, "quartet.exe", "--scene", "chess"), "there is no scene") // output that is redirected needs no box
}

func (w wine) playATournament() {
	w.expect(w.run(0, "quartet-cli.exe", "triangles", "starter", "python", "ann"), "  py bot.py")
	w.expect(w.run(0, "quartet-cli.exe", "triangles", "starter", "go", "bob"), "-o bot.exe")
	printed := strings.Split(w.run(0, "quartet-cli.exe", "triangles", "starter", "c", "."), "\n")
	build, start := strings.Fields(printed[2]), strings.TrimSpace(printed[3])
	w.expect(start, `.\bot.exe`)
	w.run(0, append([]string{mingw}, build[1:]...)...)
	write(w.T, w.folder, "class.txt", "kit: "+start+"\r\nhouse: level greedy\r\n")

	w.expect(w.run(1, "quartet-cli.exe", "triangles", "tournament", "class.txt"), "only on Linux", "--unconfined")
	table := w.run(0, "quartet-cli.exe", "triangles", "tournament", "class.txt", "--unconfined")
	w.expect(table, "kit", "house")
	if strings.Contains(table, "Disqualified") {
		w.Error(table)
	}

	w.expect(w.run(0, "quartet-cli.exe", "triangles", "exam", "--", start), "Exam: ", "against perfect")
	w.expect(w.run(1, "quartet-cli.exe", "triangles", "grade", ".", "--out", "marks"), "only on Linux", "--unconfined")
	w.expect(w.run(1, "quartet-cli.exe", "triangles", "grade", ".", "--out", "marks", "--unconfined"), "this machine cannot run Python")

	// Wine takes this folder for a share, but its pushd lends no drive letter. No bot may be blamed for that.
	server := filepath.Join(w.prefix, "dosdevices", "unc", "school")
	w.check(os.MkdirAll(server, 0o755))
	w.check(os.Symlink(w.folder, filepath.Join(server, "bots")))
	w.expect(w.run(1, "quartet-cli.exe", "triangles", "tournament", `\\school\bots\class.txt`, "--replay", "kit", "--unconfined"), `\\school\bots`, "could not be given a drive letter")

	w.hold("spreadsheet", `class.txt.results\standings.csv`)
	w.expect(w.run(1, "quartet-cli.exe", "triangles", "tournament", "class.txt", "--unconfined"), "standings.csv: cannot be written: it is open in another program", "close it")
}

func (w wine) gradePatterns() {
	handins := filepath.Join(w.folder, "handins [b]")
	w.check(os.Mkdir(handins, 0o755))
	write(w.T, w.folder, "reef.field", "a\r\n")
	write(w.T, handins, "ann.txt", "gamma\r\n")
	write(w.T, handins, "BOB.TXT", "north\r\n")
	grades := w.run(0, "quartet-cli.exe", "mines", "grade", "--csv", "--field", "*.field", `Handins [b]\*.txt`, `late\*.txt`)
	w.expect(grades, `\ann.txt,reef.field,pass`, `\BOB.TXT,reef.field,fail`, `late\*.txt: warning: no file or folder matches`)
}
