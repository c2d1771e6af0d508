package launch

import (
	"fmt"
	"slices"
)

// MaxOutput is how many bytes an Output keeps: half from the start, and half from the end, where a crash is reported.
const MaxOutput = 32 << 10

// Output is a writer that keeps at most MaxOutput bytes.
type Output struct {
	head, tail []byte
	dropped    int
}

func (o *Output) Write(data []byte) (int, error) {
	toHead := min(len(data), MaxOutput/2-len(o.head))
	o.head = append(o.head, data[:toHead]...)
	o.tail = append(o.tail, data[toHead:]...)
	if extra := len(o.tail) - MaxOutput/2; extra > 0 {
		o.tail = slices.Delete(o.tail, 0, extra)
		o.dropped += extra
	}
	return len(data), nil
}

// String says where bytes were left out.
func (o *Output) String() string {
	if o.dropped == 0 {
		return string(o.head) + string(o.tail)
	}
	return fmt.Sprintf("%s\n[%d bytes left out]\n%s", o.head, o.dropped, o.tail)
}
