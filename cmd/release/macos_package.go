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
	<key>CFBundleIdentifier</key><string>%[2]s</string>
	<key>CFBundleExecutable</key><string>quartet</string>
	<key>CFBundleIconFile</key><string>quartet.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>NSLocalNetworkUsageDescription</key><string>Quartet uses the local network when you invite a friend on another device, or join their game.</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

const (
	bundleID = "game.quartet"
	contents = "Quartet.app/Contents/"
)

var intelMac, armMac = platform{"darwin", "amd64"}, platform{"darwin", "arm64"}

func buildMacOS(out string) error {
	var b bundle
	var icons []byte
	for i, kind := range []string{"ic07", "ic08", "ic09", "ic10"} { // 128 to 1024 pixels
		icons = append(icons, icnsBlock(kind, b.must(iconPNG(128<<i)))...)
	}
	b.add(contents+"Resources/quartet.icns", icnsBlock("icns", icons))
	b.addWeb(contents + "Resources/web")
	app := identity{name: bundleID, info: fmt.Appendf(nil, infoPlist, version.Number, bundleID), seal: seal(b.files)}
	b.add(contents+"Info.plist", app.info)
	b.add(contents+"_CodeSignature/CodeResources", app.seal)
	b.addProgram(contents+"MacOS/quartet", b.macProgram("quartet", app))
	b.addProgram("quartet-cli", b.macProgram("quartet-cli", identity{name: bundleID + ".cli"}))
	b.addLicences(armMac, "quartet", "quartet-cli")
	return b.write(out, "macos", ".zip")
}

// macProgram compiles and signs a command for both processors.
func (b *bundle) macProgram(command string, id identity) []byte {
	half := func(p platform) []byte { return b.must(id.sign(b.must(p.compile(command)))) }
	return b.must(universal(half(intelMac), half(armMac)))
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
