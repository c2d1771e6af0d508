//go:build e2e

package uitest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// reporter is added to the page. It posts the outline, with the controls placed on the screen and not the page.
const reporter = `<script>
globalThis.quartetOutline = "";
let corner;
addEventListener("mousemove", (event) => (corner = [event.screenX - event.clientX, event.screenY - event.clientY]), true);
(async function report() {
  if (quartetOutline && corner) {
    const outline = JSON.parse(quartetOutline);
    for (const place of Object.values(outline.Controls)) [place.X, place.Y] = [place.X + corner[0], place.Y + corner[1]];
    await fetch("outline", {method: "POST", body: JSON.stringify(outline)});
  }
  setTimeout(report, 40);
})();
</script>`

// otherBrowser is the web build in a browser's own window, driven by real X input. It is a Device.
type otherBrowser struct {
	*Window
	latest struct {
		sync.Mutex
		outline []byte
	}
}

func (b *otherBrowser) Outline() []byte {
	b.latest.Lock()
	defer b.latest.Unlock()
	return b.latest.outline
}

func (b *otherBrowser) setOutline(outline []byte) {
	b.latest.Lock()
	defer b.latest.Unlock()
	b.latest.outline = outline
}

func (b *otherBrowser) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/outline":
		outline, _ := io.ReadAll(r.Body)
		b.setOutline(outline)
	case "/":
		page, _ := os.ReadFile(filepath.Join(dist, "web", "index.html"))
		_, _ = w.Write(bytes.Replace(page, []byte("<main>"), []byte(reporter+"<main>"), 1))
	default:
		http.FileServer(http.Dir(filepath.Join(dist, "web"))).ServeHTTP(w, r)
	}
}

// awaitMenu stirs the mouse, by which a new page learns where it is.
func (b *otherBrowser) awaitMenu(u User) {
	u.Until("the menu", func(o Outline) bool {
		_ = b.xdotool("mousemove", "300", "300", "mousemove", "302", "302")
		return o.Says("Your games")
	})
}

// focusOn gives the keyboard to the window of a title, since there is no window manager to.
func (b *otherBrowser) focusOn(u User, title string) {
	u.T.Helper()
	u.Until("the window "+title, func(Outline) bool {
		ids, err := b.display.run("xdotool", "search", "--onlyvisible", "--name", title)
		if err == nil {
			b.id = strings.Fields(string(ids))[0]
		}
		return err == nil && b.xdotool("windowfocus", "--sync", b.id) == nil
	})
}

func (b *otherBrowser) Click(at Point) error {
	return b.xdotool("mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "sleep", "0.05", "click", "1")
}

func openOtherBrowser(t *testing.T, home, title string, command ...string) (User, *otherBrowser) {
	display, err := NewDisplay(1000, 800)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	b := &otherBrowser{Window: &Window{display: display}}
	server := httptest.NewServer(b)
	t.Cleanup(server.Close)
	b.game = exec.Command(command[0], append(command[1:], server.URL)...)
	b.game.Env = append(os.Environ(), "DISPLAY="+display.Name, "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home,
		"NO_AT_BRIDGE=1")
	b.game.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	u := User{b, t}
	u.check(b.game.Start())
	t.Cleanup(func() {
		if t.Failed() {
			_, _ = display.run("import", "-silent", "-window", "root", filepath.Join(os.TempDir(), t.Name()+".png"))
		}
		_ = syscall.Kill(-b.game.Process.Pid, syscall.SIGKILL) // its helpers too
		_ = b.game.Wait()
		time.Sleep(time.Second) // for them to let go of the home folder
	})
	b.focusOn(u, title)
	b.awaitMenu(u)
	return u, b
}

// useEverything plays, types on three keyboards, copies, opens a file, and finds its work after a reload.
func useEverything(u User, b *otherBrowser, home, title, chooser string) {
	layout := func(name string) { _, err := b.display.run("setxkbmap", name); u.check(err) }
	playBoxes(u)
	u.Tap("Mine clearing", "Start", "Script")
	u.Type("north\ngamma")
	u.Expect("1 north 2 gamma")
	layout("de")
	u.Press("ctrl+z")
	u.Until("the word to go", func(o Outline) bool { return o.Says("1 north") && !o.Says("2 gamma") })
	u.Press("ctrl+y")
	u.Expect("2 gamma")
	layout("fr")
	u.Press("ctrl+a", "dead_circumflex", "e")
	u.Expect("1 ê")
	layout("us")

	u.Tap("Sandbox", "Open")
	b.focusOn(u, chooser)
	offer := exec.Command("xclip", "-display", b.display.Name, "-selection", "clipboard") // the chooser would complete a name that is typed
	offer.Stdin = strings.NewReader(filepath.Join(home, "reef.txt"))
	u.check(offer.Run())
	u.check(b.xdotool("sleep", "1", "key", "ctrl+l", "sleep", "1", "key", "ctrl+v", "sleep", "1", "key", "Return"))
	u.Expect("reef.txt", "Par 3")
	b.focusOn(u, title)

	u.Tap("Share", "Copy link")
	u.Expect("Copied the link")
	if copied, err := b.display.run("xclip", "-o", "-selection", "clipboard"); err != nil || !bytes.Contains(copied, []byte("field=b....")) {
		u.check(errors.Join(fmt.Errorf("the clipboard holds %q", copied), err))
	}
	u.Tap("Menu", "Your games")
	u.Find("Paste a link")
	u.Press("ctrl+v")
	u.Find("Sandbox")

	u.Tap("Share", "Copy link", "Menu", "Your games", "Paste a link")
	u.Find("Sandbox")

	u.Press("F5")
	b.awaitMenu(u)
	u.Tap("Your games")
	u.Expect("Player B wins by 12", "First shot")
}

func TestFirefox(t *testing.T) {
	home := t.TempDir()
	write(t, home, "reef.txt", "b....\r\n")
	var settings string
	for name, value := range map[string]string{
		"webgl.force-enabled": "true", "browser.aboutwelcome.enabled": "false", "browser.shell.checkDefaultBrowser": "false",
		"datareporting.policy.dataSubmissionEnabled": "false", "browser.startup.homepage_override.mstone": `"ignore"`,
		"termsofuse.bypassNotification": "true", "browser.preonboarding.enabled": "false",
		"network.dns.disabled": "true", "network.proxy.type": "0", // so that the browser calls nobody but our own server
	} {
		settings += fmt.Sprintf("user_pref(%q, %s);\n", name, value)
	}
	write(t, home, "user.js", settings)
	u, b := openOtherBrowser(t, home, "Quartet", "firefox-esr", "--no-remote", "--profile", home)
	useEverything(u, b, home, "Quartet", "File Upload")
}

func TestWebKit(t *testing.T) {
	home := t.TempDir()
	write(t, home, "reef.txt", "b....\r\n")
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
	if len(found) == 0 {
		t.Fatal("webkit2gtk-driver is not installed")
	}
	u, b := openOtherBrowser(t, home, "Quartet", found[0])
	useEverything(u, b, home, "Quartet", "Select File")
}
