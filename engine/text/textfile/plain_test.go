package textfile

import "testing"

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë\tشيماء\r\n":       "Zoë\tشيماء\n",
		"\x1b[2J\a\r\x00":      "␛[2J␇␍␀",
		"\x7f\u009b\u202e\xff": "����",
	} {
		if got := Plain(text); got != want {
			t.Errorf("Plain(%q) = %q, want %q", text, got, want)
		}
	}
}
