// Command quartet is the game, for a desktop or a browser.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"quartet/cmd/internal/version"
	"quartet/engine/textfile"
	"quartet/scenes"
	"quartet/sounds"
)

func main() {
	sounds.AnswerProbe()

	options := scenes.Options{Seed: rand.Uint64()}
	flag.StringVar(&options.Scene, "scene", "", "open a `game` directly: triangles, mines, boxes or rps")
	flag.StringVar(&options.Field, "field", "", "open Mine clearing with this field `file`")
	flag.StringVar(&options.Script, "script", "", "open Mine clearing with this script `file`")
	flag.StringVar(&options.Link, "link", "", "open one of the game's `link`s: a whole address, or what follows its #")
	flag.Func("seed", "a `number` that makes all chance repeatable", func(text string) error {
		_, err := fmt.Sscan(text, &options.Seed)
		return err
	})
	showVersion := flag.Bool("version", false, "print the version")
	flag.Parse()
	if *showVersion {
		fmt.Println("quartet version", version.Number)
		return
	}
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "quartet: unexpected %q; name files with --field and --script\n", flag.Arg(0))
		os.Exit(2)
	}

	err := scenes.Run(options)
	if err == nil {
		return
	}
	if _, inFile := errors.AsType[*textfile.Error](err); inFile || errors.Is(err, scenes.ErrOptions) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	fmt.Fprintln(os.Stderr, "quartet:", err)
	os.Exit(1)
}
