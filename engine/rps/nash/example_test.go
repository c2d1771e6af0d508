package nash_test

import (
	"fmt"

	"quartet/engine/rps/nash"
)

func Example() {
	human, _ := nash.ParseUtilities("0,-1,2;1,0,-1;-1,1,0") // a win with rock counts double
	equilibrium := nash.Table{Human: human, CPU: human.Negated()}.Equilibria()[0]
	fmt.Println(equilibrium.Human.Strings(), equilibrium.CPU.Strings())
	// Output: [1/4 5/12 1/3] [1/3 5/12 1/4]
}
