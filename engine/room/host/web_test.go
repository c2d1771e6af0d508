package host

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// writeWebBuild makes a small web build, whose program is the word "program", among files that are not of it.
func writeWebBuild(t *testing.T, folder string) fs.FS {
	t.Helper()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte("program"))
	packer.Close()
	secret := &fstest.MapFile{Data: []byte("secret")}
	err := os.CopyFS(folder, fstest.MapFS{
		"index.html": {Data: []byte("page")}, "loader.js": {Data: []byte("script")}, "quartet.wasm.gz": {Data: packed.Bytes()},
		".env": secret, "notes.txt": secret, "data/rooms.db": secret, "data/index.html": secret, "page.js/inner": secret,
	})
	if err != nil {
		t.Fatal(err)
	}
	build, err := OpenWeb(folder)
	if err != nil {
		t.Fatal(err)
	}
	return build
}

// getWeb takes headers as names and values in turn.
func getWeb(build fs.FS, path string, headers ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	Web(build).ServeHTTP(answer, request)
	return answer
}

func TestTheWebBuildIsServedWithItsTypes(t *testing.T) {
	build := writeWebBuild(t, t.TempDir())
	for path, want := range map[string][2]string{
		"/":              {"page", htmlType},
		"/index.html":    {"page", htmlType},
		"/loader.js?abc": {"script", scriptType},
		"/quartet.wasm":  {"program", "application/wasm"},
	} {
		answer := getWeb(build, path)
		if got := [2]string{answer.Body.String(), answer.Header().Get("Content-Type")}; got != want {
			t.Errorf("%s: got %q", path, got)
		}
	}
}

func TestTheProgramIsSentAsItWasPacked(t *testing.T) {
	build := writeWebBuild(t, t.TempDir())
	packed, _ := fs.ReadFile(build, packedFile)
	for path, encoding := range map[string]string{"/quartet.wasm": "gzip", "/quartet.wasm.gz": ""} {
		answer := getWeb(build, path, "Accept-Encoding", "br, gzip, deflate")
		if !bytes.Equal(answer.Body.Bytes(), packed) || answer.Header().Get("Content-Encoding") != encoding {
			t.Errorf("%s: got %q, %v", path, answer.Body, answer.Header())
		}
	}
	if got := getWeb(build, "/quartet.wasm", "Accept-Encoding", "gzip;q=0").Body.String(); got != "program" {
		t.Errorf("a client that refuses gzip got %q", got)
	}
}

func TestAFileIsSentAgainOnlyOnceItHasChanged(t *testing.T) {
	folder := t.TempDir()
	build := writeWebBuild(t, folder)
	first := getWeb(build, "/loader.js").Header()
	if again := getWeb(build, "/loader.js", "If-None-Match", first.Get("ETag")); again.Code != http.StatusNotModified || first.Get("Cache-Control") != "no-cache" {
		t.Errorf("got %d after %v", again.Code, first)
	}
	if err := os.WriteFile(filepath.Join(folder, "loader.js"), []byte("a newer script"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := getWeb(build, "/loader.js", "If-None-Match", first.Get("ETag")).Body.String(); got != "a newer script" {
		t.Errorf("got %q", got)
	}
}

func TestNothingButTheWebBuildIsServed(t *testing.T) {
	parent := t.TempDir()
	build := writeWebBuild(t, filepath.Join(parent, "web"))
	if err := os.WriteFile(filepath.Join(parent, "outside"), []byte("secret"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../outside", filepath.Join(parent, "web", "music.js")); err != nil {
		t.Log("no link is tried:", err)
	}
	for _, path := range []string{"/.env", "/notes.txt", "/data", "/data/", "/data/rooms.db", "/page.js", "/music.js", "/../outside", "/%2e%2e/outside", "/input.js"} {
		if answer := getWeb(build, path); answer.Code != http.StatusNotFound || strings.Contains(answer.Body.String(), "secret") {
			t.Errorf("%s: got %d %q", path, answer.Code, answer.Body)
		}
	}
}

func TestACodeLeadsToItsRoomsLink(t *testing.T) {
	for _, path := range []string{"/KQ7M2X", "/kq7m2x", "/kq7-m2x"} {
		if answer := getWeb(nil, path); answer.Code != http.StatusFound || answer.Header().Get("Location") != "./#room=KQ7M2X" {
			t.Errorf("%s: got %d %v", path, answer.Code, answer.Header())
		}
	}
}

func TestWithNoWebBuildThePageSaysWhatToDo(t *testing.T) {
	if page := getWeb(nil, "/").Body.String(); !strings.Contains(page, "paste it into the desktop game") || !strings.Contains(page, "build.sh web") {
		t.Errorf("the page is %q", page)
	}
	if answer := getWeb(nil, "/loader.js"); answer.Code != http.StatusNotFound {
		t.Errorf("got %d", answer.Code)
	}
}

func TestAFolderThatIsNoWebBuildIsRefused(t *testing.T) {
	site := t.TempDir()
	writeWebBuild(t, site)
	for folder, want := range map[string]string{"data": "has no quartet.wasm.gz", "page.js": "has no index.html", "absent": "there is no folder", "notes.txt": "there is no folder"} {
		if _, err := OpenWeb(filepath.Join(site, folder)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", folder, err)
		}
	}
}

func TestEachProgramFindsItsPackagesWebBuild(t *testing.T) {
	for _, layout := range [][2]string{
		{"quartet", "web"},
		{"bin/quartet", "share/quartet/web"},
		{"Quartet.app/Contents/MacOS/quartet", "Quartet.app/Contents/Resources/web"},
		{"quartet-cli", "Quartet.app/Contents/Resources/web"},
	} {
		folder := t.TempDir()
		if err := os.CopyFS(folder, fstest.MapFS{layout[0]: {}}); err != nil {
			t.Fatal(err)
		}
		program := filepath.Join(folder, layout[0])
		if webOf(program) != nil {
			t.Errorf("%s finds a web build where there is none", layout[0])
		}
		writeWebBuild(t, filepath.Join(folder, layout[1]))
		link := filepath.Join(t.TempDir(), "link")
		if err := os.Symlink(program, link); err != nil { // which Windows may not allow
			link = program
		}
		if webOf(program) == nil || webOf(link) == nil {
			t.Errorf("%s does not find %s", layout[0], layout[1])
		}
	}
}
