package nash_test

import (
	"fmt"

	"quartet/engine/rps/nash"
)

func Example() {
	human, _ := nash.ParseMatrix("0,-1,2;1,0,-1;-1,1,0") // a win with rock counts double
	equilibrium := nash.Table{Human: human, CPU: human.Negated()}.Equilibria()[0]
	fmt.Println(equilibrium.Human.Strings(), equilibrium.CPU.Strings())
	// Output: [1/4 5/12 1/3] [1/3 5/12 1/4]
}

func ExampleTable_Equilibria() {
	human, _ := nash.ParseMatrix("[[3, 0], [5, 1]]") // the prisoner's dilemma
	cpu, _ := nash.ParseMatrix("[[3, 5], [0, 1]]")
	for _, s := range (nash.Table{Human: human, CPU: cpu}).Equilibria() {
		fmt.Println(s.Human, s.CPU, s.HumanValue, s.CPUValue)
	}
	// Output: [0/1 1/1] [0/1 1/1] 1/1 1/1
}
