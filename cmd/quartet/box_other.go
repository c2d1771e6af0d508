//go:build !windows

package main

// showBox does nothing here: every program has its standard streams.
func showBox(string, bool) {}
