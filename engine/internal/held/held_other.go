//go:build !windows

package held

// On these systems an open file is in no one's way.

func mayPass(error) bool { return false }

func isHeld(string, error) bool { return false }
