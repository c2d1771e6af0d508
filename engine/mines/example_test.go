package mines_test

import (
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/text/textfile"
)

func Example() {
	field, _ := mines.ParseField(textfile.New("reef.field", "b...c\n"))
	script, _ := mines.ParseScript(textfile.New("reef.script", "west gamma\n"))
	run := mines.Play(field, script)
	fmt.Println(run.Result(), "because", run.Reason())
	// Output: fail (0) because the script ended with 1 mine left
}

func ExampleLooksLikeScript() {
	for _, name := range []string{"abbrev.script", "abbrev.field", "abbrev"} {
		fmt.Println(name, mines.LooksLikeScript(textfile.New(name, "n\ne\nd\n")))
	}
	// Output:
	// abbrev.script true
	// abbrev.field false
	// abbrev false
}
