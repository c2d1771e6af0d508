//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the probe
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"quartet/scenes/dev/bench/busiest"
	"quartet/scenes/dev/tour"
)

//go:embed probe.js
var probe string

// chromium measures the web build, and a bare page, by the CPU time of the page's thread.
type chromium struct {
	browser *rod.Browser
	address string
	folder  string
	// profiles, if set, is a folder for a profile of each start and each animation.
	profiles string
}

func measureBrowser(folder, web, profiles string, scenes []string, runs int) {
	if web == "" {
		run(exec.Command("go", "run", "./cmd/release", "-out", folder, "web"))
		web = filepath.Join(folder, "web")
	}
	server := httptest.NewServer(site(folder, web))
	defer server.Close()
	binary, _ := launcher.LookPath()
	// With the pixels left undrawn, a machine with no graphics card keeps the frame rate of one that has.
	launch := launcher.New().Bin(binary).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").Set("disable-gl-drawing-for-tests").
		Set("autoplay-policy", "no-user-gesture-required").Set("disable-quic").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	browser := rod.New().ControlURL(launch.MustLaunch()).NoDefaultDevice().MustConnect()
	defer launch.Cleanup()
	defer browser.MustClose()

	c := chromium{browser, server.URL, folder, profiles}
	compare("milliseconds of script a frame", scenes, runs, c.scriptTime)
	compare("seconds of the page's thread to the first frame", []string{"menu"}, runs, c.threadTimeToFirstFrame)
	compare("seconds to the first frame", []string{"menu"}, runs, c.timeToFirstFrame)
}

// site serves the web build, and under /bare/ the bare page, which is built and sent in the usual way.
func site(folder, web string) http.Handler {
	program := filepath.Join(folder, "bare.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", program, "./scenes/dev/bench/barepage")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=js", "GOARCH=wasm")
	run(build)
	data, err := os.ReadFile(program)
	check(err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(data)
	check(err)
	check(packer.Close())

	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(web)))
	routes.Handle("/bare/", http.StripPrefix("/bare/", http.FileServer(http.Dir("scenes/dev/bench/barepage"))))
	routes.HandleFunc("/bare/bare.wasm", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(packed.Bytes()) // a page that gets no program has no first frame, which is reported
	})
	return routes
}

// visit opens a scene with nothing saved or cached, and waits for its first frame. The caller closes the page's browser.
func (c chromium) visit(scene string) (page *rod.Page, seconds float64) {
	path, special := map[string]string{bare: "/bare/", "menu": "/", "crowd": "/#scene=mines"}[scene]
	if !special {
		path = "/#scene=" + scene
	}
	page = c.browser.MustIncognito().MustPage().MustSetViewport(1280, 720, 1, false).Timeout(2 * time.Minute)
	page.MustEvalOnNewDocument(probe)
	check(proto.PerformanceEnable{TimeDomain: proto.PerformanceEnableTimeDomainThreadTicks}.Call(page))
	if c.profiles != "" {
		defer profile(page, filepath.Join(c.profiles, scene+"-start.cpuprofile"))()
	}
	page.MustNavigate(c.address + path)
	return page, page.MustEval(`() => probe.firstFrame`).Num()
}

func (c chromium) timeToFirstFrame(scene string) float64 {
	page, seconds := c.visit(scene)
	page.Browser().MustClose()
	return seconds
}

func (c chromium) threadTimeToFirstFrame(scene string) float64 {
	page, _ := c.visit(scene)
	defer page.Browser().MustClose()
	return metric(page, "TaskDuration")
}

// scriptTime shares all that the page ran, with its keys, sounds, saves and idle frames, among the frames that painted.
func (c chromium) scriptTime(scene string) float64 {
	const warmUp, length = 2 * time.Second, 3 * time.Second
	page, _ := c.visit(scene)
	defer page.Browser().MustClose()
	if scene == "crowd" {
		c.dropCrowd(page)
	}
	page.MustEval(`(script) => probe.play(script)`, busiest.Scripts[scene])
	time.Sleep(warmUp)
	if c.profiles != "" {
		defer profile(page, filepath.Join(c.profiles, scene+".cpuprofile"))()
	}
	painted := func() float64 { return page.MustEval(`() => probe.painted()`).Num() }
	framesBefore, secondsBefore := painted(), metric(page, "ScriptDuration")
	time.Sleep(length)
	frames, seconds := painted()-framesBefore, metric(page, "ScriptDuration")-secondsBefore
	if frames == 0 {
		check(fmt.Errorf("%s painted nothing", scene))
	}
	return 1000 * seconds / frames
}

func (c chromium) dropCrowd(page *rod.Page) {
	dragged := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, DragOperationsMask: 1}
	for _, file := range tour.Crowd() {
		path := filepath.Join(c.folder, file.Name)
		check(os.WriteFile(path, []byte(file.Text), 0o600))
		dragged.Files = append(dragged.Files, path)
	}
	for _, step := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		check(proto.InputDispatchDragEvent{Type: step, X: 400, Y: 300, Data: dragged}.Call(page))
	}
	page.MustWait(`() => document.body.textContent.includes("crowd.field")`)
}

func metric(page *rod.Page, name string) float64 {
	all, err := proto.PerformanceGetMetrics{}.Call(page)
	check(err)
	for _, metric := range all.Metrics {
		if metric.Name == name {
			return metric.Value
		}
	}
	panic("Chromium does not report " + name)
}

// profile samples the page until stop is called, and writes a file for Chromium's Performance panel.
func profile(page *rod.Page, path string) (stop func()) {
	check(proto.ProfilerEnable{}.Call(page))
	check(proto.ProfilerSetSamplingInterval{Interval: 200}.Call(page))
	check(proto.ProfilerStart{}.Call(page))
	return func() {
		result, err := proto.ProfilerStop{}.Call(page)
		check(err)
		data, err := json.Marshal(result.Profile)
		check(err)
		check(os.WriteFile(path, data, 0o600))
	}
}
