package main

import (
	"github.com/spf13/cobra"

	"quartet/engine/classroom/builds"
	"quartet/engine/triangles/launch"
)

// limitFlags adds those of a command that runs strangers' code. The function returned checks them.
func limitFlags(cmd *cobra.Command, limits *builds.Limits) (check func() error) {
	cmd.Flags().BoolVar(&limits.Unconfined, "unconfined", false, "run the bots with your own rights and no limits, where they cannot be confined")
	cmd.Flags().IntVar(&limits.MemoryMB, "memory", builds.DefaultMemoryMB, "the most memory for a confined bot, in `MB`")
	return func() error {
		const leastMB = 64
		if limits.MemoryMB < leastMB {
			return usagef("--memory must be %d or more", leastMB)
		}
		return nil
	}
}

// rehearse confines a student's own program. The function returned removes its temporary files.
func rehearse(program *launch.Program) (release func(), err error) {
	if err := launch.CanConfine(); err != nil {
		return nil, err
	}
	builder, err := builds.Open(builds.Limits{})
	if err != nil {
		return nil, err
	}
	*program, err = builder.Rehearse(*program)
	if err != nil {
		builder.Close()
		return nil, err
	}
	return builder.Close, nil
}
