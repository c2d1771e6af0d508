package machine_test

import (
	"fmt"

	"quartet/engine/rps/machine"
)

func Example() {
	seesaw, _ := machine.Parse("0;r1,1,1;s0,0,0")
	fmt.Println(seesaw.Answer(3), "beats", machine.Format(seesaw))
	// Output: [paper rock paper] beats 0;r1,1,1;s0,0,0
}
