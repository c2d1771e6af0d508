package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"fmt"

	"quartet/cmd/internal/version"
)

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Quartet</string>
	<key>CFBundleIdentifier</key><string>game.quartet</string>
	<key>CFBundleExecutable</key><string>quartet</string>
	<key>CFBundleIconFile</key><string>quartet.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleVersion</key><string>%s</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

func buildMacOS(out string) error {
	var b bundle
	intel, arm := platform{"darwin", "amd64"}, platform{"darwin", "arm64"}
	for _, program := range [][2]string{{"quartet", "Quartet.app/Contents/MacOS/quartet"}, {"quartet-cli", "quartet-cli"}} {
		b.addProgram(program[1], b.must(universal(b.must(intel.compile(program[0])), b.must(arm.compile(program[0])))))
	}
	b.add("Quartet.app/Contents/Info.plist", fmt.Appendf(nil, infoPlist, version.Number))
	var icons []byte
	for i, kind := range []string{"ic07", "ic08", "ic09", "ic10"} { // 128 to 1024 pixels
		icons = append(icons, icnsBlock(kind, b.must(iconPNG(128<<i)))...)
	}
	b.add("Quartet.app/Contents/Resources/quartet.icns", icnsBlock("icns", icons))
	b.addLicences(arm, "quartet", "quartet-cli")
	return b.write(out, "macos", ".zip")
}

func icnsBlock(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}

// universal joins programs for different processors into one file, as Apple's lipo does.
func universal(programs ...[]byte) ([]byte, error) {
	const alignmentBits = 14
	header, joined := []uint32{macho.MagicFat, uint32(len(programs))}, make([]byte, 1<<alignmentBits)
	for _, program := range programs {
		parsed, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		joined = append(joined, make([]byte, -len(joined)&(1<<alignmentBits-1))...)
		header = append(header, uint32(parsed.Cpu), parsed.SubCpu, uint32(len(joined)), uint32(len(program)), alignmentBits)
		joined = append(joined, program...)
	}
	_, err := binary.Encode(joined, binary.BigEndian, header)
	return joined, err
}
