package boxes_test

import (
	"fmt"

	"quartet/engine/boxes"
)

func Example() {
	turns := boxes.Play(boxes.Fibonacci(8))
	last := turns[len(turns)-1]
	fmt.Println(last.Formula(), "=", last.Score)
	fmt.Println(last.After.Scores[boxes.A], "to", last.After.Scores[boxes.B])
	// Output:
	// (3 + 21)(3 + 21 + 1) / 2 + 21 = 321
	// 155 to 366.25
}
