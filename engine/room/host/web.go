package host

import (
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"strings"

	"quartet/engine/room"
)

const (
	pageFile    = "index.html"
	programFile = "quartet.wasm"
	packedFile  = programFile + ".gz"

	htmlType   = "text/html; charset=utf-8"
	scriptType = "text/javascript; charset=utf-8"
	textType   = "text/plain; charset=utf-8"
)

// webFiles gives the type of each file of a web build. Whatever else lies in its folder is not served.
var webFiles = map[string]string{
	pageFile:                   htmlType,
	programFile:                "application/wasm",
	packedFile:                 "application/gzip",
	"quartet.wasm.js":          scriptType,
	"wasm_exec.js":             scriptType,
	"input.js":                 scriptType,
	"loader.js":                scriptType,
	"mirror.js":                scriptType,
	"music.js":                 scriptType,
	"network.js":               scriptType,
	"page.js":                  scriptType,
	"speaker.js":               scriptType,
	"storage.js":               scriptType,
	"worker.js":                scriptType,
	"manifest.json":            "application/manifest+json",
	"icon.png":                 "image/png",
	"icon-512.png":             "image/png",
	"LICENSE.txt":              textType,
	"THIRD-PARTY-LICENSES.txt": textType,
}

// NoWeb tells whoever runs a host that it has no web build, and how to get one.
const NoWeb = "This host has no web build, so only the desktop game can join. " +
	"To let browsers in, put the folder \"web\" beside the program: every Quartet package has it, and \"./build.sh web\" makes it in dist."

const noWebPage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Quartet</title>
<body style="max-width: 32em; margin: 0 auto; padding: 24px; background: #14102e; color: #e8ecf4; font: 18px/1.5 system-ui, sans-serif">
<h1>Quartet</h1>
<p>To join a game here, copy this page's address and paste it into the desktop game.</p>
<p>` + NoWeb + `</p>
</html>
`

// Web returns a handler for Options.Web. It serves a web build, and leads from /CODE to that room's link.
// If build is nil, its page says how to get one.
func Web(build fs.FS) http.Handler { return webHandler{build} }

type webHandler struct{ build fs.FS }

func (h webHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	// A browser asks each time whether its copy still holds, so a new release shows at once, and a reload downloads nothing.
	w.Header().Set("Cache-Control", "no-cache")
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = pageFile
	}
	code, isCode := room.ParseCode(name)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "That can only be read.", http.StatusMethodNotAllowed)
	case isCode:
		// http.Redirect would make this absolute, and so lose the folder that a proxy has put the host in.
		w.Header().Set("Location", "./#"+room.CodeKey+"="+code)
		w.WriteHeader(http.StatusFound)
	case h.build == nil && name == pageFile:
		w.Header().Set("Content-Type", htmlType)
		_, _ = io.WriteString(w, noWebPage) // the guest may have gone
	case h.build == nil || webFiles[name] == "":
		notFound(w)
	default:
		h.serveFile(w, r, name)
	}
}

func notFound(w http.ResponseWriter) {
	http.Error(w, "There is no such page. If you typed a room's code, check it.", http.StatusNotFound)
}

var acceptsGzip = regexp.MustCompile(`\bgzip\s*($|,|;\s*q=(1|0\.0*[1-9]))`)

// serveFile compresses nothing. The program was packed once, when it was built, and is sent from that under either name.
func (h webHandler) serveFile(w http.ResponseWriter, r *http.Request, name string) {
	stored := name
	if name == programFile {
		stored = packedFile
	}
	info, err := fs.Stat(h.build, stored)
	if err != nil || !info.Mode().IsRegular() {
		notFound(w)
		return
	}
	file, err := h.build.Open(stored)
	if err != nil {
		notFound(w)
		return
	}
	defer file.Close()
	content, canSeek := file.(io.ReadSeeker)
	if !canSeek {
		notFound(w)
		return
	}
	w.Header().Set("Content-Type", webFiles[name])
	if name == programFile {
		w.Header().Set("Vary", "Accept-Encoding")
		if !acceptsGzip.MatchString(r.Header.Get("Accept-Encoding")) {
			serveUnpacked(w, content)
			return
		}
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
	http.ServeContent(w, r, name, info.ModTime(), content)
}

// serveUnpacked is for a client that is no browser, since they all take gzip.
func serveUnpacked(w http.ResponseWriter, packed io.Reader) {
	unpacked, err := gzip.NewReader(packed)
	if err != nil {
		http.Error(w, "The web build is damaged.", http.StatusInternalServerError)
		return
	}
	_, _ = io.Copy(w, unpacked) // the client may have gone
}
