package solver_test

import (
	"context"
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/engine/text/textfile"
)

func ExampleHint() {
	field, _ := mines.ParseField(textfile.New("", "c....\n"))
	best, _ := solver.Solve(context.Background(), field)
	for _, text := range []string{"", "east\neast\n", "west gamma\nnorth\n", "west gamma\n", "west gamma\n\n"} {
		script, _ := mines.ParseScript(textfile.New("", text))
		advice, _ := solver.Hint(context.Background(), field, script, best.Score)
		fmt.Println(advice)
	}
	// Output:
	// for step 1, write west beta
	// for par, step 1 should be west beta
	// delete all that follows step 1
	// the field is clear, at par
	// the field is clear, at par
}
