// Command quartet is the game, for a desktop or a browser.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"quartet/cmd/internal/version"
	"quartet/engine/text/textfile"
	"quartet/scenes"
	"quartet/sounds"
)

func main() {
	sounds.AnswerProbe()

	options := scenes.Options{Seed: rand.Uint64()}
	flags := flag.NewFlagSet("quartet", flag.ContinueOnError)
	flags.StringVar(&options.Scene, "scene", "", "open a `game` directly: triangles, mines, boxes or rps")
	flags.StringVar(&options.Field, "field", "", "open Mine clearing with this field `file`")
	flags.StringVar(&options.Script, "script", "", "open Mine clearing with this script `file`")
	flags.StringVar(&options.Link, "link", "", "open one of the game's `link`s: a whole address, or what follows its #")
	flags.Func("seed", "a `number` that makes all chance repeatable", func(text string) error {
		_, err := fmt.Sscan(text, &options.Seed)
		return err
	})
	showVersion := flags.Bool("version", false, "print the version")
	options.Files = parse(flags, os.Args[1:])
	if *showVersion {
		tell(os.Stdout, "quartet version "+version.Number)
		return
	}

	err := scenes.Run(options)
	if err == nil {
		return
	}
	if _, inFile := errors.AsType[*textfile.Error](err); inFile || errors.Is(err, scenes.ErrOptions) {
		tell(os.Stderr, err.Error())
		os.Exit(2)
	}
	tell(os.Stderr, "quartet: "+err.Error())
	os.Exit(1)
}

// parse returns the files, which may come before flags too. It exits after a wrong flag, or --help.
func parse(flags *flag.FlagSet, args []string) (files []string) {
	var message strings.Builder
	flags.SetOutput(&message)
	flags.Usage = func() {
		message.WriteString("usage: quartet [flags] [a field, a script, both, a record, a link's file or a zip to grade]\n")
		flags.PrintDefaults()
	}
	for {
		if err := flags.Parse(args); err != nil {
			tell(os.Stderr, strings.TrimSpace(message.String()))
			if errors.Is(err, flag.ErrHelp) {
				os.Exit(0)
			}
			os.Exit(2)
		}
		if flags.NArg() == 0 {
			return files
		}
		files, args = append(files, flags.Arg(0)), flags.Args()[1:]
	}
}
