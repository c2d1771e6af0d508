// Command release builds Quartet's packages into dist. Run it from the module's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"path/filepath"
	"slices"

	"quartet/cmd/internal/hosting"
	"quartet/engine/room"
	"quartet/engine/room/host"
)

// target builds a package into a folder.
type target func(out string) error

func main() {
	out := flag.String("out", "dist", "the `folder` to write to")
	port := flag.Int("port", 8080, "the port for serve")
	var siteHost string
	flag.Func("host", "the `address` of a host, for a web build on a static site to keep its rooms at", func(text string) (err error) {
		siteHost, err = room.ParseHost(text)
		return err
	})
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: build.sh [flags] [linux] [windows] [macos] [web]   build these, or all")
		fmt.Fprintln(os.Stderr, "       build.sh [flags] serve                           build web, and serve it and rooms on localhost")
		flag.PrintDefaults()
	}
	flag.Parse()
	targets := map[string]target{
		"linux":   buildLinux,
		"windows": buildWindows,
		"macos":   buildMacOS,
		"web":     func(out string) error { return buildWeb(out, siteHost) },
	}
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
	err := build(*out, names, targets)
	if err == nil && serving {
		err = serve(*out, *port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func build(out string, names []string, targets map[string]target) error {
	for _, name := range names {
		fmt.Println("Building", name)
		if err := targets[name](out); err != nil {
			return errors.Join(fmt.Errorf("building %s", name), err)
		}
	}
	return writeChecksums(out)
}

// serve is a host on loopback, with the web build and the rooms in the folder that was built into.
func serve(out string, port int) error {
	web, err := host.OpenWeb(filepath.Join(out, "web"))
	if err != nil {
		return err
	}
	options := host.Options{Data: filepath.Join(out, "rooms"), Web: host.Web(web)}
	err = hosting.Run(fmt.Sprint("localhost:", port), options, func(address netip.AddrPort) {
		fmt.Printf("Play at http://localhost:%d/ (Ctrl-C stops)\n", address.Port())
	})
	switch {
	case errors.Is(err, hosting.ErrPortTaken):
		return fmt.Errorf("%w; choose another with --port", err)
	case errors.Is(err, host.ErrInUse):
		return fmt.Errorf("%w; stop that one, or choose another folder with --out", err)
	}
	return err
}
