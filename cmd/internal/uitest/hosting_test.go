//go:build e2e

package uitest

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"quartet/engine/library/save"
	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
	"quartet/scenes/app/contract"
)

// startHost runs the Linux package's quartet-cli host on loopback, and returns the address and port that it listens at.
func startHost(t *testing.T, args ...string) string {
	// Of a flag that is given twice, the last counts.
	args = append(append([]string{"host"}, args...), "--listen", "127.0.0.1:0", "--data", t.TempDir())
	host := exec.Command(filepath.Join(dist, "unpacked", "quartet-cli"), args...)
	printed, _ := host.StderrPipe()
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { stop(host, os.Interrupt) })
	first, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(first)
	if address == "" {
		t.Fatalf("the host says %q", first)
	}
	return address
}

// asAnotherMachine gives an address on loopback a name that a browser does not trust as it does this machine.
func asAnotherMachine(address string) string {
	return strings.Replace(address, "127.0.0.1", "rooms.test", 1)
}

// joinFromPage makes a room at the page's host and joins it, as the game does. It returns the host's first message.
const joinFromPage = `async () => {
	const rooms = quartetNetwork.siteHost().replace(/\/$/, "") + "/rooms"
	const { room } = JSON.parse(await quartetNetwork.post(rooms, '{"link": "game=triangles"}', AbortSignal.timeout(60000)))
	globalThis.connection = new quartetNetwork.Connection(60000)
	await connection.open(rooms + "/" + room)
	connection.send(JSON.stringify({ join: { name: "One", key: "k".repeat(32) } }))
	return connection.receive()
}`

func (b *tab) expectASeat(t *testing.T) {
	t.Helper()
	if message := b.MustEval(joinFromPage).Str(); !strings.Contains(message, `"seat":0`) {
		t.Fatalf("the host says %s", message)
	}
}

// invite loads the game afresh, and leaves it in a new room.
func (b *tab) invite(t *testing.T) User {
	u := b.visit(t, "#game=triangles&tab=Play")
	u.Tap(contract.InviteLabel, "Invite")
	u.Expect("Waiting for your friend")
	return u
}

func TestAHostServesEveryFileOfTheWebBuild(t *testing.T) {
	folder := filepath.Join(dist, "web")
	address := startHost(t, "--web", folder)
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		answer, err := http.Get("http://" + address + "/" + file.Name())
		if err != nil {
			t.Fatal(err)
		}
		got, _ := io.ReadAll(answer.Body)
		answer.Body.Close()
		if want, _ := os.ReadFile(filepath.Join(folder, file.Name())); !bytes.Equal(got, want) {
			t.Errorf("%s: %s, with %d bytes of %d", file.Name(), answer.Status, len(got), len(want))
		}
	}
}

func TestAGuestOnPlainHTTPPlaysCopiesAndSaves(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.url = "http://" + asAnotherMachine(startHost(t)) + "/"
	u := browser.visit(t, "#scene=triangles")
	u.Find("Board")
	if browser.MustEval(`() => isSecureContext || !!navigator.clipboard`).Bool() {
		t.Fatal("the context is secure")
	}
	u.Type("0011")
	u.Tap("Share", "Copy link")
	u.Expect("Copied the link")

	browser.MustNavigate("about:blank").MustEval(`() => document.body.appendChild(document.createElement("textarea")).focus()`)
	u.check(browser.KeyActions().Press(input.ControlLeft).Type(input.KeyV).Do())
	u.check(browser.Timeout(time.Minute).Wait(rod.Eval(`() => document.activeElement.value != ""`)))
	if pasted := browser.MustEval(`() => document.activeElement.value`).Str(); pasted != browser.url+"#game=triangles&tab=Play&moves=0011" {
		t.Errorf("pasted %q", pasted)
	}

	u = browser.visit(t, "")
	u.Tap("Continue: Triangles")
	u.Expect("0011", "Player 2 to draw")
	download := browser.Browser().Timeout(3 * time.Minute).MustWaitDownload()
	u.Tap("Menu", "Your games", "Save everything")
	if backup, problem := save.Decode(download(), nil); problem != "" || !strings.Contains(fmt.Sprintf("%s", backup.Entries), "0011") {
		t.Errorf("the backup %s holds %s", problem, backup.Entries)
	}

	browser.invite(t).Expect(browser.url + "#room=")
	browser.visit(t, "").Expect("Waiting for your friend")
}

func TestASeatsKeyStaysNeitherInTheAddressNorInTheHistory(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	host := "http://" + startHost(t)
	code, err := guest.Create(t.Context(), wire.Network{}, host, room.Order{Link: "game=triangles"})
	if err != nil {
		t.Fatal(err)
	}
	browser.url = asAnotherMachine(host) + "/"
	link := "#room=" + code + "&key=" + room.NewKey()
	u := browser.visit(t, link)
	u.Expect("Waiting for your friend")
	expectNoKey := func() {
		t.Helper()
		u.Until("the link to be taken", func(Outline) bool { return browser.MustEval(`() => location.hash`).Str() == "" })
		history, err := proto.PageGetNavigationHistory{}.Call(browser)
		u.check(err)
		for _, entry := range history.Entries {
			if strings.Contains(entry.URL, "key=") {
				t.Errorf("the history has %s", entry.URL)
			}
		}
	}
	expectNoKey()
	// A link is put in the address bar while something is open, and the game draws before it hears of the link.
	browser.MustEval(`(link) => { location.hash = link; quartetPage.show('{"Title": "Quartet", "Depth": 2}') }`, link)
	expectNoKey()
}

func TestAStaticSiteUsesTheHostThatItNames(t *testing.T) {
	out := t.TempDir()
	site := httptest.NewServer(http.FileServer(http.Dir(out)))
	defer site.Close()
	address := asAnotherMachine(startHost(t, "--origin", site.URL+"/web/"))
	if printed, err := exec.Command("../../../build.sh", "--out", out, "--host", address, "web").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	browser := openTab(t, 800, 600, false)
	browser.url = site.URL + "/web/"
	browser.visit(t, "").Find("Boxes")
	browser.MustEval(`async () => { await navigator.serviceWorker.ready }`) // so the page's hash is that of the page as it was filled in
	browser.invite(t).Expect(browser.url + "#room=")
}

func TestAPageThatWakesDropsAConnectionThatMayHaveDied(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.url = "http://" + startHost(t) + "/"
	browser.visit(t, "")
	for _, waking := range []string{
		`connection.heardAt -= 3600e3; document.dispatchEvent(new Event("visibilitychange"))`,
		`window.dispatchEvent(new Event("online"))`,
	} {
		browser.expectASeat(t)
		// The page's own timer was set first, so it runs first.
		closed := browser.MustEval(`async () => { ` + waking + `; await new Promise((resolve) => setTimeout(resolve)); return !connection.send("{}") }`)
		if !closed.Bool() {
			t.Errorf("it is still open after %s", waking)
		}
	}
	browser.expectASeat(t)
	kept := browser.MustEval(`async () => {
		document.dispatchEvent(new Event("visibilitychange"))
		await new Promise((resolve) => setTimeout(resolve))
		return connection.send("{}")
	}`)
	if !kept.Bool() {
		t.Error("a connection that has just been heard from was dropped")
	}
}
