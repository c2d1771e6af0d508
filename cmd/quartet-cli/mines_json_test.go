package main

import (
	"bytes"
	"encoding/json"
	"testing"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

func TestARunsJSONIsLaidOutLikeAllOthers(t *testing.T) {
	for _, c := range [][2]string{{assets.SampleField, assets.SampleScript}, {".", "alpha"}, {"b..", "\nwest"}} {
		field, _ := mines.ParseField(textfile.New("field", c[0]))
		script, _ := mines.ParseScript(textfile.New("script", c[1]))
		var got, want bytes.Buffer
		if err := writeRunJSON(&got, mines.Play(field, script)); err != nil {
			t.Fatal(err)
		}
		if err := writeJSON(&want, json.RawMessage(got.Bytes())); err != nil || got.String() != want.String() {
			t.Errorf("got %s\nwant %s\n%v", &got, &want, err)
		}
	}
}
