//go:build e2e

package uitest

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"debug/pe"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tc-hib/winres"

	"quartet/cmd/internal/version"
)

// packed returns a file from a system's zip, and its mode.
func packed(t *testing.T, system, name string) ([]byte, fs.FileMode) {
	root := "quartet-" + version.Number + "-" + system
	archive, err := zip.OpenReader(filepath.Join(dist, root+".zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	info, err := fs.Stat(archive, root+"/"+name)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := fs.ReadFile(archive, root+"/"+name)
	return data, info.Mode()
}

func TestTheWindowsPackage(t *testing.T) {
	for name, want := range map[string]uint16{"quartet.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "quartet-cli.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		data, _ := packed(t, "windows", name)
		if program, err := pe.NewFile(bytes.NewReader(data)); err != nil || program.OptionalHeader.(*pe.OptionalHeader64).Subsystem != want {
			t.Errorf("%s is of the wrong kind: %v", name, err)
		}
	}
	game, _ := packed(t, "windows", "quartet.exe")
	resources, err := winres.LoadFromEXE(bytes.NewReader(game))
	if err == nil {
		_, err = resources.GetIcon(winres.ID(1))
	}
	if licences, _ := packed(t, "windows", "THIRD-PARTY-LICENSES.txt"); err != nil || !bytes.Contains(licences, []byte("ebiten")) || !bytes.Contains(licences, []byte("Inter-OFL")) {
		t.Errorf("the icon or a licence is missing: %v", err)
	}
}

func TestTheMacPackage(t *testing.T) {
	data, mode := packed(t, "macos", "Quartet.app/Contents/MacOS/quartet")
	program, err := macho.NewFatFile(bytes.NewReader(data))
	if err != nil || mode&0o111 == 0 || program.Arches[0].Cpu != macho.CpuAmd64 || program.Arches[1].Cpu != macho.CpuArm64 {
		t.Errorf("mode %v, %v", mode, err)
	}
	if icon, _ := packed(t, "macos", "Quartet.app/Contents/Resources/quartet.icns"); !bytes.HasPrefix(icon, []byte("icns")) {
		t.Error("the icon is not one")
	}
	if info, _ := packed(t, "macos", "Quartet.app/Contents/Info.plist"); !bytes.Contains(info, []byte("<key>NSLocalNetworkUsageDescription</key>")) {
		t.Error("the bundle does not say why it uses the local network")
	}
}

func TestEveryDesktopPackageCarriesTheWebBuild(t *testing.T) {
	files, err := os.ReadDir(filepath.Join(dist, "web"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name := file.Name()
		if name == "quartet.wasm" || name == "quartet.wasm.js" { // a host needs only the gzipped game
			continue
		}
		want, _ := os.ReadFile(filepath.Join(dist, "web", name))
		linux, _ := os.ReadFile(filepath.Join(dist, "unpacked", "web", name))
		windows, _ := packed(t, "windows", "web/"+name)
		mac, _ := packed(t, "macos", "Quartet.app/Contents/Resources/web/"+name)
		if !bytes.Equal(linux, want) || !bytes.Equal(windows, want) || !bytes.Equal(mac, want) {
			t.Errorf("a package's %s is not the web build's", name)
		}
	}
}

func TestChecksumsAndTheWebBuildsSize(t *testing.T) {
	check := exec.Command("sha256sum", "-c", "SHA256SUMS")
	check.Dir = dist
	if out, err := check.CombinedOutput(); err != nil || !strings.Contains(string(out), "linux.tar.gz: OK") {
		t.Errorf("%v\n%s", err, out)
	}
	if info, err := os.Stat(filepath.Join(dist, "web", "quartet.wasm.gz")); err != nil || info.Size() > 6_150_000 { // the page and its scripts need the rest
		t.Errorf("the web build is missing or over 6.2 MB: %v", err)
	}
}

func TestGoInstall(t *testing.T) {
	folder := t.TempDir()
	install := exec.Command("sh", "-ec", `go install ./cmd/...; cd "$GOBIN"; ./quartet --version; ./quartet-cli boxes play 1 1 2 3`)
	install.Dir, install.Env = "../../..", append(os.Environ(), "GOBIN="+folder)
	if out, err := install.CombinedOutput(); err != nil || !strings.Contains(string(out), "player B 25") {
		t.Errorf("%v\n%s", err, out)
	}
}
