package main

import (
	"bytes"
	"image/png"

	"quartet/assets/icon"
)

// The entry runs the game from beside itself (%k, which some launchers leave empty), or from the PATH.
// The prefix keeps an empty %k from vanishing, when the first dropped file (%F) would take its place.
const desktopEntry = `[Desktop Entry]
Type=Application
Name=Quartet
Comment=Four small games to play and to learn from
Exec=sh -c "entry=\\${0#quartet:}; PATH=\\"\\${entry:+\\${entry%%/*}:}\\$PATH\\" exec quartet \\"\\$@\\"" quartet:%k %F
Icon=quartet
Terminal=false
Categories=Game;LogicGame;
`

func buildLinux(out string) error {
	var b bundle
	p := platform{"linux", "amd64"}
	b.addProgram("quartet", b.must(p.compile("quartet")))
	b.addProgram("quartet-cli", b.must(p.compile("quartet-cli")))
	b.addProgram("quartet.desktop", []byte(desktopEntry))
	b.add("quartet.png", b.must(iconPNG(256)))
	b.addWeb("web")
	b.addLicences(p, "quartet", "quartet-cli")
	return b.write(out, "linux", ".tar.gz")
}

func iconPNG(size int) ([]byte, error) {
	var data bytes.Buffer
	err := png.Encode(&data, icon.Draw(size))
	return data.Bytes(), err
}
