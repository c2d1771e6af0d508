package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"quartet/engine/triangles/launch"
)

// confinementFlags are those of a command that runs strangers' code.
type confinementFlags struct {
	unconfined bool
	memoryMB   int
}

func (f *confinementFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.unconfined, "unconfined", false, "run hand-ins with your own rights and no limits, where they cannot be confined")
	cmd.Flags().IntVar(&f.memoryMB, "memory", 1024, "the most memory for a confined bot, in `MB`")
}

// check refuses to go on where bots would not be confined, unless the teacher has accepted that.
func (f confinementFlags) check() error {
	const leastMB = 64
	if f.memoryMB < leastMB {
		return usagef("--memory must be %d or more", leastMB)
	}
	if f.unconfined {
		warnf("warning: the hand-ins run unconfined, and can read, change or send anything that you can")
		return nil
	}
	if err := launch.CanConfine(); err != nil {
		return fmt.Errorf("hand-ins are strangers' code, and %w.\n"+
			"To run them with your own rights, best in a spare account or a virtual machine, add --unconfined", err)
	}
	return nil
}
