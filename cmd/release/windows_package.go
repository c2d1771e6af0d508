package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"

	"quartet/assets/icon"
)

func buildWindows(out string) error {
	var b bundle
	p := platform{"windows", "amd64"}
	game := b.must(p.compile("quartet", "-H=windowsgui"))
	b.addProgram("quartet.exe", b.must(withIcon(game)))
	b.addProgram("quartet-cli.exe", b.must(p.compile("quartet-cli")))
	b.addWeb("web")
	b.addLicences(p, "quartet", "quartet-cli")
	return b.write(out, "windows", ".zip")
}

func withIcon(program []byte) ([]byte, error) {
	sizes, err := winres.NewIconFromImages([]image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(48), icon.Draw(256)})
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), sizes); err != nil {
		return nil, err
	}
	var patched bytes.Buffer
	err = resources.WriteToEXE(&patched, bytes.NewReader(program))
	return patched.Bytes(), err
}
