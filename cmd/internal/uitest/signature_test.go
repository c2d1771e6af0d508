//go:build e2e

package uitest

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// These read signatures as xnu's cs_blobs.h lays them out, without the library that wrote them.

// The slots of a signature. The hashes of those above 0 come, backwards, before those of the code.
const (
	directorySlot = iota
	infoSlot
	requirementsSlot
	sealSlot
)

type codeDirectory struct {
	Magic, Length, Version, Flags, HashOffset, NameOffset, SpecialSlots, CodeSlots, CodeLimit uint32
	HashSize, HashType, Platform, PageBits                                                    uint8
	_                                                                                         [24]byte
	TextOffset, TextSize, TextFlags                                                           uint64
}

func TestTheMacProgramsAreSigned(t *testing.T) {
	info, _ := packed(t, "macos", "Quartet.app/Contents/Info.plist")
	seal, _ := packed(t, "macos", "Quartet.app/Contents/_CodeSignature/CodeResources")
	for _, want := range []struct {
		path, name string
		bound      map[int][]byte
	}{
		{"Quartet.app/Contents/MacOS/quartet", "game.quartet", map[int][]byte{infoSlot: info, sealSlot: seal}},
		{"quartet-cli", "game.quartet.cli", map[int][]byte{}},
	} {
		data, _ := packed(t, "macos", want.path)
		program, err := macho.NewFatFile(bytes.NewReader(data))
		if err != nil || len(program.Arches) != 2 {
			t.Fatalf("%s is not in two halves: %v", want.path, err)
		}
		for _, half := range program.Arches {
			t.Run(want.name+" "+half.Cpu.String(), func(t *testing.T) {
				expectSigned(t, half.File, data[half.Offset:][:half.Size], want.name, want.bound)
			})
		}
	}
}

// splitSignature returns the code that is signed, and the signature's blobs by slot.
func splitSignature(t *testing.T, program *macho.File, data []byte) (code []byte, blobs map[int][]byte) {
	const signatureCommand, embeddedSignature = 0x1d, 0xfade0cc0
	little, big := binary.LittleEndian.Uint32, binary.BigEndian.Uint32
	i := slices.IndexFunc(program.Loads, func(load macho.Load) bool { return little(load.Raw()) == signatureCommand })
	if i < 0 {
		t.Fatal("there is no signature")
	}
	start, size := little(program.Loads[i].Raw()[8:]), little(program.Loads[i].Raw()[12:])
	signature, last := data[start:], program.Segment("__LINKEDIT")
	if big(signature) != embeddedSignature || start%16 != 0 || int(size) != len(signature) || int(last.Offset+last.Filesz) != len(data) {
		t.Fatalf("the signature, %d bytes at %d, does not end the file's %d bytes and its last segment", size, start, len(data))
	}
	if commandsEnd := 32 + program.Cmdsz; commandsEnd > program.Sections[0].Offset {
		t.Fatal("the load commands run into the code")
	}
	blobs = map[int][]byte{}
	for entry := range slices.Chunk(signature[12:][:8*big(signature[8:])], 8) {
		blob := signature[big(entry[4:]):]
		blobs[int(big(entry))] = blob[:big(blob[4:])]
	}
	return data[:start], blobs
}

func expectSigned(t *testing.T, program *macho.File, data []byte, name string, bound map[int][]byte) {
	const directoryMagic, adHoc, sha256Type, mainProgram = 0xfade0c02, 2, 2, 1
	code, blobs := splitSignature(t, program, data)
	var d codeDirectory
	directory := blobs[directorySlot]
	if _, err := binary.Decode(directory, binary.BigEndian, &d); err != nil {
		t.Fatal(err)
	}
	pages := slices.Collect(slices.Chunk(code, 1<<d.PageBits))
	if d.Magic != directoryMagic || d.Flags != adHoc || d.HashType != sha256Type || int(d.CodeLimit) != len(code) || int(d.CodeSlots) != len(pages) ||
		d.TextFlags != mainProgram || d.TextSize != program.Segment("__TEXT").Filesz || !bytes.HasPrefix(directory[d.NameOffset:], []byte(name+"\x00")) {
		t.Fatalf("the directory is %+v", d)
	}
	expectHash := func(slot int, content []byte) {
		if hash := sha256.Sum256(content); -slot > int(d.SpecialSlots) || !bytes.HasPrefix(directory[int(d.HashOffset)+slot*sha256.Size:], hash[:]) {
			t.Fatalf("the hash in slot %d is wrong", slot)
		}
	}
	expectHash(-requirementsSlot, blobs[requirementsSlot])
	for slot, content := range bound {
		expectHash(-slot, content)
	}
	for slot, page := range pages {
		expectHash(slot, page)
	}
}

// plistDict holds a dictionary's keys and its values, in the same order.
type plistDict struct {
	Keys  []string    `xml:"key"`
	Dicts []plistDict `xml:"dict"`
	Data  string      `xml:"data"`
}

func TestTheMacBundleIsSealed(t *testing.T) {
	seal, _ := packed(t, "macos", "Quartet.app/Contents/_CodeSignature/CodeResources")
	var plist plistDict
	if err := xml.Unmarshal(seal, &plist); err != nil {
		t.Fatal(err)
	}
	sealed := plist.Dicts[0].Dicts[slices.Index(plist.Dicts[0].Keys, "files2")]
	for i, name := range sealed.Keys {
		resource, _ := packed(t, "macos", "Quartet.app/Contents/"+name)
		if hash := sha256.Sum256(resource); sealed.Dicts[i].Data != base64.StdEncoding.EncodeToString(hash[:]) {
			t.Errorf("the hash of %s is wrong", name)
		}
	}
	covered := append([]string{"Info.plist", "MacOS/quartet", "_CodeSignature/CodeResources"}, sealed.Keys...)
	err := fs.WalkDir(os.DirFS(filepath.Join(dist, "macos", "Quartet.app", "Contents")), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(covered, name) {
			t.Errorf("%s is not sealed", name)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
