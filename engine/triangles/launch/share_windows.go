package launch

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// ShellFolder returns a name for dir that the shell can work in until release is called.
//
// Started on a network share, cmd.exe moves to the Windows folder. Its pushd lends the share a drive
// letter, but a bot's shell is killed and would never give that back. So one more shell holds a letter
// for all of them, until its input is closed, which happens even if this process is killed.
func ShellFolder(dir string) (name string, release func(), err error) {
	share, err := filepath.Abs(dir)
	if err != nil || !strings.HasPrefix(share, `\\`) {
		return dir, func() {}, err
	}
	holder := shellCommand(`pushd "%QUARTET_SHARE%" && (cd & set /p ended= & popd)`, "/D", "/U") // no AutoRun; answer in UTF-16
	holder.Env = append(os.Environ(), "QUARTET_SHARE="+share)
	input, err := holder.StdinPipe()
	if err != nil {
		return "", nil, err
	}
	output, err := holder.StdoutPipe()
	if err == nil {
		err = holder.Start()
	}
	if err != nil {
		return "", nil, err
	}
	release = func() {
		_ = input.Close()
		_ = holder.Wait() // its exit code is that of reading nothing
	}
	name, err = bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Reader(output)).ReadString('\n')
	if err != nil || strings.HasPrefix(name, `\\`) {
		release()
		return "", nil, fmt.Errorf("%s: bots cannot run on this share, since it could not be given a drive letter; copy the folder to a drive", share)
	}
	return strings.TrimSpace(name), release, nil
}
