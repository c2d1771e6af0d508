//go:build !js

package platform

import "runtime"

// WheelUnits is how far one unit of Ebitengine's wheel scrolls, in units of layout.
func WheelUnits() float64 {
	// A Mac reports a trackpad's points, which Ebitengine divides by ten, or a wheel's lines, which
	// the system has accelerated and its own views take as ten points each.
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 48 // a notch
}
