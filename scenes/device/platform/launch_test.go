//go:build unix

package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAMacAppGetsALocaleUnlessItHasAGoodOne(t *testing.T) {
	for given, want := range map[[2]string]string{{"", ""}: "en_US.UTF-8", {"C", "de_DE.UTF-8"}: "en_US.UTF-8", {"", "de_DE.UTF-8"}: "de_DE.UTF-8"} {
		t.Setenv("LC_CTYPE", "")
		t.Setenv("LC_ALL", given[0])
		t.Setenv("LANG", given[1])
		if useUTF8(); os.Getenv("LANG") != want || os.Getenv("LC_ALL") != "" {
			t.Errorf("%q became LC_ALL=%s LANG=%s", given, os.Getenv("LC_ALL"), os.Getenv("LANG"))
		}
	}
}

func TestAMacAppLeavesItsBundle(t *testing.T) {
	home, _ := filepath.EvalSymlinks(t.TempDir())
	app := filepath.Join(home, "Quartet.app")
	resources := filepath.Join(app, "Contents", "Resources")
	if err := os.MkdirAll(resources, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	for shells, want := range map[string]string{"": home, "/": home, app: app} {
		t.Chdir(resources)
		t.Setenv("PWD", shells)
		leaveBundle()
		if here, _ := os.Getwd(); here != want {
			t.Errorf("started in %q, it works in %s", shells, here)
		}
	}
}
