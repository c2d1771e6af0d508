// Command release builds Quartet's packages into dist. Run it from the module's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"
)

var targets = map[string]func(out string) error{"linux": buildLinux, "windows": buildWindows, "macos": buildMacOS, "web": buildWeb}

func main() {
	out := flag.String("out", "dist", "the `folder` to write to")
	port := flag.Int("port", 8080, "the port for serve")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: build.sh [flags] [linux] [windows] [macos] [web]   build these, or all")
		fmt.Fprintln(os.Stderr, "       build.sh [flags] serve                           build web, and serve it on localhost")
		flag.PrintDefaults()
	}
	flag.Parse()
	names, serving := flag.Args(), slices.Equal(flag.Args(), []string{"serve"})
	if serving {
		names = []string{"web"}
	} else if len(names) == 0 {
		names = slices.Sorted(maps.Keys(targets))
	}
	if i := slices.IndexFunc(names, func(name string) bool { return targets[name] == nil }); i >= 0 {
		fmt.Fprintf(os.Stderr, "there is no target %q\n", names[i])
		flag.Usage()
		os.Exit(2)
	}
	err := build(*out, names)
	if err == nil && serving {
		err = serve(filepath.Join(*out, "web"), *port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func build(out string, names []string) error {
	for _, name := range names {
		fmt.Println("Building", name)
		if err := targets[name](out); err != nil {
			return errors.Join(fmt.Errorf("building %s", name), err)
		}
	}
	return writeChecksums(out)
}

func serve(folder string, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("localhost:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port", err)
	}
	fmt.Printf("Play at http://localhost:%d/ (Ctrl-C stops)\n", listener.Addr().(*net.TCPAddr).Port)
	return (&http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: time.Minute}).Serve(listener)
}
