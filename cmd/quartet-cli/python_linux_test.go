//go:build e2e

package main

import "testing"

// These scripts grade real bots under confinement, so they need Python and Landlock.
func TestScriptsWithPython(t *testing.T) { runScripts(t, "testdata/python") }
