package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

// identity is what a signature vouches for beside the code. A program outside a bundle has only a name.
type identity struct {
	name       string
	info, seal []byte
}

// sign gives a program for one processor an ad hoc signature: hashes, with no certificate.
//
// The library makes only the signature. Its own way to save a file drops the gaps that Go leaves between segments.
func (id identity) sign(program []byte) ([]byte, error) {
	parsed, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, fmt.Errorf("signing %s: %w", id.name, err)
	}
	code, announce, err := makeRoom(parsed, program)
	if err != nil {
		return nil, fmt.Errorf("signing %s: %w", id.name, err)
	}
	text := parsed.Segment("__TEXT")
	config := codesign.Config{
		ID: id.name, Flags: types.ADHOC, IsMain: true, InfoPlist: id.info,
		CodeSize: uint64(len(code)), TextOffset: text.Offset, TextSize: text.Filesz,
	}
	config.InitSlotHashes()
	if id.seal != nil {
		hash := sha256.Sum256(id.seal)
		config.SlotHashes.ResourceDir = hash[:]
	}
	// The header holds the signature's size and is itself hashed, so the first signature only measures.
	var signature []byte
	for range 2 {
		announce(len(signature))
		if signature, err = codesign.Sign(bytes.NewReader(code), &config); err != nil {
			return nil, fmt.Errorf("signing %s: %w", id.name, err)
		}
	}
	return append(code, signature...), nil
}

// makeRoom returns a program without any signature from the linker, and a function that writes in its
// header that one of some size follows. The offsets are those of <mach-o/loader.h>.
func makeRoom(parsed *macho.File, program []byte) (code []byte, announce func(size int), err error) {
	const headerSize, signatureCommand, commandSize, page = 32, 0x1d, 16, 1 << 14
	order := parsed.ByteOrder
	code = append(slices.Clone(program), make([]byte, -len(program)&15)...)
	var segment, command []byte
	rest := code[headerSize:parsed.Sections[0].Offset]
	linkEdit := parsed.Segment("__LINKEDIT")
	for _, load := range parsed.Loads {
		if load == macho.Load(linkEdit) {
			segment = rest
		} else if order.Uint32(rest) == signatureCommand {
			command, code = rest, code[:order.Uint32(rest[8:])]
		}
		rest = rest[len(load.Raw()):]
	}
	if segment == nil || command == nil && len(rest) < commandSize {
		return nil, nil, errors.New("the linker left no place for a signature")
	}
	if command == nil { // Go's linker signs only for Apple silicon
		command = rest
		order.PutUint32(code[16:], parsed.Ncmd+1)
		order.PutUint32(code[20:], parsed.Cmdsz+commandSize)
	}
	return code, func(size int) {
		for i, word := range []int{signatureCommand, commandSize, len(code), size} {
			order.PutUint32(command[4*i:], uint32(word))
		}
		inFile := uint64(len(code)+size) - linkEdit.Offset
		order.PutUint64(segment[32:], (inFile+page-1)&^(page-1)) // in memory
		order.PutUint64(segment[48:], inFile)
	}, nil
}

// The rules are those of Apple's codesign that bear on a bundle with no translations or frameworks.
const sealPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>files</key>
	<dict>%s
	</dict>
	<key>files2</key>
	<dict>%s
	</dict>
	<key>rules</key>
	<dict>
		<key>^Resources/</key><true/>
		<key>^version.plist$</key><true/>
	</dict>
	<key>rules2</key>
	<dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
		<key>^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/</key>
		<dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^.*</key><true/>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^PkgInfo$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
		<key>^[^/]+$</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
	</dict>
</dict>
</plist>
`

// seal returns the CodeResources file of a bundle that has these resources.
func seal(resources []file) []byte {
	var older, newer []byte
	for _, resource := range resources {
		name := strings.TrimPrefix(resource.name, contents)
		short, long := sha1.Sum(resource.data), sha256.Sum256(resource.data)
		older = fmt.Appendf(older, "\n\t\t<key>%s</key><data>%s</data>", name, base64.StdEncoding.EncodeToString(short[:]))
		newer = fmt.Appendf(newer, "\n\t\t<key>%s</key><dict><key>hash2</key><data>%s</data></dict>", name, base64.StdEncoding.EncodeToString(long[:]))
	}
	return fmt.Appendf(nil, sealPlist, older, newer)
}
