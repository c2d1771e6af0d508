package room

import (
	"strings"
	"testing"
)

var someKey = strings.Repeat("k", ShortestKey)

func TestInvitationsAsPeopleTypeAndPasteThem(t *testing.T) {
	for text, want := range map[string]Invitation{
		"kq7 m2x":                       {Code: "KQ7M2X"},
		"#room=KQ7M2X":                  {Code: "KQ7M2X"},
		"room=KQ7-M2X":                  {Code: "KQ7M2X"},
		"192.168.1.5:7474/kq7 m2x":      {Host: "http://192.168.1.5:7474", Code: "KQ7M2X"},
		"Example.org/play/KQ7M2X":       {Host: "https://example.org/play", Code: "KQ7M2X"},
		" <http://h:80/#room=KQ7M2X>\n": {Host: "http://h:80", Code: "KQ7M2X"},
		"http://[::1]:8/#room=KQ7M2X.":  {Host: "http://[::1]:8", Code: "KQ7M2X"},

		"https://h/q/index.html?from=mail#room=KQ7M2X":                  {Host: "https://h/q", Code: "KQ7M2X"},
		"https://site/#room=KQ7M2X&host=https%3A%2F%2Fh&key=" + someKey: {Host: "https://h", Code: "KQ7M2X", Key: someKey},
	} {
		if got, err := ParseInvitation(text); got != want || err != nil {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestBrokenInvitationsAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                "not a room's code",
		"http://h/#ro":                    "all of it was copied",
		"KQ7M2":                           "not a room's code",
		"KQ0M2X":                          "not a room's code",
		"#room=../../x":                   "not a room's code",
		"#room=KQ7M2X&key=short":          "key is not whole",
		"#room=KQ7M2X&host=file:///etc":   "not a host's address",
		"http://me:secret@h/#room=KQ7M2X": "not a host's address",
		"#room=%zz":                       "invalid",
	} {
		if _, err := ParseInvitation(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestCodesUseTheWholeAlphabetAfterTheirInitial(t *testing.T) {
	seen := map[rune]bool{}
	for range 1000 {
		code := NewCode("AB")
		if read, ok := ParseCode(Spaced(code)); !ok || read != code || code[0] != 'A' && code[0] != 'B' {
			t.Fatal(code)
		}
		for _, char := range code[1:] {
			seen[char] = true
		}
	}
	if len(seen) != len(Alphabet) {
		t.Errorf("%d characters were used", len(seen))
	}
}

func FuzzAnInvitationSurvivesItsOwnLink(f *testing.F) {
	f.Add("192.168.1.5:7474/kq7m2x")
	f.Add("https://site/a%20b/#room=KQ7M2X&host=h&key=" + someKey)
	f.Fuzz(func(t *testing.T, text string) {
		read, err := ParseInvitation(text)
		if err != nil || read.Host == "" {
			return
		}
		for _, page := range []string{"", "https://site/"} {
			if again, err := ParseInvitation(read.Link(page)); again != read || err != nil {
				t.Errorf("%+v became %+v, %v", read, again, err)
			}
		}
	})
}
