package roundrobin

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"quartet/engine/triangles/referee"
)

func TestWhatABotSaysCannotDriveATerminal(t *testing.T) {
	const controls = "\x1b\a\r\x7f\u009b\u202e"
	record := Record{Fixture: Fixture{Names: [2]string{"Zoë" + controls, "b"}, Round: 1}, Lines: "-"}
	record.Fouls[0] = &referee.Foul{Kind: referee.Malformed, Sent: controls, Reason: controls}
	cup := Tournament{Terms: Terms{Out: t.TempDir()}}
	if err := cup.saveOutput(record, 0, "kept\n\t"+controls); err != nil {
		t.Fatal(err)
	}
	output, _ := os.ReadFile(filepath.Join(OutputFolder(cup.Out, record.Names[0]), "b-1.txt"))
	if strings.ContainsAny(string(output), controls) || !strings.Contains(string(output), "kept\n\t␛␇␍") {
		t.Errorf("the output file has %q", output)
	}

	type results struct {
		Games     []Record
		Standings []Standing
	}
	want := results{[]Record{record, record}, []Standing{{Name: record.Names[0]}}}
	var written strings.Builder
	_ = WriteJSON(&written, want.Standings, want.Games)
	var got results
	if err := json.Unmarshal([]byte(written.String()), &got); err != nil || !reflect.DeepEqual(got, want) || strings.ContainsAny(written.String(), controls) {
		t.Errorf("%v in %q", err, written.String())
	}
}
